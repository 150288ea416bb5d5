/** Drops what costs tokens or hides from a reader: control and direction characters, and runs of blank space. */
export function tidy(text: string): string {
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/(?![\n\t\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu, "")
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n\s*/g, "\n")
    .trim();
}

/** Cuts a text to this many UTF-8 bytes. If a sentence ends in the second half, the cut is made there. */
export function shorten(text: string, bytes: number): string {
  if (Buffer.byteLength(text) <= bytes) return text;
  const room = Math.max(0, bytes - Buffer.byteLength("…"));
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(room));
  const head = text.slice(0, read);
  if (head === "") return "";
  const wholeSentences = /^.*[.!?](?=\s)/s.exec(head)?.[0] ?? "";
  if (wholeSentences.length > read / 2) return wholeSentences;
  return `${head.trimEnd()}…`;
}

/** Joins texts, ending each but the last as a sentence. */
export function joinSentences(...texts: (string | false | undefined)[]): string {
  const given = texts.filter((text) => typeof text === "string").filter(Boolean);
  const punctuated = given.map((text, index) => {
    const isLast = index === given.length - 1;
    const hasEndMark = /[.!?:…。]$/.test(text);
    return isLast || hasEndMark ? text : `${text}.`;
  });
  return punctuated.join(" ");
}

/** Tidies a text and puts it on one line of at most this many bytes. */
export function shortenToLine(text: string, bytes: number): string {
  return shorten(tidy(text).replaceAll("\n", " "), bytes);
}
