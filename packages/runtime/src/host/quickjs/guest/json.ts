// JSON inside the engine. An integer past 2^53 is a bigint there, as it is in the server.

/** The engine has source text access, which the compiler's library does not know yet. */
// biome-ignore lint/suspicious/noShadowRestrictedNames: it only declares the global's type
declare const JSON: {
  parse(text: string, revive?: (key: string, value: unknown, context: { source?: string }) => unknown): unknown;
  stringify(value: unknown, replace?: (key: string, value: unknown) => unknown): string | undefined;
  rawJSON(text: string): unknown;
};

// Taken now, since a script may replace them.
const { parse, stringify, rawJSON } = JSON;

/** A long decimal is a plain number to the script. Its digits are kept here, by the object and key that hold it. */
const writtenDecimals = new WeakMap<object, Map<string, string>>();

function reviveNumber(this: object, key: string, value: unknown, { source = "" }: { source?: string }): unknown {
  if (typeof value !== "number") return value;
  if (/^-?\d+$/.test(source)) return Number.isSafeInteger(value) ? value : BigInt(source);
  if (String(value) !== source) writtenDecimals.set(this, (writtenDecimals.get(this) ?? new Map()).set(key, source));
  return value;
}

function isThenable(value: unknown): boolean {
  return typeof value === "object" && value !== null && "then" in value && typeof value.then === "function";
}

/** Plain JSON would refuse a bigint, and write each of the others as `{}`. */
function replaceExotic(this: object, key: string, value: unknown): unknown {
  const digits = typeof value === "number" ? writtenDecimals.get(this)?.get(key) : undefined;
  if (digits !== undefined && Number(digits) === value) return rawJSON(digits);
  if (typeof value === "bigint") return rawJSON(String(value));
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...value];
  if (value instanceof Error) return { ...value, message: value.message };
  if (isThenable(value)) throw new TypeError("A promise stands where a value is needed. Add await.");
  return value;
}

export function decode(text: string, hasLongNumber: boolean): unknown {
  // A reviver makes parsing several times slower.
  return hasLongNumber ? parse(text, reviveNumber) : parse(text);
}

export function encode(value: unknown): string | undefined {
  return stringify(value, replaceExotic);
}

/** So that a script's own `JSON.stringify` takes whatever a reply holds. */
export function allowBigIntsInJson(): void {
  Object.defineProperty(BigInt.prototype, "toJSON", {
    value(this: bigint): unknown {
      return rawJSON(String(this));
    },
  });
}
