import * as z from "zod";
import { PathFile, pathFileLimits } from "./path-file.ts";

/** A number, or a bigint for an integer past 2^53. */
export type Integer = number | bigint;

/** For a file that was given by its path, `content_base64` throws if the file is too large to hold. */
export interface FileInput {
  filename: string;
  content_base64: string;
}

export interface IntegerRules {
  minimum?: Integer;
  maximum?: Integer;
  multipleOf?: number;
}

function findIntegerFault(value: Integer, { minimum, maximum, multipleOf }: IntegerRules): string | undefined {
  if (typeof value === "number" && !Number.isSafeInteger(value)) {
    return "too large to arrive exactly as a number; send its digits as a string";
  }
  if (minimum !== undefined && value < minimum) return `must be at least ${minimum}`;
  if (maximum !== undefined && value > maximum) return `must be at most ${maximum}`;
  if (multipleOf && Number.isInteger(multipleOf) && BigInt(value) % BigInt(multipleOf) !== 0n) {
    return `must be a multiple of ${multipleOf}`;
  }
  return undefined;
}

const isInteger = (value: unknown): boolean => typeof value === "bigint" || Number.isInteger(value);

/** An integer of any size. `z.int()` stops at 2^53. */
export function integer(rules: IntegerRules = {}): z.ZodType<Integer> {
  return z
    .custom<Integer>(isInteger, { error: "expected an integer", params: { isMismatch: true } })
    .superRefine((value, context) => {
      const message = findIntegerFault(value, rules);
      if (message) context.addIssue({ code: "custom", message });
    });
}

/** Either alphabet, with spaces and line breaks. Spaces match in one place only, or a long run would backtrack. */
const BASE64 = /^[\w+/\s-]*(?:={1,2}\s*)?$/;

export function file({ maxBytes = Number.POSITIVE_INFINITY }: { maxBytes?: number } = {}): z.ZodType<FileInput> {
  const tooLarge = `holds more than ${maxBytes} bytes`;
  const inline = z.strictObject({
    filename: z.string().min(1),
    content_base64: z
      .string()
      // Buffer.from skips what it cannot read, which would upload other bytes than were meant.
      .refine((text) => BASE64.test(text), "is not base64")
      .refine((text) => Buffer.from(text, "base64").length <= maxBytes, tooLarge),
    path: z.never("takes the place of content_base64; give one of the two").optional(),
  });
  const byPath = z
    .custom<PathFile>((value) => value instanceof PathFile, { error: "expected a file", params: { isMismatch: true } })
    .refine((given) => (given.stored?.size ?? 0) <= maxBytes, tooLarge);
  pathFileLimits.set(byPath, maxBytes);
  return z.union([inline, byPath]);
}
