import type { Body, Encoding } from "../../contract/operation.ts";
import { isObject, toJson } from "../../util/json.ts";
import { own } from "../../util/paths.ts";
import { chooseMediaType, decodeFile, isFile } from "./files.ts";
import { isJsonType, joinPairs, percentEncode, scalarText, serializePairs, verbatim } from "./styles.ts";

export interface EncodedBody {
  contentType: string;
  content: string | Buffer;
}

function fieldsOf(body: Body, value: unknown): [name: string, value: unknown, encoding: Encoding][] {
  return Object.entries(isObject(value) ? value : {}).map(([name, member]) => [
    name,
    member,
    own(body.encoding, name) ?? {},
  ]);
}

/** OpenAPI: any of these three makes a field follow the query styles, and its `contentType` is then ignored. */
function styleOf({ style, explode, allowReserved }: Encoding): Encoding | undefined {
  return (style ?? explode ?? allowReserved) === undefined ? undefined : { style, explode, allowReserved };
}

/** Without a style, a list is a field for each item, and an object is JSON. */
function itemsOf(value: unknown, { contentType }: Encoding): unknown[] {
  const items = Array.isArray(value) ? value : [value];
  return isJsonType(contentType ?? "") ? items : items.filter((item) => item !== null);
}

const textOf = (item: unknown, { contentType }: Encoding): string =>
  isJsonType(contentType ?? "") ? toJson(item) : scalarText(item);

export function encodeForm(body: Body, value: unknown): string {
  if (typeof value === "string") return value;
  return joinPairs(
    fieldsOf(body, value).flatMap(([name, member, encoding]) => {
      const style = styleOf(encoding);
      return serializePairs(
        name,
        style ? member : itemsOf(member, encoding).map((item) => textOf(item, encoding)),
        style ?? {},
        percentEncode,
      );
    }),
  );
}

/** The escaping that browsers use, so that a name cannot end its header. */
const quoted = (name: string): string => `"${name.replace(/["\r\n]/g, percentEncode).replaceAll("\\", "\\\\")}"`;

/** Written here because `FormData` cannot give a part a content type without making it a file. */
async function encodeMultipart(body: Body, value: unknown): Promise<EncodedBody> {
  const boundary = `part-${crypto.randomUUID()}`;
  const chunks: Buffer[] = [];
  const add = (disposition: string, content: string | Buffer, type?: string): void => {
    const head = `--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\n${type ? `Content-Type: ${type}\r\n` : ""}\r\n`;
    chunks.push(Buffer.from(head), Buffer.from(content), Buffer.from("\r\n"));
  };
  for (const [name, member, encoding] of fieldsOf(body, value)) {
    const style = styleOf(encoding);
    const items = itemsOf(member, encoding);
    if (style && !items.some(isFile)) {
      for (const [key, text] of serializePairs(name, member, style, verbatim)) add(`name=${quoted(key)}`, text);
      continue;
    }
    const declared = encoding.contentType
      ?.split(",")
      .find((type) => !type.includes("*"))
      ?.trim();
    for (const item of items) {
      if (isFile(item))
        add(
          `name=${quoted(name)}; filename=${quoted(item.filename)}`,
          decodeFile(item),
          await chooseMediaType(item, encoding.contentType),
        );
      else
        add(
          `name=${quoted(name)}`,
          textOf(item, encoding),
          declared ?? (typeof item === "object" ? "application/json" : undefined),
        );
    }
  }
  chunks.push(Buffer.from(`--${boundary}--\r\n`));
  return { contentType: `${body.contentType}; boundary=${boundary}`, content: Buffer.concat(chunks) };
}

export async function encodeBody(body: Body, value: unknown): Promise<EncodedBody> {
  const { format, contentType } = body;
  if (format === "multipart") return encodeMultipart(body, value);
  if (format === "bytes" && isFile(value))
    return { contentType: await chooseMediaType(value, contentType), content: decodeFile(value) };
  if (format === "form") return { contentType, content: encodeForm(body, value) };
  return { contentType, content: format === "json" ? toJson(value) : scalarText(value) };
}
