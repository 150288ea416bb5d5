import { Failure } from "opmint/runtime";
import type { Body, Schema } from "../generated/api.ts";

const DEFAULT_INTENT = "io.heckel.ntfy.USER_ACTION";
const ENCODED_WORD = /=\?[\w-]+\?[bq]\?/i;

/** On one line, with nothing invisible: the text comes from the model, and the person decides by it. */
function quoted(text: string): string {
  return JSON.stringify(text).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);
}

function effectOf(action: Schema<"Action">): string[] {
  if (action.action === "http")
    return [`adds a button that sends ${quoted(`${action.method || "POST"} ${action.url}`)}`];
  if (action.action === "broadcast")
    return [`adds a button that broadcasts ${quoted(action.intent || DEFAULT_INTENT)}`];
  return [];
}

/** What a message does beyond showing itself, with each target; `undefined` if nothing. */
export function concernAbout({ email, call, actions = [] }: Body<"publish">): string | undefined {
  // ntfy decodes RFC 2047 words after it has joined the actions into JSON, so a label could turn `view` into `http`.
  if (ENCODED_WORD.test(JSON.stringify([email, call, actions]))) {
    throw new Failure(
      "invalid",
      "Nothing was sent. Write email, call and actions as plain text: ntfy would decode =?charset?...?= in them.",
    );
  }
  const effects = [
    ...(email ? [`sends an email to ${quoted(email)}`] : []),
    ...(call ? [`phones ${quoted(call)}`] : []),
    ...actions.flatMap(effectOf),
  ];
  return effects.length ? `This message ${effects.join(" and ")}.` : undefined;
}
