import type { Body } from "../../contract/operation.ts";
import { chooseMediaType, decodeFile, type GuessType, isFile, UNKNOWN_TYPE } from "./files.ts";
import { type Field, findStyle, listFields, listItems, writeItem } from "./form.ts";
import { percentEncode, serializePairs, verbatim } from "./styles.ts";

interface Part {
  name: string;
  filename?: string;
  type?: string | undefined;
  content: string | Buffer;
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
    return { name, filename: item.filename, type, content: decodeFile(item) };
  });
}

function writeHeaders({ name, filename, type }: Part): string {
  let headers = `Content-Disposition: form-data; name=${quote(name)}`;
  if (filename !== undefined) headers += `; filename=${quote(filename)}`;
  if (type) headers += `\r\nContent-Type: ${type}`;
  return headers;
}

/** Written here because `FormData` cannot give a part a content type without making it a file. */
export function encodeMultipart(
  body: Body,
  value: unknown,
  boundary: string,
  guessType: GuessType,
): Buffer<ArrayBuffer> {
  const parts = listFields(body, value).flatMap((field) => listParts(field, guessType));
  const pieces = parts.flatMap((part) => [`--${boundary}\r\n${writeHeaders(part)}\r\n\r\n`, part.content, "\r\n"]);
  pieces.push(`--${boundary}--\r\n`);
  return Buffer.concat(pieces.map((piece) => Buffer.from(piece)));
}
