// Models fill the arguments that they do not use with `null` or `""`. Where no such value is possible, it means unused.
import * as z from "zod";
import type { ObjectSchema } from "../../contract/catalog.ts";
import type { CustomTool } from "../../contract/extension.ts";
import type { Operation, Place } from "../../contract/operation.ts";
import { isObject, type JsonObject, parseJson } from "../../util/json.ts";
import { own, valueAt } from "../../util/paths.ts";
import { accepts } from "./check.ts";
import { findMemberSchema, isBlank } from "./decode.ts";

type Schema = z.core.$ZodType;

function listInnerSchemas(schema: Schema): readonly Schema[] {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodLazy) {
    return [schema.unwrap()];
  }
  if (schema instanceof z.ZodIntersection) return [schema.def.left, schema.def.right];
  return schema instanceof z.ZodUnion ? schema.options : [];
}

/** The schema that each form of an object has for the member at `path`. */
export function findSchemasAt(root: Schema, path: readonly string[]): Schema[] {
  let schemas = [root];
  for (const key of path) {
    const forms = new Set(schemas);
    for (const form of forms) {
      for (const inner of listInnerSchemas(form)) forms.add(inner);
    }
    schemas = [...forms].flatMap((form) => findMemberSchema(form, key) ?? []);
  }
  return schemas;
}

function findArgumentSchemas(tool: Operation | CustomTool, name: string): Schema[] {
  if ("run" in tool) return findSchemasAt(tool.input, [name]);
  const special = own(tool.special, name);
  if (special) return [special.schema];
  const place = own(tool.arguments, name);
  return place ? findSchemasAt(tool.input, place) : [];
}

/** The arguments without the unused ones, so that no later step takes one for given. */
export function dropUnused(tool: Operation | CustomTool, { required }: ObjectSchema, values: JsonObject): JsonObject {
  const isUnused = (name: string, value: unknown): boolean => {
    if (!isBlank(value) || required?.includes(name)) return false;
    if (value === "" && !("run" in tool) && tool.neverEmpty?.includes(name)) return true;
    const schemas = findArgumentSchemas(tool, name);
    return schemas.length > 0 && !schemas.some((schema) => accepts(schema, value));
  };
  return Object.fromEntries(Object.entries(values).filter(([name, value]) => !isUnused(name, value)));
}

function* listDroppedInside(given: unknown, sent: unknown, path: string): Generator<string> {
  if (given === sent) return;
  if (sent === undefined) {
    if (isBlank(given)) yield path;
    return;
  }
  const value = typeof given === "string" ? parseJson(given) : given;
  if (Array.isArray(value) && Array.isArray(sent)) {
    for (const [index, item] of value.entries()) yield* listDroppedInside(item, sent[index], `${path}.${index}`);
  } else if (isObject(value) && isObject(sent)) {
    for (const [key, member] of Object.entries(value)) {
      yield* listDroppedInside(member, own(sent, key), `${path}.${key}`);
    }
  }
}

function findPlace({ arguments: plain, special }: Operation, name: string): Place | undefined {
  const added = own(special, name);
  return added && "to" in added ? added.to : own(plain, name);
}

const MAX_NAMES_SHOWN = 20;

/** Names the body's properties that were left out, since the caller may have meant to clear them. */
export function describeDropped(operation: Operation, given: JsonObject, input: unknown): string | undefined {
  const dropped = Object.entries(given).flatMap(([name, value]) => {
    const place = findPlace(operation, name);
    return place?.[0] === "body" ? [...listDroppedInside(value, valueAt(input, place), name)] : [];
  });
  if (!dropped.length) return undefined;
  const shown = dropped.slice(0, MAX_NAMES_SHOWN);
  if (dropped.length > shown.length) shown.push(`and ${dropped.length - shown.length} more`);
  return `Not sent, because the API takes no such null or empty value: ${shown.join(", ")}.`;
}
