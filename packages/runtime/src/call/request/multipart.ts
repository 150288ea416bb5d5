import type { Body } from "../../contract/operation.ts";
import { isObject } from "../../util/json.ts";
import { type Bytes, chooseMediaType, type GuessType, getContent, isFile, joinBytes, UNKNOWN_TYPE } from "./files.ts";
import { type Field, findStyle, listFields, listItems, writeItem } from "./form.ts";
import { percentEncode, serializePairs, verbatim } from "./styles.ts";

interface Part {
  /** The parts of a body that is a list may have none. */
  name: string;
  filename?: string;
  type?: string | undefined;
  content: string | Bytes;
}

/** The escaping that browsers use, so that a name cannot end its header. */
function quote(name: string): string {
  const escaped = name.replace(/["\r\n]/g, percentEncode).replaceAll("\\", "\\\\");
  return `"${escaped}"`;
}

function chooseTextType(item: unknown, { encoding }: Field): string | undefined {
  const declared = encoding.contentType?.split(",").find((type) => !type.includes("*"));
  if (declared !== undefined) return declared.trim();
  return typeof item === "object" ? "application/json" : undefined;
}

function listParts(field: Field, guessType: GuessType): Part[] {
  const { name, value, encoding } = field;
  const style = findStyle(field);
  const items = listItems(field);
  if (style && !items.some(isFile)) {
    return serializePairs(name, value, style, verbatim).map(([key, content]) => ({ name: key, content }));
  }
  return items.map((item) => {
    if (!isFile(item)) return { name, type: chooseTextType(item, field), content: writeItem(item, field) };
    const type = chooseMediaType(item, encoding.contentType ?? UNKNOWN_TYPE, guessType);
    return { name, filename: item.filename, type, content: getContent(item) };
  });
}

/** Each item is one part. In `form-data`, where parts must have names, it is an object with one field. */
function listPositionalFields({ contentType, positions }: Body, items: unknown[]): Field[] {
  return items.flatMap((item, index) => {
    const encoding = positions?.first[index] ?? positions?.rest ?? {};
    const isNamed = contentType.includes("form-data") && isObject(item) && !isFile(item);
    const entries: [string, unknown][] = isNamed ? Object.entries(item) : [["", item]];
    return entries.map(([name, value]) => ({ name, value: [value], encoding }));
  });
}

function writeHeaders({ name, filename, type }: Part): string {
  const headers: string[] = [];
  const file = filename === undefined ? "" : `; filename=${quote(filename)}`;
  if (name) headers.push(`Content-Disposition: form-data; name=${quote(name)}${file}`);
  else if (file) headers.push(`Content-Disposition: attachment${file}`);
  if (type) headers.push(`Content-Type: ${type}`);
  return headers.map((header) => `${header}\r\n`).join("");
}

/** Written here because `FormData` cannot give a part a content type without making it a file. */
export function encodeMultipart(body: Body, value: unknown, boundary: string, guessType: GuessType): Bytes {
  const fields = Array.isArray(value) ? listPositionalFields(body, value) : listFields(body, value);
  const parts = fields.flatMap((field) => listParts(field, guessType));
  const pieces = parts.flatMap((part) => [`--${boundary}\r\n${writeHeaders(part)}\r\n`, part.content, "\r\n"]);
  pieces.push(`--${boundary}--\r\n`);
  return joinBytes(pieces.map((piece) => (typeof piece === "string" ? Buffer.from(piece) : piece)));
}
