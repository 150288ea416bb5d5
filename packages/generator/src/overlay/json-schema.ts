import * as z from "zod";
import { asList, asObject, type JsonObject, valueAt } from "../util/json.ts";
import type { Path } from "../util/problems.ts";
import { overlaySchema } from "./schema.ts";

/** Describes the overlay to editors. Draft 7 is the newest that every YAML language server reads in full. */
export function buildOverlayJsonSchema(): JsonObject {
  return { title: "opmint overlay", ...z.toJSONSchema(overlaySchema, { io: "input", target: "draft-7" }) };
}

function listAlternatives(schema: unknown): JsonObject[] {
  const { anyOf } = asObject(schema);
  return anyOf ? asList(anyOf).flatMap(listAlternatives) : [asObject(schema)];
}

/** The keys that an overlay may have at a place. */
export function listAllowedKeys(root: JsonObject, path: Path): string[] {
  let schemas = listAlternatives(root);
  for (const key of path) {
    schemas = schemas.flatMap((schema) => {
      const child = valueAt(schema, ["properties", key]) ?? schema.items ?? schema.additionalProperties;
      return listAlternatives(child);
    });
  }
  const keys = schemas.flatMap((schema) => Object.keys(asObject(schema.properties)));
  return [...new Set(keys)];
}
