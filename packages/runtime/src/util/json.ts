// Small helpers that know nothing of servers. This one reads and writes JSON without losing a digit.
import { isSafeNumber, parse, stringify } from "lossless-json";

export type JsonObject = Record<string, unknown>;

/** A number in a reply that has more digits than a double holds. Like a bigint, it is a scalar. */
export class Decimal {
  readonly #digits: string;

  constructor(digits: string) {
    this.#digits = digits;
  }

  toString(): string {
    return this.#digits;
  }

  /** As for a bigint, the native writer must fail rather than write another value. */
  toJSON(): never {
    throw new TypeError("A Decimal is written by toJson.");
  }
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Decimal);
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

function parseReplyNumber(digits: string): number | bigint | Decimal {
  const value = parseExactNumber(digits);
  const isExact = typeof value === "bigint" || String(value) === digits || isSafeNumber(digits);
  return isExact ? value : new Decimal(digits);
}

/** A double holds 15 digits, and no exponent much past 300. */
const MAY_ROUND = /(?:^|[\s:,[])-?(?:[\d.]{16}|[\d.]{1,15}[eE][+-]?\d{3})/;

/** As `parseJson`, and a fraction that a double would round is a `Decimal`. */
export function parseJsonExactly(text: string): unknown {
  try {
    if (!MAY_ROUND.test(text)) return JSON.parse(text);
    return parse(text, null, { parseNumber: parseReplyNumber, onDuplicateKey: ({ newValue }) => newValue });
  } catch {
    return undefined;
  }
}

const DECIMAL_WRITER = { test: (value: unknown) => value instanceof Decimal, stringify: String };

/** Compact JSON that keeps every digit of a bigint and a `Decimal`. */
export function toJson(value: unknown): string {
  try {
    return JSON.stringify(value) ?? "null";
  } catch {
    // The native writer is faster, but refuses both.
    return stringify(value, undefined, undefined, [DECIMAL_WRITER]) ?? "null";
  }
}

/** The bytes that a value takes as compact JSON. */
export function measureJson(value: unknown): number {
  return Buffer.byteLength(toJson(value));
}
