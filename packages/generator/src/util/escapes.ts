/** Safe after a `#` or in a table cell: no character in it starts a new line. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** An underscore inside a word is no emphasis, and reads better bare. */
const MARKUP = /[\\`*[\]<>|&~#$]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])/g;
const BLOCK_START = /^(\d*)([-+=]|(?<=\d)[.)](?= |$))/;
/** A code span that would stay harmless even if a renderer did not see it as one. */
const PLAIN_CODE = /(`[^`|<[\\]+`)/;

/** One line of Markdown that shows the text as it is. Plain code spans are kept. */
export function markdown(text: string): string {
  return oneLine(text)
    .split(PLAIN_CODE)
    .map((part, index) => (index % 2 === 1 ? part : part.replace(MARKUP, "\\$&")))
    .join("")
    .replace(BLOCK_START, "$1\\$2");
}

/** A code span, or escaped text where no span could hold it in a table. */
export function code(text: string): string {
  return /^[^`|]+$/.test(oneLine(text)) ? `\`${oneLine(text)}\`` : markdown(text);
}

/** One word for a POSIX shell. */
export function shell(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${oneLine(text).replaceAll("'", "'\\''")}'`;
}

/** Also a string of TOML and of YAML. */
export function json(value: unknown): string {
  return JSON.stringify(value);
}
