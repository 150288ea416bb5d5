import type { Schema } from "../../generated/api.ts";

/** A topic on a server. */
export interface Address {
  url: string;
  topic: string;
}

/** What only shapes the message. Any other field could have ntfy mail, call, schedule or add buttons. */
const PLAIN_FIELDS = ["message", "title", "tags", "priority"];
/** What may follow the topic in a URL that publishes to it. */
const PUBLISHING_END = /^(\/publish|\/send|\/trigger)?(?:\?([\w%&=+,.*~-]*))?$/;
const MAX_SUBJECT_CHARACTERS = 60;

/** Buttons that each post their label to the topic: quietly, and under a title that says what they answer. */
export function buildReplyButtons(labels: readonly string[], subject: string, address: Address): Schema<"Action">[] {
  const title = `Re: ${[...subject.replace(/\s+/g, " ")].slice(0, MAX_SUBJECT_CHARACTERS).join("")}`;
  const url = `${address.url}/${address.topic}?${new URLSearchParams({ title, priority: "2" })}`;
  return labels.map((label) => ({ action: "http", label, url, body: label, clear: true }));
}

function listJsonFields(body: string, topic: string): string[] | undefined {
  try {
    const { topic: target, ...fields } = JSON.parse(body);
    return target === topic ? Object.keys(fields) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The fields of the message that a button publishes to this topic, or `undefined` if it does anything else. The URL is
 * compared as text, since a phone may parse an odd one differently.
 */
function listPublishedFields(action: Schema<"HttpAction">, { url, topic }: Address): string[] | undefined {
  const method = (action.method || "POST").toUpperCase();
  const hasBody = method === "POST" || method === "PUT";
  if (action.url === url || action.url === `${url}/`) {
    return hasBody ? listJsonFields(action.body ?? "", topic) : undefined;
  }
  const topicUrl = `${url}/${topic}`;
  const end = action.url.startsWith(topicUrl) && PUBLISHING_END.exec(action.url.slice(topicUrl.length));
  if (!end) return undefined;
  const [, verb, query] = end;
  const isPublishing = verb ? method === "GET" : hasBody;
  return isPublishing ? [...new URLSearchParams(query).keys()] : undefined;
}

/** Whether a tap only posts a plain message back to the topic, which the caller could have published itself. */
export function isReplyButton(action: Schema<"Action">, address: Address): boolean {
  if (action.action !== "http") return false;
  const fields = listPublishedFields(action, address);
  if (!fields) return false;
  const headers = Object.keys(action.headers ?? {}).map((name) => name.toLowerCase().replace(/^x-/, ""));
  const plainHeaders = [...PLAIN_FIELDS, "content-type"];
  return fields.every((name) => PLAIN_FIELDS.includes(name)) && headers.every((name) => plainHeaders.includes(name));
}
