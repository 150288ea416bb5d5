import type { Span } from "./spans.ts";

/** The cells under a secret field's name, if the text is a table with a header row, as CSV and TSV are. */
export function findSecretColumns(text: string, names: readonly string[]): Span[] {
  const header = /^.*/.exec(text)?.[0] ?? "";
  const delimiter = /[,;\t]/.exec(header)?.[0] ?? ",";
  const secretNames = new Set(names.map((name) => name.toLowerCase()));
  const isSecretColumn = header
    .split(delimiter)
    .map((title) => secretNames.has(title.replaceAll('"', "").trim().toLowerCase()));
  if (!isSecretColumn.includes(true)) return [];

  const spans: Span[] = [];
  const cells = new RegExp(`((?:"[^"]*"?)*[^${delimiter}\\r\\n]*)(${delimiter}|[\\r\\n]+|$)`, "g");
  let column = 0;
  for (const { 1: cell = "", 2: ending, index } of text.matchAll(cells)) {
    if (index > header.length && isSecretColumn[column]) spans.push({ start: index, end: index + cell.length });
    column = ending === delimiter ? column + 1 : 0;
  }
  return spans;
}
