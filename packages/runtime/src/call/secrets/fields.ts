/** Finds the values of secret fields in text that was not parsed, by the fields' names alone. */
import { findSecretColumns } from "./columns.ts";
import { escapeRegExp, type Span } from "./spans.ts";
import { findNext, matchAt, QUOTE, readBlock, readDelimited, readElement, readJsonValue } from "./values.ts";

/** One mention of a secret field's name. */
interface Mention {
  text: string;
  /** Up to `REACH` characters before the name. */
  before: string;
  name: string;
  /** The first position after the name. */
  end: number;
}

/** Gives the value, if the name is written in this reader's notation. */
type Reader = (mention: Mention) => Span | undefined;

/** How far a reader looks around a name. It keeps the time in proportion to the text. */
const REACH = 200;
/** Spaces, and the tags with which a web page highlights code. */
const GAP = String.raw`(?:\s|&nbsp;|</?\w[^<>]{0,${REACH}}>){0,${REACH}}`;

const AFTER_QUOTED_NAME = new RegExp(`${QUOTE}${GAP}(?::|=>?|%3A)${GAP}`, "iy");
const AFTER_BARE_NAME = /(?:<\/\w+>)?[ \t]*(?::|=>?)[ \t]*(?:<\/?\w[^<>]{0,200}>[ \t]*){0,5}/y;
const AFTER_CELL = new RegExp(`:?</(?:t[dh]|dt|key|name)>${GAP}`, "iy");
const REST_OF_TAG = /(?:\s(?:"[^"<]*"|'[^'<]*'|[^<>"']){0,2000}?)?(?:>|&gt;)/y;

/** `?token=S`, also where the URL is itself escaped. */
function readQueryParameter({ text, before, end }: Mention): Span | undefined {
  const equals = matchAt(text, end, /(?:\[\]|%5B%5D)?(?:=|%3D)/iy);
  if (!equals || !/(?:[?&#]|&amp;|%3F|%26|\\u0026)$/i.test(before)) return undefined;
  const start = end + equals.length;
  return { start, end: findNext(text, start, /[&#\s"<>]/g) };
}

/** `"token": "S"` */
function readQuotedField({ text, end }: Mention): Span | undefined {
  const separator = matchAt(text, end, AFTER_QUOTED_NAME);
  return separator ? readJsonValue(text, end + separator.length) : undefined;
}

/** `<a:token kind="b">S</a:token>` */
function readXmlElement({ text, before, name, end }: Mention): Span | undefined {
  const opening = /(?:<|&lt;)([\w.-]+:)?$/.exec(before);
  const rest = opening && matchAt(text, end, REST_OF_TAG);
  if (!rest || /\/(?:>|&gt;)$/.test(rest)) return undefined;
  return readElement(text, end + rest.length, (opening[1] ?? "") + name);
}

/** `<input name="token" value="S">`, `<entry key="token">S</entry>` and a part of a multipart body. */
function readNamedByAttribute({ text, before, end }: Mention): Span | undefined {
  if (!/\b(?:name|key|id)=["']$/i.test(before)) return undefined;
  const partHeaders = matchAt(text, end, /"(?:\r?\n[\w-]+:.{0,200}){0,5}\r?\n\r?\n/y);
  if (partHeaders) return { start: end + partHeaders.length, end: findNext(text, end, /\r?\n--/g) };

  const tag = /<([\w:.-]+)[^<>]*$/.exec(before);
  const rest = matchAt(text, end, /[^<>]{0,8000}>?/y);
  if (!tag?.[1] || !rest) return undefined;
  const value = /\s(?:value|content)=(?=["'])/i.exec(rest);
  if (value) return readDelimited(text, end + value.index + value[0].length);
  const isEmpty = rest.endsWith("/>") || /^(?:input|meta)$/i.test(tag[1]);
  return isEmpty ? undefined : readElement(text, end + rest.length, tag[1]);
}

/** `<td>token</td><td>S</td>` */
function readNextCell({ text, end }: Mention): Span | undefined {
  const gap = matchAt(text, end, AFTER_CELL);
  return gap ? { start: end + gap.length, end: findNext(text, end + gap.length, /</g) } : undefined;
}

/** `token: S` and `token=S`, as YAML, TOML, forms, headers and XML attributes write them. */
function readAssignment({ text, before, end }: Mention): Span | undefined {
  const separator = matchAt(text, end, AFTER_BARE_NAME);
  if (!separator || before.endsWith("/")) return undefined;
  const start = end + separator.length;
  const delimited = readDelimited(text, start);
  if (delimited) return delimited;
  const indentation = /(?:^|[\r\n])([ \t-]*)$/.exec(before)?.[1];
  if (indentation !== undefined && separator.includes(":")) return readBlock(text, start, indentation.length);
  return { start, end: findNext(text, start, /[\r\n]|&[\w.%[\]-]{1,100}=|<\/\w/g) };
}

/** Notations that no sentence has by chance. */
const EXACT_READERS: readonly Reader[] = [readQueryParameter, readQuotedField];
const ALL_READERS = [...EXACT_READERS, readXmlElement, readNamedByAttribute, readNextCell, readAssignment];

/** Finds the values of fields with certain names. */
export class FieldFinder {
  readonly #names: readonly string[];
  readonly #mentions: RegExp;

  constructor(names: readonly string[]) {
    this.#names = names;
    const spellings = names.flatMap((name) => [name, encodeURIComponent(name)]).map(escapeRegExp);
    const wordStart = String.raw`(?<=^|\W|%[\da-f]{2}|\\[nrt]|\\u[\da-f]{4})`;
    this.#mentions = new RegExp(`${wordStart}(?:${spellings.join("|")})(?!\\w)`, "gi");
  }

  /** In a whole body, whatever its format. */
  findInDocument(text: string): Span[] {
    return [...this.#find(text, ALL_READERS), ...findSecretColumns(text, this.#names)];
  }

  /** In a string that may be prose: only in the URLs and JSON that it quotes. */
  findInProse(text: string): Span[] {
    return this.#find(text, EXACT_READERS);
  }

  #find(text: string, readers: readonly Reader[]): Span[] {
    const spans: Span[] = [];
    if (!this.#names.length) return spans;
    const mentions = this.#mentions;
    mentions.lastIndex = 0;
    for (let found = mentions.exec(text); found; found = mentions.exec(text)) {
      const before = text.slice(Math.max(0, found.index - REACH), found.index);
      const mention = { text, before, name: found[0], end: mentions.lastIndex };
      for (const read of readers) {
        const span = read(mention);
        if (!span) continue;
        spans.push(span);
        mentions.lastIndex = Math.max(mention.end, span.end);
        break;
      }
    }
    return spans;
  }
}
