import { isObject, type JsonObject, parsePointer, valueAt } from "../util/json.ts";
import { LIMITS } from "./limits.ts";

/** Follows a bundled document's `$ref` to a parameter, body, response or header. Undefined when it leads nowhere. */
export function follow(document: JsonObject, node: unknown, hops = 0): JsonObject | undefined {
  if (!isObject(node) || hops > LIMITS.depth) return undefined;
  const { $ref, ...siblings } = node;
  if (typeof $ref !== "string") return node;
  const target = $ref.startsWith("#/") ? follow(document, valueAt(document, parsePointer($ref)), hops + 1) : undefined;
  return target && { ...target, ...siblings };
}
