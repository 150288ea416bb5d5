// The headers of a reply that a caller may need. They come here already redacted.
import type { Route } from "../../contract/operation.ts";
import type { ReplyHeaders } from "../../host/transport.ts";
import { own } from "../../util/paths.ts";

const ALWAYS_SHOWN = ["etag", "location", "operation-location", "retry-after"];
/** The headers are all that a HEAD is made for. */
const SHOWN_FOR_HEAD = ["content-type", "content-length", "last-modified"];

/** The declared headers and those that always matter, by their names in lower case. */
export function pickHeaders({ method, replyHeaders = [] }: Partial<Route>, headers: ReplyHeaders): Map<string, string> {
  const names = [...ALWAYS_SHOWN, ...replyHeaders];
  if (method === "HEAD") names.push(...SHOWN_FOR_HEAD);
  const picked = new Map<string, string>();
  for (const name of names) {
    const value = own(headers, name);
    if (value) picked.set(name, [value].flat().join(", "));
  }
  return picked;
}

/** A line for each header, since a value may end in any mark. */
export function formatHeaders(headers: ReadonlyMap<string, string>): string {
  return [...headers].map(([name, value]) => `Header ${name}: ${value}`).join("\n");
}
