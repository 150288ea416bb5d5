import type { Route } from "../../contract/operation.ts";
import { isJsonLines, mediaTypeIn } from "../../util/media-types.ts";
import type { Redactor } from "../redactor.ts";
import { isTextType } from "../reply/payload.ts";
import { isJsonType } from "../request/styles.ts";
import { StreamRedactor } from "./redact-stream.ts";

/** Turns a reply's bytes into those that may be saved. */
export interface Filter {
  push(chunk: Buffer): Buffer;
  end(): Buffer;
}

/** Each keeps every byte on its way to text and back. Known secrets are also found in UTF-8 that is read as Latin-1. */
interface Codec {
  unitBytes: number;
  decode(bytes: Buffer): string;
  encode(text: string): Buffer;
}

const BYTEWISE: Codec = {
  unitBytes: 1,
  decode: (bytes) => bytes.toString("latin1"),
  encode: (text) => Buffer.from(text, "latin1"),
};
const UTF_16LE: Codec = {
  unitBytes: 2,
  decode: (bytes) => bytes.toString("utf16le"),
  encode: (text) => Buffer.from(text, "utf16le"),
};
const UTF_16BE: Codec = {
  unitBytes: 2,
  decode: (bytes) => Buffer.from(bytes).swap16().toString("utf16le"),
  encode: (text) => Buffer.from(text, "utf16le").swap16(),
};

const NOTHING = Buffer.alloc(0);
const UNCHANGED: Filter = { push: (chunk) => chunk, end: () => NOTHING };

const isJson = (mediaType: string): boolean => isJsonType(mediaType) || isJsonLines(mediaType);

/** `undefined` for a binary format. Text is often labelled as bytes, so its start counts too. */
function chooseCodec(start: Buffer, contentType = ""): Codec | undefined {
  const mark = start.toString("hex", 0, 2);
  if (mark === "feff" || (mark !== "fffe" && /charset="?utf-16be/i.test(contentType))) return UTF_16BE;
  if (mark === "fffe" || /charset="?utf-16/i.test(contentType)) return UTF_16LE;
  const mediaType = mediaTypeIn(contentType);
  if (isJson(mediaType) || isTextType(mediaType)) return BYTEWISE;
  return start.includes(0) ? undefined : BYTEWISE;
}

export function createFilter(redactor: Redactor, route: Route, start: Buffer, contentType?: string): Filter {
  const codec = chooseCodec(start, contentType);
  if (!codec) return UNCHANGED;
  const stream = new StreamRedactor(redactor, route, isJson(mediaTypeIn(contentType)));
  let leftover: Buffer = NOTHING;
  return {
    push(chunk) {
      const bytes = leftover.length ? Buffer.concat([leftover, chunk]) : chunk;
      const whole = bytes.length - (bytes.length % codec.unitBytes);
      leftover = bytes.subarray(whole);
      return codec.encode(stream.push(codec.decode(bytes.subarray(0, whole))));
    },
    end: () => Buffer.concat([codec.encode(stream.end()), leftover]),
  };
}
