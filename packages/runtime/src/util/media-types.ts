/** `text/plain` of `Text/Plain; charset=utf-8`. */
export function mediaTypeIn(contentType = ""): string {
  return contentType.replace(/;.*/s, "").trim().toLowerCase();
}

export const isJsonLines = (mediaType: string): boolean =>
  /[/+](x-)?(nd-?json|jsonl(ines)?|json-seq|json-stream|stream\+json)$/.test(mediaType);

/** Types whose replies may never end. */
export const isStream = (mediaType: string): boolean => mediaType === "text/event-stream" || isJsonLines(mediaType);
