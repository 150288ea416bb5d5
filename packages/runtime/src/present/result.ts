import type { Failure, Reason } from "../contract/failure.ts";

export type Content =
  | { type: "text"; text: string }
  | { type: "image"; data: string; mimeType: string }
  | { type: "resource"; resource: { uri: string; mimeType: string; blob: string } };

/** How a call ended. The first content is the answer itself; a further text holds our notes on it. */
export interface Result {
  outcome: "ok" | "preview" | Reason;
  content: Content[];
  /** The value that the first content spells out, if that is JSON. */
  data?: unknown;
}

export function textResult(outcome: Result["outcome"], text: string): Result {
  return { outcome, content: [{ type: "text", text }] };
}

export const failed = ({ reason, message }: Pick<Failure, "reason" | "message">): Result =>
  textResult(reason, `[${reason}] ${message}`);

export const isError = ({ outcome }: Result): boolean => outcome !== "ok" && outcome !== "preview";
