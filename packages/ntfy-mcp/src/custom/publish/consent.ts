import { Failure } from "opmint/runtime";
import type { Body, Schema } from "../../generated/api.ts";
import { isReplyButton } from "./buttons.ts";

const DEFAULT_INTENT = "io.heckel.ntfy.USER_ACTION";
const ENCODED_WORD = /=\?[\w-]+\?[bq]\?/i;

/** On one line, with nothing invisible: the text comes from the model, and the person decides by it. */
function quote(text: string): string {
  return JSON.stringify(text).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);
}

/** A button that only opens or copies something has no effect worth a question. */
function describeEffect(action: Schema<"Action">): string | undefined {
  if (action.action === "http") {
    const request = `${action.method || "POST"} ${action.url}`;
    return `adds a button that sends ${quote(request)}`;
  }
  if (action.action === "broadcast") return `adds a button that broadcasts ${quote(action.intent || DEFAULT_INTENT)}`;
  return undefined;
}

/** What a message does beyond showing itself, with each target; `undefined` if nothing. */
export function findConcern({ topic, email, call, actions = [] }: Body<"publish">, url: string): string | undefined {
  // ntfy decodes RFC 2047 words after it has joined the actions into JSON, so a label could turn `view` into `http`.
  if (ENCODED_WORD.test(JSON.stringify([email, call, actions]))) {
    throw new Failure(
      "invalid",
      "Nothing was sent. Write email, call and actions as plain text: ntfy would decode =?charset?...?= in them.",
    );
  }
  const effects: string[] = [];
  if (email) effects.push(`sends an email to ${quote(email)}`);
  if (call) effects.push(`phones ${quote(call)}`);
  for (const action of actions) {
    if (isReplyButton(action, { url, topic })) continue;
    const effect = describeEffect(action);
    if (effect) effects.push(effect);
  }
  return effects.length ? `This message ${effects.join(" and ")}.` : undefined;
}
