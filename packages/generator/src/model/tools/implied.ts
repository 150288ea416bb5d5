import type { Place } from "@opmint/runtime/contract";
import type { ToolEntry } from "../../overlay/schema.ts";
import { listAlternatives } from "../../schema/inspect.ts";
import type { NamedSchemas, Primitive, Schema } from "../../schema/types.ts";
import type { ShapedArguments } from "../arguments/index.ts";

export interface ImpliedArguments extends ShapedArguments {
  implied: { to: Place; value: unknown }[];
}

function findOnlyValue(schema: Schema, named: NamedSchemas): Primitive | undefined {
  const [form, other] = listAlternatives(schema, named).filter(({ kind }) => kind !== "null");
  if (form?.kind !== "enum" || other) return undefined;
  const values = form.values.filter((value) => value !== null);
  return values.length === 1 ? values[0] : undefined;
}

const NEVER_EMPTY_FORMAT = /^(?:date|date-?time|time|duration|uuid|guid|email|hostname|ur[il]|ipv[46]|u?int\d*)$/i;

/** The optional arguments whose format has no empty value. Formats are not checked, so their schemas do not tell. */
export function listNeverEmpty({ arguments: offered }: ShapedArguments, named: NamedSchemas): string[] {
  const hasNoEmpty = (form: Schema): boolean =>
    form.kind === "null" || (form.kind === "string" && NEVER_EMPTY_FORMAT.test(form.format ?? ""));
  return offered
    .filter(({ required, schema }) => !required && listAlternatives(schema, named).every(hasNoEmpty))
    .map(({ name }) => name);
}

/** A required parameter with one possible value becomes optional, unless the overlay itself requires it. */
export function implyConstants(shaped: ShapedArguments, entry: ToolEntry, named: NamedSchemas): ImpliedArguments {
  const demanded = Object.entries(entry.arguments ?? {}).filter(([, { required }]) => required);
  const demandedNames = new Set(demanded.map(([key]) => shaped.names.get(key)));
  const implied: ImpliedArguments["implied"] = [];
  const offered = shaped.arguments.map((argument) => {
    const { name, place, required, added, schema } = argument;
    if (!required || !place || place[0] === "body" || added || demandedNames.has(name)) return argument;
    // An API may demand `force=true` or the like as a safety catch, which the caller must release.
    const mayBeCatch = entry.danger === "destructive" && place[0] === "query" && !/version/i.test(name);
    if (mayBeCatch) return argument;
    const value = findOnlyValue(schema, named);
    if (value === undefined) return argument;
    implied.push({ to: place, value });
    return { ...argument, required: false };
  });
  return { ...shaped, arguments: offered, implied };
}
