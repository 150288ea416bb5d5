/** Redacts text that is too large to hold, a window at a time. Bytes that are no secret pass unchanged. */
import { Failure } from "../../contract/failure.ts";
import type { Redactor, SecretRules } from "../redactor.ts";
import { findSecretColumns } from "../secrets/columns.ts";
import { REDACTED, type Span } from "../secrets/spans.ts";

/** How much is searched on each side of a cut. A known value, or a match of a pattern, may be this long. */
const OVERLAP = 8192;
/** Small enough that the engine frees a window's strings at once. */
const WINDOW = 49_152;
/** The longest value of a secret field. */
const MAX_HELD = 2 ** 22;

/** The end of the last whole row before `limit`. A line break inside quotes ends no row. */
function findRowEnd(text: string, start: number, limit: number): number {
  let end = start;
  let isQuoted = false;
  for (let position = start; position < limit; position++) {
    if (text[position] === '"') isQuoted = !isQuoted;
    else if (text[position] === "\n" && !isQuoted) end = position + 1;
  }
  return end;
}

/** Moves a cut to before any secret that it would split, or that may go on in text still to come. */
function avoidSpans(limit: number, spans: readonly Span[]): number {
  let cut = limit;
  for (const { start, end } of spans.toReversed()) {
    if (start < cut && end > cut) cut = start;
  }
  return cut;
}

function mergeSpans(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else if (end > start) merged.push({ start, end });
  }
  return merged;
}

export class StreamRedactor {
  readonly #redactor: Redactor;
  readonly #rules: SecretRules;
  readonly #isJson: boolean;
  /** Text that has been given out, and that tells what the next text is: a field's name, or a table's header. */
  #context = "";
  #held = "";
  #nextSearchAt = WINDOW;
  /** Empty if the text is no table with a secret column. Unknown until the first search. */
  #header: string | undefined;

  constructor(redactor: Redactor, rules: SecretRules, isJson: boolean) {
    this.#redactor = redactor;
    this.#rules = rules;
    this.#isJson = isJson;
  }

  /** Gives as much redacted text as is settled. */
  push(text: string): string {
    this.#held += text;
    if (this.#held.length < this.#nextSearchAt) return "";
    const settled = this.#release(false);
    if (this.#held.length > MAX_HELD) {
      throw new Failure("too-large", "The reply holds a secret value that is too long to redact as it arrives.");
    }
    // Doubling keeps the time linear while one long value is held.
    this.#nextSearchAt = Math.max(WINDOW, this.#held.length * 2);
    return settled;
  }

  end(): string {
    return this.#release(true);
  }

  #findHeader(text: string): string {
    const isTable = findSecretColumns(text, this.#redactor.listFieldNames(this.#rules)).length > 0;
    return isTable ? text.slice(0, text.indexOf("\n") + 1) : "";
  }

  /** A number, list or object has no quotes around it that would keep the mark valid JSON. */
  #chooseMark(text: string, start: number): string {
    const isBareValue = this.#isJson && /[^\\]"\s*:\s*$/.test(text.slice(Math.max(0, start - 20), start));
    return isBareValue ? `"${REDACTED}"` : REDACTED;
  }

  #release(isLast: boolean): string {
    const text = this.#context + this.#held;
    const start = this.#context.length;
    this.#header ??= this.#findHeader(text);
    const spans = mergeSpans(this.#redactor.findInDocument(text, this.#rules)).filter(({ end }) => end > start);

    let cut = text.length;
    if (!isLast) {
      cut = avoidSpans(text.length - OVERLAP, spans);
      if (this.#header) cut = avoidSpans(findRowEnd(text, start, cut), spans);
      // Half of a surrogate pair cannot be encoded.
      if (/[\ud800-\udbff]/.test(text.charAt(cut - 1))) cut--;
      if (cut <= start) return "";
    }

    let released = "";
    let position = start;
    for (const span of spans.filter((one) => one.start < cut)) {
      released += text.slice(position, span.start) + this.#chooseMark(text, span.start);
      position = span.end;
    }
    // The empty first line keeps other text from being taken for a table's header.
    this.#context = this.#header || `\n${text.slice(Math.max(0, cut - OVERLAP), cut)}`;
    this.#held = text.slice(cut);
    return released + text.slice(position, cut);
  }
}
