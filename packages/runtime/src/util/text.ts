/** Where the first `length` characters end, counted in the UTF-16 units that `slice` takes. */
export function findCutIndex(text: string, length: number): number {
  if (text.length <= length) return text.length;
  let index = 0;
  let count = 0;
  for (const character of text) {
    if (count >= length) break;
    index += character.length;
    count++;
  }
  return index;
}

function countCharacters(text: string): number {
  let count = 0;
  for (const _ of text) count++;
  return count;
}

/** Cuts after `length` characters and says how many are left out. */
export function cutText(text: string, length: number): string {
  const index = findCutIndex(text, length);
  if (index === text.length) return text;
  return `${text.slice(0, index)}… [cut: ${countCharacters(text.slice(index))} more characters]`;
}

/** For a message about a name that a caller gave, which may be of any length. */
export function quoteName(name: string): string {
  return JSON.stringify(cutText(name, 100));
}

/** The longest start of `text` that takes at most `bytes` as UTF-8. */
export function takeBytes(text: string, bytes: number): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.min(bytes, text.length * 3)));
  return text.slice(0, read);
}

const MARK_BYTES = 40;

/** Like `cutText`, for a limit in bytes that the mark counts toward. */
export function cutToBytes(text: string, bytes: number): string {
  if (Buffer.byteLength(text) <= bytes) return text;
  const start = takeBytes(text, Math.max(0, bytes - MARK_BYTES));
  return cutText(text, countCharacters(start));
}
