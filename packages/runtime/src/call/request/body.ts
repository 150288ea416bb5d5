import type { Body } from "../../contract/operation.ts";
import { toJson } from "../../util/json.ts";
import { chooseMediaType, decodeFile, isFile } from "./files.ts";
import { encodeForm } from "./form.ts";
import { encodeMultipart } from "./multipart.ts";
import { scalarText } from "./styles.ts";

export interface EncodedBody {
  contentType: string;
  content: string | Uint8Array<ArrayBuffer>;
}

export type BodyEncoder = (value: unknown) => EncodedBody;

/** Gives the encoder for this kind of body. Only those that hold files load the table of media types. */
export async function loadBodyEncoder(body: Body): Promise<BodyEncoder> {
  const { format, contentType } = body;
  if (format === "json") return (value) => ({ contentType, content: toJson(value) });
  if (format === "text") return (value) => ({ contentType, content: scalarText(value) });
  if (format === "form") return (value) => ({ contentType, content: encodeForm(body, value) });

  const { lookup } = await import("mrmime");
  if (format === "bytes") {
    return (value) => {
      if (!isFile(value)) return { contentType, content: scalarText(value) };
      return { contentType: chooseMediaType(value, contentType, lookup), content: decodeFile(value) };
    };
  }
  const boundary = `part-${crypto.randomUUID()}`;
  return (value) => ({
    contentType: `${contentType}; boundary=${boundary}`,
    content: encodeMultipart(body, value, boundary, lookup),
  });
}
