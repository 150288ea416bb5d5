import { isLoopback } from "../../util/loopback.ts";

/** Keys and tokens that travel in the clear could be read or swapped on the way. */
export function isTrustworthy(address: string): boolean {
  const url = URL.parse(address);
  return url?.protocol === "https:" || (url?.protocol === "http:" && isLoopback(url.hostname));
}
