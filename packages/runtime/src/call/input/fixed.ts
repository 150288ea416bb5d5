/** Takes the values that the operator has fixed out of the caller's hands. */
import type { Api } from "../../contract/api.ts";
import type { CatalogTool } from "../../contract/catalog.ts";
import type { Route, WireInput } from "../../contract/operation.ts";
import type { FixedValues } from "../../settings/fixed.ts";
import { own, withValueAt } from "../../util/paths.ts";

/** Whether `HEADERS` sets what would be sent at this place. */
export function isFixedHeader([location, name]: readonly PropertyKey[], { headers }: FixedValues): boolean {
  return location === "header" && headers.has(String(name).toLowerCase());
}

/** Puts the overlay's fixed values in their places. What `HEADERS` sets is left out: it is added with the credential. */
export function applyFixedValues(route: Route, given: WireInput, fixed: FixedValues): unknown {
  const header = Object.entries(given.header ?? {}).filter(([name]) => !isFixedHeader(["header", name], fixed));
  let input: unknown = { path: {}, query: {}, cookie: {}, ...given, header: Object.fromEntries(header) };
  for (const { to, value, variable } of route.fixed ?? []) {
    if (!isFixedHeader(to, fixed)) input = withValueAt(input, to, variable ? fixed.variables.get(variable) : value);
  }
  return input;
}

function dropArguments(tool: CatalogTool, { headers }: FixedValues): CatalogTool {
  const { headerArguments, inputSchema } = tool;
  if (!headerArguments) return tool;
  const isOffered = (name: string): boolean => !headers.has(own(headerArguments, name) ?? "");
  const properties = Object.entries(inputSchema.properties).filter(([name]) => isOffered(name));
  const required = inputSchema.required?.filter(isOffered) ?? [];
  const narrowed = { ...inputSchema, properties: Object.fromEntries(properties) };
  if (required.length) narrowed.required = required;
  else delete narrowed.required;
  return { ...tool, inputSchema: narrowed };
}

/** The API without the arguments whose headers `HEADERS` sets. */
export function hideFixedArguments(api: Api, fixed: FixedValues): Api {
  if (!fixed.headers.size) return api;
  return { ...api, catalog: api.catalog.map((tool) => dropArguments(tool, fixed)) };
}
