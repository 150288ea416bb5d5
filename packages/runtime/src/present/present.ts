// The second half of a call: turns a whole, redacted reply into what a model or terminal gets, within the budget.
import { refuseLargeBinary } from "../call/files/advice.ts";
import type { Call } from "../call/invoked.ts";
import type { Accepted } from "../call/reply/accepted.ts";
import { makeLegible } from "../call/reply/legible.ts";
import type { Scope } from "../call/scope.ts";
import { cutToBytes } from "../util/text.ts";
import { type Frame, measureRoom } from "./budget.ts";
import { describeHeaders } from "./headers.ts";
import { shapeJson } from "./json.ts";
import { type Content, joinNotes, type Note, type Result, type Shaped, withNotes } from "./result.ts";
import { shapeText } from "./text.ts";

/** The formats that model APIs take as images. Any other would fail the client's whole request. */
const IMAGE_TYPE = /^image\/(png|jpeg|gif|webp)$/;
const SHOWN_ONCE = "The new token or secret is shown only once: give it to the person or store it now.";
/** With less, an answer could not hold enough to get any further. */
const MIN_ROOM = 16;

function toBinaryContent(name: string, bytes: Buffer, mimeType: string): Content {
  const data = bytes.toString("base64");
  if (IMAGE_TYPE.test(mimeType)) return { type: "image", data, mimeType };
  return { type: "resource", resource: { uri: `result://${name}`, mimeType, blob: data } };
}

function describeEmpty({ redactor }: Scope, { status, headers }: Accepted): string {
  if (!headers.location) return `Done (${status}).`;
  return `Done (${status}). Location: ${redactor.text(headers.location)}`;
}

function shapePayload(scope: Scope, frame: Frame, reply: Accepted): Shaped {
  const { payload, headers, addresses } = reply;
  if (payload.kind === "json") return shapeJson(frame, { ...frame, headers, addresses, value: payload.value });
  if (payload.kind === "text") return shapeText(frame, payload.text);
  if (payload.kind === "empty") return { text: cutToBytes(describeEmpty(scope, reply), frame.room), notes: [] };
  return { text: "", notes: [] };
}

/** A minted secret cannot be read again, so the note holds any that `_fields` or the budget dropped. */
function describeMinted({ redactor }: Scope, answer: string): Note[] {
  if (!redactor.minted.size) return [];
  const dropped = [...redactor.minted].filter((secret) => !answer.includes(JSON.stringify(secret).slice(1, -1)));
  return [{ kind: "secret", text: [SHOWN_ONCE, ...dropped].join(" ") }];
}

function shape(scope: Scope, frame: Frame, reply: Accepted): Shaped {
  const shaped = shapePayload(scope, frame, reply);
  const notes = [...describeHeaders(frame, reply, shaped), ...shaped.notes];
  if (frame.note) notes.unshift({ kind: "arguments", text: frame.note });
  if (reply.note) notes.unshift({ kind: "reading", text: reply.note });
  // A note may repeat the call's arguments.
  const redacted = notes.map((note) => ({ ...note, text: scope.redactor.text(note.text) }));
  return { ...shaped, notes: [...redacted, ...describeMinted(scope, shaped.text)] };
}

/** The notes' size is known only once the answer is cut, so the answer gives way until both fit. */
function shapeWithinBudget(scope: Scope, call: Call, reply: Accepted): Shaped {
  const budget = scope.runtime.settings.MAX_RESULT_BYTES;
  let room = measureRoom(scope, call);
  while (true) {
    const shaped = shape(scope, { ...call, budget, room }, reply);
    const answerBytes = Buffer.byteLength(shaped.text);
    const excess = answerBytes + Buffer.byteLength(joinNotes(shaped.notes)) - budget;
    if (excess <= 0 || room <= MIN_ROOM) return shaped;
    room = Math.max(MIN_ROOM, Math.min(room, answerBytes) - excess);
  }
}

export function present(scope: Scope, call: Call, received: Accepted): Result {
  const reply = makeLegible(received);
  refuseLargeBinary(scope, call, reply);
  const { payload } = reply;
  const { text, data, notes } = shapeWithinBudget(scope, call, reply);
  const answer: Content =
    payload.kind === "bytes"
      ? toBinaryContent(call.route.name, payload.bytes, payload.mediaType)
      : { type: "text", text };
  const result: Result = { outcome: "ok", content: [answer], notes: [] };
  if (data !== undefined) result.data = data;
  return withNotes(result, notes);
}
