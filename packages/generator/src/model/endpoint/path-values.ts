import type { Document } from "../../document/types.ts";
import { type ListedOperation, type Parameter, resolve } from "../../document/types.ts";
import type { ToolEntry } from "../../overlay/schema.ts";
import { demandsSlash } from "../../schema/segments.ts";

/** A value spans segments also where it keeps reserved characters, or where its pattern demands a slash. */
export function markSpanningValues(operation: ListedOperation, document: Document): ListedOperation {
  const parameters = operation.parameters.map((parameter): Parameter => {
    if (parameter.in !== "path") return parameter;
    const { pattern = "" } = resolve(document, parameter.schema ?? {});
    return parameter.allowReserved || demandsSlash(pattern) ? { ...parameter, slashes: true } : parameter;
  });
  return { ...operation, parameters };
}

/** What the overlay says of each path value, by its name on the wire. */
export type PathValueEntries = ReadonlyMap<
  string,
  Pick<NonNullable<ToolEntry["arguments"]>[string], "slashes" | "empty">
>;

export function applyPathEntries(operation: ListedOperation, entries: PathValueEntries): ListedOperation {
  const parameters = operation.parameters.map((parameter): Parameter => {
    const entry = parameter.in === "path" ? entries.get(parameter.name) : undefined;
    if (!entry) return parameter;
    const { slashes = parameter.slashes, empty = parameter.empty } = entry;
    return { ...parameter, slashes, empty };
  });
  return { ...operation, parameters };
}

/** Anywhere but at the end, an empty segment would shift those after it. */
export function canBeEmpty({ path, template = path }: ListedOperation, name: string): boolean {
  const [, after] = template.split(`/{${name}}/`);
  return after === undefined || after === "" || /^[?#]/.test(after);
}
