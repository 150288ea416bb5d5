import type { Accepted } from "../call/reply/accepted.ts";
import { formatHeaders, pickHeaders } from "../call/reply/headers.ts";
import { cutToBytes } from "../util/text.ts";
import type { Frame } from "./budget.ts";
import type { Note, Shaped } from "./result.ts";

const MAX_SHARE = 1 / 4;

/** The reply's headers, but for those that the answer and its notes already put into words. */
export function describeHeaders({ route, budget }: Frame, reply: Accepted, { notes }: Shaped): Note[] {
  const headers = pickHeaders(route, reply.headers);
  if (reply.payload.kind === "empty") headers.delete("location");
  // Beside a list that was cut, the API's own way to the next page would skip items.
  const saysHowToGoOn = notes.some(({ calls }) => calls !== undefined);
  if (saysHowToGoOn && route.paging?.header) headers.delete(route.paging.header);
  if (saysHowToGoOn || notes.some(({ kind }) => kind === "paging")) {
    if (/rel\s*=\s*"?(next|prev|first|last)/i.test(headers.get("link") ?? "")) headers.delete("link");
    if (!route.paging?.total) headers.delete("x-total-count");
  }
  if (!headers.size) return [];
  return [{ kind: "headers", text: cutToBytes(formatHeaders(headers), Math.floor(budget * MAX_SHARE)) }];
}
