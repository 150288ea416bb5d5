import type { Call } from "../call/invoked.ts";
import { type Accepted, truncate } from "../call/reply/accepted.ts";
import type { Scope } from "../call/scope.ts";
import { leadingText, measureJson } from "./budget.ts";
import { callWith, shapeJson } from "./json.ts";
import type { Content, Result } from "./result.ts";

/** The formats that model APIs take as images. Any other would fail the client's whole request. */
const IMAGE_TYPE = /^image\/(png|jpeg|gif|webp)$/;
const NOTES_BYTES = 400;
const SHOWN_ONCE = "The new token or secret is shown only once: give it to the person or store it now.";

function binaryContent(name: string, bytes: Buffer, mimeType: string): Content {
  const data = bytes.toString("base64");
  return IMAGE_TYPE.test(mimeType)
    ? { type: "image", data, mimeType }
    : { type: "resource", resource: { uri: `result://${name}`, mimeType, blob: data } };
}

function shapeText(call: Call, whole: string, room: number): { text: string; note?: string } {
  const skip = call.args.skip ?? 0;
  const text = leadingText(whole.slice(skip), room);
  const end = skip + text.length;
  if (end >= whole.length) return { text };
  const rest = call.route.danger === "read" ? ` Go on with: ${callWith(call, { _skip: end })}` : "";
  return { text, note: `Cut to fit: ${whole.length - end} more characters are left out.${rest}` };
}

function describeEmpty({ status, headers }: Accepted, { redactor }: Scope): string {
  return `Done (${status}).${headers.location ? ` Location: ${redactor.text(headers.location)}` : ""}`;
}

/** What the budget leaves for the answer itself: the notes count too, and repeat the arguments of a read. */
export function roomFor({ runtime }: Scope, { route, args }: Call): number {
  const budget = runtime.settings.MAX_RESULT_BYTES;
  const reserved = NOTES_BYTES + (route.danger === "read" ? measureJson([args.values, args.fields]) : 0);
  return Math.max(budget - reserved, budget >> 1);
}

/** Turns a redacted reply into what the model sees, within the result budget. */
export function present(scope: Scope, call: Call, accepted: Accepted): Result {
  const { payload, headers } = accepted;
  const { minted } = scope.redactor;
  const room = roomFor(scope, call);
  const result: Result = { outcome: "ok", content: [] };
  const notes = [accepted.note];
  let text = "";

  if (payload.kind === "json") {
    const shaped = shapeJson(
      { headers, room, ...call },
      truncate({ method: "", path: "", ...call.route }, payload.value),
    );
    text = shaped.text;
    result.data = shaped.value;
    notes.push(...shaped.notes);
  } else if (payload.kind === "text") {
    const shaped = shapeText(call, payload.text, room);
    text = shaped.text;
    notes.push(shaped.note);
  } else if (payload.kind === "empty") {
    text = describeEmpty(accepted, scope);
  }
  result.content.push(
    payload.kind === "bytes"
      ? binaryContent(call.route.name, payload.bytes, payload.mediaType)
      : { type: "text", text },
  );

  let note = scope.redactor.text(notes.filter(Boolean).join(" "));
  if (minted.size) {
    // A minted secret cannot be read again, so neither `_fields` nor the budget may drop it.
    const dropped = [...minted].filter((secret) => !text.includes(JSON.stringify(secret).slice(1, -1)));
    note = [note, SHOWN_ONCE, ...dropped].filter(Boolean).join(" ");
  }
  if (note) result.content.push({ type: "text", text: note });
  return result;
}
