import type { Route } from "../../contract/operation.ts";
import type { JsonObject } from "../../util/json.ts";
import { own } from "../../util/paths.ts";

/** Gives arguments that came under a former name the one that they have now. */
export function resolveAliases({ aliases }: Pick<Route, "aliases">, given: JsonObject): JsonObject {
  if (!aliases) return given;
  return Object.fromEntries(Object.entries(given).map(([name, value]) => [own(aliases, name) ?? name, value]));
}
