const TEXT_TYPE =
  /^text\/|[/+.-](xml|yaml|yml|toml|csv|graphql|sql|jwt|jose|javascript|ndjson|jsonl|jsonlines|json-seq)$/;

export function stripMediaParameters(mediaType: string): string {
  return mediaType.replace(/;.*/s, "").trim().toLowerCase();
}

export function isJson(mediaType: string): boolean {
  return /[/+]json$/.test(stripMediaParameters(mediaType));
}

export function isText(mediaType: string): boolean {
  return TEXT_TYPE.test(stripMediaParameters(mediaType));
}

/** Whether the text is a media type that a header can carry. */
export function isMediaType(text: string): boolean {
  return /^[\w*.+-]+\/[\w*!#$&^.+-]+( *;[ -~]*)?$/.test(text);
}

/** Gives undefined where the runtime's own preference for JSON serves. */
export function buildAcceptHeader(mediaTypes: string[]): string | undefined {
  const types = [...new Set(mediaTypes.filter(isMediaType))];
  if (types.length === 0 || types.includes("application/json") || types.includes("*/*")) return undefined;
  const jsonTypes = types.filter(isJson);
  const preferred = jsonTypes.length > 0 ? jsonTypes : types;
  // An error may come in any type.
  return [...preferred, "*/*;q=0.1"].join(", ");
}
