import * as z from "zod";
import { Failure } from "../../contract/failure.ts";
import type { Inspect } from "../../contract/findings.ts";
import { parsePathFile, pathFileLimits } from "../../contract/path-file.ts";
import { isObject, type JsonObject, parseJson } from "../../util/json.ts";
import { nestsDeeperThan, own } from "../../util/paths.ts";
import { Memo } from "./memo.ts";

const MAX_DEPTH = 100;

/** `depth` is how far inside the arguments the value lies. */
export function refuseDeepNesting(value: unknown, depth = 0): void {
  if (nestsDeeperThan(MAX_DEPTH - depth, value)) {
    throw new Failure("invalid", `The arguments nest more than ${MAX_DEPTH} levels deep.`);
  }
}

function findItemSchema(schema: z.core.$ZodType, index: number): z.core.$ZodType | null | undefined {
  if (schema instanceof z.ZodArray) return schema.element;
  if (schema instanceof z.ZodTuple) return schema.def.items[index] ?? schema.def.rest;
  return undefined;
}

/** A larger number may already have lost digits on its way here. */
const isWholeNumber = (value: unknown): boolean => Number.isSafeInteger(value) || typeof value === "bigint";

export const isBlank = (value: unknown): boolean => value === null || value === "";

export function findMemberSchema(schema: z.core.$ZodType, key: string): z.core.$ZodType | undefined {
  if (schema instanceof z.ZodRecord) return schema.valueType;
  if (schema instanceof z.ZodObject) return own<z.core.$ZodType>(schema.shape, key) ?? schema.def.catchall;
  return undefined;
}

/**
 * Reads what a model meant where the schema refuses what it sent, at any depth: JSON text for another type, a whole
 * number for its digits, and `null` or `""` for a property that is not used. A part that needs no decoding stays the
 * same object, so what the inspector knows of it still holds.
 */
export class Decoder {
  readonly #inspect: Inspect;
  readonly #decoded = new Memo<unknown>();
  readonly #parsed = new Map<string, unknown>();

  constructor(inspect: Inspect) {
    this.#inspect = inspect;
  }

  decode(schema: z.core.$ZodType, value: unknown, depth = 0): unknown {
    const mayChange =
      typeof value === "string" || isWholeNumber(value) || (typeof value === "object" && value !== null);
    if (!mayChange || this.#accepts(schema, value)) return value;
    return this.#decoded.recall(schema, value, value, () => this.#decodeRefused(schema, value, depth));
  }

  #accepts(schema: z.core.$ZodType, value: unknown): boolean {
    return this.#inspect(schema, value).length === 0;
  }

  #decodeRefused(schema: z.core.$ZodType, value: unknown, depth: number): unknown {
    if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodLazy) {
      return this.decode(schema.unwrap(), value, depth);
    }
    if (schema instanceof z.ZodUnion) return this.#decodeUnion(schema, value, depth);
    if (schema instanceof z.ZodIntersection) {
      return this.decode(schema.def.right, this.decode(schema.def.left, value, depth), depth);
    }
    if (typeof value === "string") return this.#decodeText(schema, value, depth);
    if (isWholeNumber(value)) return this.#decodeNumber(schema, value);
    if (pathFileLimits.has(schema)) return parsePathFile(value, pathFileLimits.get(schema)) ?? value;
    if (Array.isArray(value)) return this.#decodeItems(schema, value, depth);
    return isObject(value) ? this.#decodeMembers(schema, value, depth) : value;
  }

  #decodeUnion({ options }: z.ZodUnion, value: unknown, depth: number): unknown {
    for (const option of options) {
      const decoded = this.decode(option, value, depth);
      if (decoded !== value && this.#accepts(option, decoded)) return decoded;
    }
    return value;
  }

  #decodeText(schema: z.core.$ZodType, text: string, depth: number): unknown {
    // A string that is only too short, off its pattern or not in its list was meant as a string.
    if (schema._zod.def.type === "string" || schema instanceof z.ZodEnum) return text;
    if (!this.#parsed.has(text)) this.#parsed.set(text, parseJson(text));
    const value = this.#parsed.get(text);
    if (value === undefined || value === null || typeof value === "string") return text;
    const isWrongType = schema instanceof z.ZodUnknown || this.#inspect(schema, text).some((one) => one.isMismatch);
    if (!isWrongType) return text;
    refuseDeepNesting(value, depth);
    return this.decode(schema, value, depth);
  }

  #decodeNumber(schema: z.core.$ZodType, number: unknown): unknown {
    const digits = String(number);
    return schema._zod.def.type === "string" || this.#accepts(schema, digits) ? digits : number;
  }

  #isUnused(schema: z.core.$ZodType, key: string, member: unknown): boolean {
    const declared = schema instanceof z.ZodObject ? own<z.core.$ZodType>(schema.shape, key) : undefined;
    return isBlank(member) && declared?._zod.optin !== undefined && !this.#accepts(declared, member);
  }

  #decodeItems(schema: z.core.$ZodType, items: unknown[], depth: number): unknown[] {
    const decoded = items.map((item, index) => {
      const itemSchema = findItemSchema(schema, index);
      return itemSchema ? this.decode(itemSchema, item, depth + 1) : item;
    });
    return decoded.every((item, index) => item === items[index]) ? items : decoded;
  }

  #decodeMembers(schema: z.core.$ZodType, object: JsonObject, depth: number): JsonObject {
    const members = Object.entries(object);
    const used = members.filter(([key, member]) => !this.#isUnused(schema, key, member));
    const decoded = used.map(([key, member]): [string, unknown] => {
      const memberSchema = findMemberSchema(schema, key);
      return [key, memberSchema ? this.decode(memberSchema, member, depth + 1) : member];
    });
    const isUnchanged = used.length === members.length && decoded.every(([key, member]) => member === object[key]);
    return isUnchanged ? object : Object.fromEntries(decoded);
  }
}
