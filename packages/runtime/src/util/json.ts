// Small helpers that know nothing of servers. This one reads and writes JSON without losing a digit.
import { parse, stringify } from "lossless-json";

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function parseExactNumber(digits: string): number | bigint {
  const value = Number(digits);
  const wouldRound = !Number.isSafeInteger(value) && /^-?\d+$/.test(digits);
  return wouldRound ? BigInt(digits) : value;
}

/** Gives an integer past 2^53 as a bigint, and `undefined` for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    // The native parser is several times faster, and exact below 16 digits.
    if (!/(?:^|[\s:,[])-?\d{16}/.test(text)) return JSON.parse(text);
    return parse(text, null, { parseNumber: parseExactNumber, onDuplicateKey: ({ newValue }) => newValue });
  } catch {
    return undefined;
  }
}

/** Compact JSON that keeps every digit of a bigint. */
export function toJson(value: unknown): string {
  try {
    return JSON.stringify(value) ?? "null";
  } catch {
    // The native writer is faster, but refuses a bigint.
    return stringify(value) ?? "null";
  }
}

/** The bytes that a value takes as compact JSON. */
export function measureJson(value: unknown): number {
  return Buffer.byteLength(toJson(value));
}
