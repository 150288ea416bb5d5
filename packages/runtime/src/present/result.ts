import type { Failure, Reason } from "../contract/failure.ts";
import type { JsonObject } from "../util/json.ts";

export type Content =
  | { type: "text"; text: string }
  | { type: "image"; data: string; mimeType: string }
  | { type: "resource"; resource: { uri: string; mimeType: string; blob: string } };

/** What a caller must know that is no part of the data. */
export interface Note {
  /** `reading` is about how the reply was read, and `secret` about one that the call minted. */
  kind: "reading" | "arguments" | "headers" | "fields" | "cut" | "paging" | "secret" | "advice";
  /** Complete: it spells out the calls and secrets too. */
  text: string;
  /** The arguments of each further call of the same tool that the text offers. */
  calls?: readonly JsonObject[];
}

/** How a call ended. */
export interface Result {
  outcome: "ok" | "preview" | Reason;
  /** The answer itself and then, if there are notes, one text that holds them all. */
  content: Content[];
  /** The value that the first content spells out, if that is JSON. */
  data?: unknown;
  notes: readonly Note[];
}

/** An answer before it becomes a result. */
export interface Shaped {
  text: string;
  data?: unknown;
  notes: Note[];
}

/** A call or a header ends its line, so that it can be told from what follows. */
export function joinNotes(notes: readonly Note[]): string {
  const parts = notes.map(({ kind, text, calls }) => (calls || kind === "headers" ? `${text}\n` : `${text} `));
  return parts.join("").trimEnd();
}

/** The only way to add notes, so that the text and the typed form always agree. */
export function withNotes(result: Result, added: readonly Note[]): Result {
  if (!added.length) return result;
  const notes = [...result.notes, ...added];
  const answer = result.content.slice(0, 1);
  return { ...result, notes, content: [...answer, { type: "text", text: joinNotes(notes) }] };
}

export function textResult(outcome: Result["outcome"], text: string): Result {
  return { outcome, content: [{ type: "text", text }], notes: [] };
}

export function failed({ reason, message }: Pick<Failure, "reason" | "message">): Result {
  return textResult(reason, `[${reason}] ${message}`);
}

export function isError({ outcome }: Result): boolean {
  return outcome !== "ok" && outcome !== "preview";
}
