import type { Place } from "@opmint/runtime/contract";
import type { ArgumentEntry, Exposure } from "../../overlay/schema.ts";
import { listAlternatives, listLeaves, soleObject } from "../../schema/inspect.ts";
import type { Schema } from "../../schema/types.ts";
import { compact } from "../../util/json.ts";
import type { Path } from "../../util/problems.ts";
import { groupBy } from "../../util/values.ts";
import { type Context, checkKnown, overlaySchemaAt } from "../context.ts";
import { type DescribedEndpoint, flatObject } from "../endpoint.ts";
import { argumentNameFault } from "../names.ts";
import { type Argument, PARTS, type Wire } from "../types.ts";
import { addedArgument, isAdded } from "./added.ts";
import { type Input, listInputs } from "./inputs.ts";

export interface ShapedArguments {
  arguments: Argument[];
  request: Wire;
  fixed: { to: Place; value: unknown }[];
  /** The final name of each argument, by its key in the overlay. */
  names: Map<string, string>;
}

const placeOf = (input: Input): Place => (input.name === undefined ? [input.in] : [input.in, input.name]);

function withMaxBytes(schema: Schema, maxBytes: number): Schema {
  if (schema.kind === "array") return { ...schema, items: withMaxBytes(schema.items, maxBytes) };
  if (schema.kind === "union") return { ...schema, members: schema.members.map((one) => withMaxBytes(one, maxBytes)) };
  return schema.kind === "file" ? { ...schema, maxBytes } : schema;
}

function narrowed(schema: Schema, entry: ArgumentEntry, at: Path, context: Context): Schema {
  const { requests, problems } = context;
  if (entry.maxBytes !== undefined) {
    if (listLeaves(schema, requests.named).some(({ kind }) => kind === "file"))
      return withMaxBytes(schema, entry.maxBytes);
    problems.overlay([...at, "maxBytes"], "this argument is no file", "Remove it, or use `schema: { maxLength }`.");
  }
  if (!entry.schema) return schema;
  const result = requests.narrow(schema, overlaySchemaAt(context, [...at, "schema"], entry.schema));
  if (result && listAlternatives(result, requests.named).some(({ kind }) => kind !== "never")) return result;
  problems.overlay(
    [...at, "schema"],
    result ? "no value fits both this and the document's schema" : "this argument's schema cannot be narrowed",
    "To change the type, add an entry under `repairs`.",
  );
  return schema;
}

function checkEntry(input: Input, entry: ArgumentEntry, isSupplied: boolean, at: Path, { problems }: Context): void {
  if (entry.value !== undefined && !entry.hidden) problems.overlay([...at, "value"], "needs `hidden: true` beside it");
  if (entry.whenTrue !== undefined) problems.overlay([...at, "whenTrue"], "needs `to` beside it");
  if (entry.hidden && entry.value === undefined && input.required && !isSupplied) {
    problems.overlay([...at, "hidden"], "the API requires this argument", "Give a `value` to send, or offer it.");
  }
}

/** The endpoint's request with each input as the overlay leaves it. */
function requestOf(described: DescribedEndpoint, inputs: Input[], insisted: Set<string>, context: Context): Wire {
  const { named } = context.requests;
  const request: Wire = {};
  const byPart = groupBy(inputs, (input) => input.in);
  for (const part of PARTS) {
    const given = described.endpoint.request[part];
    if (!given) continue;
    const own = new Map(byPart.get(part)?.map((input) => [input.name, input]));
    const object = part === "body" ? flatObject(given.schema, named) : soleObject(given.schema, named);
    const properties = (object?.properties ?? []).map((property) => {
      const { schema, required } = own.get(property.name) ?? property;
      return { ...property, schema, required };
    });
    const schema = object ? { ...object, properties } : (own.get(undefined)?.schema ?? given.schema);
    request[part] = { schema, required: given.required || insisted.has(part) };
  }
  return request;
}

function checkNames(names: Map<string, string>, offered: Argument[], at: Path, { problems }: Context): void {
  const uses = groupBy(offered, ({ name }) => name);
  for (const [key, name] of names) {
    const isRepeated = (uses.get(name)?.length ?? 0) > 1;
    const fault = argumentNameFault(name) ?? (isRepeated ? `two arguments are named \`${name}\`` : undefined);
    if (fault) problems.overlay([...at, key], fault, "Give it another `name`.");
  }
}

export function shapeArguments(
  described: DescribedEndpoint,
  exposure: Exposure,
  at: Path,
  context: Context,
): ShapedArguments {
  const entries = new Map(Object.entries(exposure.arguments ?? {}));
  const given = listInputs(described, context.requests.named);
  const known = given.map(({ argument }) => argument);
  const entryAt = (key: string): Path => [...at, "arguments", key];
  const names = new Map<string, string>();

  const added = [...entries].flatMap(([key, entry]) => {
    if (!isAdded(entry)) {
      checkKnown(context.problems, entryAt(key), "an argument of this operation", key, known);
      return [];
    }
    names.set(key, entry.name ?? key);
    return addedArgument(entry.name ?? key, entry, described.endpoint, entryAt(key), context) ?? [];
  });

  const insisted = new Set<string>();
  const fixed: ShapedArguments["fixed"] = [];
  const plain: Argument[] = [];
  const inputs = given.map((input): Input => {
    const written = entries.get(input.argument);
    const entry = written && !isAdded(written) ? written : {};
    const place = placeOf(input);
    const isKept = input.in === "body" && exposure.keep?.fields.some((field) => field === input.name) === true;
    const isFed = added.some((argument) => place.every((key, index) => argument.place?.[index] === key));
    checkEntry(input, entry, isKept || isFed, entryAt(input.argument), context);
    const schema = narrowed(input.schema, entry, entryAt(input.argument), context);
    if (entry.required) insisted.add(input.in);
    if (entry.hidden && entry.value !== undefined) fixed.push({ to: place, value: entry.value });
    if (!entry.hidden) {
      const name = entry.name ?? input.argument;
      const isBinding = described.endpoint.request[input.in]?.required === true;
      const description = entry.description ?? input.description ?? schema.description;
      const required = entry.required ?? (input.required && isBinding && !isKept);
      plain.push({ name, required, schema: compact({ ...schema, description }), place });
      names.set(input.argument, name);
    }
    return { ...input, schema, required: input.required || entry.required === true };
  });

  const offered = [...plain, ...added];
  checkNames(names, offered, [...at, "arguments"], context);
  return { arguments: offered, request: requestOf(described, inputs, insisted, context), fixed, names };
}
