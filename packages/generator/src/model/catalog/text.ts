/** Drops what costs tokens or hides from a reader: control and direction characters, and runs of blank space. */
export function tidy(text: string): string {
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/(?![\n\t\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu, "")
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n\s*/g, "\n")
    .trim();
}

/** At most this many UTF-8 bytes, ending with a sentence if one ends in the second half. */
export function shorten(text: string, bytes: number): string {
  if (Buffer.byteLength(text) <= bytes) return text;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, bytes - 3)));
  const head = text.slice(0, read);
  const sentences = /^.*[.!?](?=\s)/s.exec(head)?.[0] ?? "";
  return sentences.length > read / 2 ? sentences : head && `${head.trimEnd()}…`;
}

/** Joins texts, ending each but the last as a sentence. */
export function sentences(...texts: (string | false | undefined)[]): string {
  const given = texts.filter((text) => typeof text === "string").filter(Boolean);
  return given.map((text, at) => (at === given.length - 1 || /[.!?:…。]$/.test(text) ? text : `${text}.`)).join(" ");
}

/** Tidies a text and puts it on one line of at most this many bytes. */
export function shortenToLine(text: string, bytes: number): string {
  return shorten(tidy(text).replaceAll("\n", " "), bytes);
}
