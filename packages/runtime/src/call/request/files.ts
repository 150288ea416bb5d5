import { PathFile } from "../../contract/path-file.ts";
import type { FileInput } from "../../contract/schemas.ts";
import type { StreamedBody } from "../../host/transport.ts";
import { isObject } from "../../util/json.ts";

export const UNKNOWN_TYPE = "application/octet-stream";

/** Gives the media type that a file's name suggests. */
export type GuessType = (filename: string) => string | undefined;

export function isFile(value: unknown): value is FileInput {
  if (value instanceof PathFile) return true;
  return isObject(value) && typeof value.filename === "string" && typeof value.content_base64 === "string";
}

export type Bytes = Buffer<ArrayBuffer> | StreamedBody;

export function getContent(file: FileInput): Bytes {
  return file instanceof PathFile ? file.requireStored() : Buffer.from(file.content_base64, "base64");
}

const measureBytes = (bytes: Bytes): number => (Buffer.isBuffer(bytes) ? bytes.length : bytes.size);

/** The size of a file argument in bytes, however it was given. */
export const measureFile = (file: FileInput): number => measureBytes(getContent(file));

export function joinBytes(pieces: readonly Bytes[]): Bytes {
  if (pieces.every((piece) => Buffer.isBuffer(piece))) return Buffer.concat(pieces);
  return {
    size: pieces.reduce((sum, piece) => sum + measureBytes(piece), 0),
    async *read() {
      for (const piece of pieces) yield* Buffer.isBuffer(piece) ? [piece] : piece.read();
    },
  };
}

/** Where the document allows several types or a range, the file's name chooses among them. */
export function chooseMediaType(file: FileInput, allowed: string, guessType: GuessType): string {
  if (!/[*,]/.test(allowed)) return allowed;
  const choices = allowed.split(",").map((choice) => choice.trim());
  const guessed = guessType(file.filename);
  if (guessed && choices.some((choice) => guessed.startsWith(choice.replace(/\*.*/, "")))) return guessed;
  return choices.find((choice) => !choice.includes("*")) ?? UNKNOWN_TYPE;
}
