/** Percent-encodes all but RFC 3986's unreserved characters. Throws on half of a surrogate pair. */
export function encodeUrlPart(text: string): string {
  return encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
