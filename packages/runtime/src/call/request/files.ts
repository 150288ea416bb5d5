import type { FileInput } from "../../contract/schemas.ts";
import { isObject } from "../../util/json.ts";

export function isFile(value: unknown): value is FileInput {
  return isObject(value) && typeof value.filename === "string" && typeof value.content_base64 === "string";
}

export const decodeFile = (file: FileInput): Buffer => Buffer.from(file.content_base64, "base64");

/** Where the document allows several types or a range, the file's name chooses among them. */
export async function chooseMediaType(file: FileInput, allowed = "application/octet-stream"): Promise<string> {
  if (!/[*,]/.test(allowed)) return allowed;
  const { lookup } = await import("mrmime");
  const choices = allowed.split(",").map((choice) => choice.trim());
  const named = lookup(file.filename);
  if (named && choices.some((choice) => named.startsWith(choice.replace(/\*.*/, "")))) return named;
  return choices.find((choice) => !choice.includes("*")) ?? "application/octet-stream";
}
