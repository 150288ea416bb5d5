import type { FileInput } from "../../contract/schemas.ts";
import { isObject } from "../../util/json.ts";

export const UNKNOWN_TYPE = "application/octet-stream";

/** Gives the media type that a file's name suggests. */
export type GuessType = (filename: string) => string | undefined;

export function isFile(value: unknown): value is FileInput {
  return isObject(value) && typeof value.filename === "string" && typeof value.content_base64 === "string";
}

export const decodeFile = (file: FileInput): Buffer<ArrayBuffer> => Buffer.from(file.content_base64, "base64");

/** Where the document allows several types or a range, the file's name chooses among them. */
export function chooseMediaType(file: FileInput, allowed: string, guessType: GuessType): string {
  if (!/[*,]/.test(allowed)) return allowed;
  const choices = allowed.split(",").map((choice) => choice.trim());
  const guessed = guessType(file.filename);
  if (guessed && choices.some((choice) => guessed.startsWith(choice.replace(/\*.*/, "")))) return guessed;
  return choices.find((choice) => !choice.includes("*")) ?? UNKNOWN_TYPE;
}
