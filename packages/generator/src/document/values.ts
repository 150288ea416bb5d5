import { asTexts, compact, compare, isObject, type JsonObject, mapSorted } from "../util/json.ts";
import type { Schema } from "./types.ts";

/** A literal from the document, with sorted keys. A long integer becomes its digits, as a caller would send it. */
export function asData(value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  if (Array.isArray(value)) return value.map(asData);
  return isObject(value) ? { ...mapSorted(value, asData) } : value;
}

function asNumber(value: unknown): number | undefined {
  const isNumeric =
    typeof value === "number" || typeof value === "bigint" || (typeof value === "string" && value.trim() !== "");
  return isNumeric && Number.isFinite(Number(value)) ? Number(value) : undefined;
}

export function asCount(value: unknown): number | undefined {
  const count = asNumber(value);
  return count !== undefined && Number.isSafeInteger(count) && count >= 0 ? count : undefined;
}

function compareValues(a: unknown, b: unknown): number {
  if (typeof a === "number" && typeof b === "number") return a - b;
  if (a === null && b !== null) return 1;
  if (b === null && a !== null) return -1;
  return compare(JSON.stringify(a), JSON.stringify(b));
}

/** YAML reads `enum: [1, true]` as a number and a boolean even under `type: string`, and authors quote numbers. */
function asType(value: unknown, types: string[]): unknown {
  const only = types.filter((type) => type !== "null").join();
  if (only === "string" && ["number", "bigint", "boolean"].includes(typeof value)) return String(value);
  if (typeof value !== "string") return value;
  if (only === "boolean" && /^(true|false)$/.test(value)) return value === "true";
  if (only === "integer" && /^-?\d{16,}$/.test(value) && !Number.isSafeInteger(Number(value))) return BigInt(value);
  if (only !== "integer" && only !== "number") return value;
  return asNumber(value) ?? value;
}

/** An integer bound past 2^53, made inclusive. */
function exactBound(inclusive: unknown, exclusive: unknown, inward: bigint): string | undefined {
  if (typeof exclusive === "bigint") return String(exclusive + inward);
  return typeof inclusive === "bigint" ? String(inclusive) : undefined;
}

/** The keywords that limit a value: `const`, `enum` and the numeric bounds. */
export function readValueRules(raw: JsonObject, types: string[]): Schema {
  const listed = Array.isArray(raw.enum) && raw.enum.length > 0 ? raw.enum : undefined;
  const values = (raw.const === undefined ? listed : [raw.const])?.map((value) => asType(value, types));
  const isLongEnum = values?.some((value) => typeof value === "bigint");
  const isInteger = types.includes("integer") && !types.includes("number");
  // An integer's bound past 2^53 is exact in `x-exact`, or was rounded by its author and could refuse a good value.
  const bound = (value: unknown): number | undefined => {
    const number = asNumber(value);
    return isInteger && Math.abs(number ?? 0) > Number.MAX_SAFE_INTEGER ? undefined : number;
  };
  const exact = compact({
    minimum: isInteger ? exactBound(raw.minimum, raw.exclusiveMinimum, 1n) : undefined,
    maximum: isInteger ? exactBound(raw.maximum, raw.exclusiveMaximum, -1n) : undefined,
    enum: isLongEnum && isInteger ? [...new Set(asTexts(values))].sort() : undefined,
  });
  const data = isLongEnum ? undefined : values?.map(asData);
  const distinct =
    data && [...new Map(data.map((value) => [JSON.stringify(value), value])).values()].sort(compareValues);
  const multipleOf = asNumber(raw.multipleOf);
  return {
    const: raw.const === undefined ? undefined : distinct?.[0],
    enum: raw.const === undefined ? distinct : undefined,
    minimum: bound(raw.minimum),
    maximum: bound(raw.maximum),
    exclusiveMinimum: bound(raw.exclusiveMinimum),
    exclusiveMaximum: bound(raw.exclusiveMaximum),
    multipleOf: multipleOf && multipleOf > 0 ? multipleOf : undefined,
    "x-exact": Object.keys(exact).length > 0 ? exact : undefined,
  };
}
