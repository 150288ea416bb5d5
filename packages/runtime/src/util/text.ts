/** Cuts after `length` characters and says how many are left out. */
export function cutText(text: string, length: number): string {
  if (text.length <= length) return text;
  let end = 0;
  let count = 0;
  for (const character of text) if (count++ < length) end += character.length;
  return count <= length ? text : `${text.slice(0, end)}… [cut: ${count - length} more characters]`;
}
