import type { Body } from "../../contract/operation.ts";
import { isObject, toJson } from "../../util/json.ts";
import { type Bytes, chooseMediaType, getContent, isFile } from "./files.ts";
import { encodeForm } from "./form.ts";
import { encodeMultipart } from "./multipart.ts";
import { scalarText } from "./styles.ts";

export interface EncodedBody {
  contentType: string;
  content: string | Bytes;
}

export type BodyEncoder = (value: unknown) => EncodedBody;

/** Text that is ready-made is sent as it is. */
function writeLines(value: unknown, contentType: string): string {
  if (!Array.isArray(value)) return scalarText(value);
  const recordStart = contentType.includes("json-seq") ? "\u001e" : "";
  return value.map((item) => `${recordStart}${toJson(item)}\n`).join("");
}

/** Gives the encoder for this kind of body. Only those that hold files load the table of media types. */
export async function loadBodyEncoder(body: Body): Promise<BodyEncoder> {
  const { format, contentType } = body;
  if (format === "json") {
    const { listType = contentType } = body;
    return (value) => ({ contentType: Array.isArray(value) ? listType : contentType, content: toJson(value) });
  }
  const { xml } = body;
  if (xml) {
    const { writeXml } = await import("./xml.ts");
    return (value) => ({ contentType, content: writeXml(value, xml) });
  }
  if (body.lines) return (value) => ({ contentType, content: writeLines(value, contentType) });
  if (format === "text") return (value) => ({ contentType, content: scalarText(value) });
  if (format === "form") return (value) => ({ contentType, content: encodeForm(body, value) });

  const { lookup } = await import("mrmime");
  if (format === "bytes") {
    return (value) => {
      if (!isFile(value)) return { contentType, content: scalarText(value) };
      return { contentType: chooseMediaType(value, contentType, lookup), content: getContent(value) };
    };
  }
  const boundary = `part-${crypto.randomUUID()}`;
  return (value) => {
    const jsonType = findJsonType(body, value);
    if (jsonType) return { contentType: jsonType, content: toJson(value) };
    return {
      contentType: `${contentType}; boundary=${boundary}`,
      content: encodeMultipart(body, value, boundary, lookup),
    };
  };
}

/** JSON keeps nulls and types, so it is preferred where it is offered and can carry all that was given. */
function findJsonType({ withoutFiles }: Body, value: unknown): string | undefined {
  if (!withoutFiles || !isObject(value)) return undefined;
  const fits = Object.entries(value).every(
    ([name, field]) => withoutFiles.fields.includes(name) && ![field].flat().some(isFile),
  );
  const isComplete = (withoutFiles.required ?? []).every((name) => Object.hasOwn(value, name));
  return fits && isComplete ? withoutFiles.contentType : undefined;
}
