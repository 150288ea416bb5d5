// This folder turns a request's parameters and body into a tool's flat arguments, as the overlay shapes them.

import type { Place } from "@opmint/runtime/contract";
import type { ArgumentEntry, ToolEntry } from "../../overlay/schema.ts";
import { compact } from "../../util/json.ts";
import type { Path } from "../../util/problems.ts";
import { groupBy, recordIfAny } from "../../util/values.ts";
import { type Context, checkKnown } from "../context.ts";
import type { DescribedEndpoint } from "../endpoint/index.ts";
import { findArgumentNameFault } from "../names.ts";
import type { Argument, Part, Wire } from "../types.ts";
import { buildAddedArgument, isAdded } from "./added.ts";
import { findFormerNames } from "./aliases.ts";
import { findFixingVariable } from "./fixed.ts";
import { type Input, listInputs } from "./inputs.ts";
import { narrowRequest, narrowSchema } from "./narrow.ts";

export interface ShapedArguments {
  arguments: Argument[];
  request: Wire;
  /** The values that are always sent for hidden arguments. */
  fixed: { to: Place; value?: unknown; variable?: string }[];
  /** The final name of each argument, by its key in the overlay. */
  names: Map<string, string>;
  aliases: Record<string, string> | undefined;
}

export function shapeArguments(
  described: DescribedEndpoint,
  toolEntry: ToolEntry,
  toolAt: Path,
  context: Context,
): ShapedArguments {
  const { endpoint } = described;
  const { named } = context.requests;
  const at = [...toolAt, "arguments"];
  const inputs = listInputs(described, named);
  const inputNames = inputs.map(({ argument }) => argument);
  const names = new Map<string, string>();
  const formerNames = findFormerNames(described.operation, inputs);

  // An entry either adds an argument, or changes one that the document declares.
  const added: Argument[] = [];
  const changes = new Map<string, ArgumentEntry>();
  for (const [key, entry] of Object.entries(toolEntry.arguments ?? {})) {
    if (!isAdded(entry)) {
      const current = formerNames.get(key) ?? key;
      checkKnown(context.problems, [...at, key], "an argument of this operation", current, inputNames);
      changes.set(current, entry);
      continue;
    }
    const name = entry.name ?? key;
    names.set(key, name);
    const argument = buildAddedArgument(name, entry, endpoint, [...at, key], context);
    if (argument) added.push(argument);
  }

  const declared: Argument[] = [];
  const fixed: ShapedArguments["fixed"] = [];
  const narrowedInputs: Input[] = [];
  const requiredParts = new Set<Part>();
  for (const input of inputs) {
    const entry = changes.get(input.argument) ?? {};
    const entryAt = [...at, input.argument];
    const place = locateInput(input);
    const isKept = isKeptField(input, toolEntry);
    const variable = findFixingVariable(input, entry, entryAt, context);
    const hasOtherSource = isKept || variable !== undefined || added.some((argument) => writesInto(argument, place));
    checkEntry(input, entry, hasOtherSource, entryAt, context);

    const schema = narrowSchema(input.schema, entry, entryAt, context);
    narrowedInputs.push({ ...input, schema, required: input.required || entry.required === true });
    if (entry.required) requiredParts.add(input.in);
    if (variable) {
      fixed.push({ to: place, variable });
      continue;
    }
    if (entry.hidden) {
      if (entry.value !== undefined) fixed.push({ to: place, value: entry.value });
      continue;
    }

    const name = entry.name ?? input.argument;
    const description = entry.description ?? input.description ?? schema.description;
    const isPartRequired = endpoint.request[input.in]?.required === true;
    const required = entry.required ?? (input.required && isPartRequired && !isKept);
    const hasDocumentText = entry.description === undefined;
    declared.push({ name, required, schema: compact({ ...schema, description }), place, hasDocumentText });
    names.set(input.argument, name);
  }

  const offered = [...declared, ...added];
  checkNames(names, offered, at, context);
  const request = narrowRequest(endpoint.request, narrowedInputs, requiredParts, named);
  const aliases: [former: string, name: string][] = [];
  for (const [former, key] of formerNames) {
    const name = names.get(key);
    if (name && !offered.some((argument) => argument.name === former)) aliases.push([former, name]);
  }
  return { arguments: offered, request, fixed, names, aliases: recordIfAny(aliases) };
}

function locateInput(input: Input): Place {
  return input.name === undefined ? [input.in] : [input.in, input.name];
}

function isKeptField(input: Input, { keep }: ToolEntry): boolean {
  if (!keep || input.in !== "body" || input.name === undefined) return false;
  return keep.fields.includes(input.name);
}

/** Whether the argument is sent at this place, or somewhere inside it. */
function writesInto(argument: Argument, place: Place): boolean {
  return place.every((key, index) => argument.place?.[index] === key);
}

function checkEntry(
  input: Input,
  entry: ArgumentEntry,
  hasOtherSource: boolean,
  at: Path,
  { problems }: Context,
): void {
  if (entry.value !== undefined && !entry.hidden) problems.overlay([...at, "value"], "needs `hidden: true` beside it");
  if (entry.whenTrue !== undefined) problems.overlay([...at, "whenTrue"], "needs `to` beside it");
  const isNeverSent = entry.hidden && entry.value === undefined && !hasOtherSource;
  if (input.required && isNeverSent) {
    problems.overlay([...at, "hidden"], "the API requires this argument", "Give a `value` to send, or offer it.");
  }
}

function checkNames(names: Map<string, string>, offered: Argument[], at: Path, { problems }: Context): void {
  const argumentsByName = groupBy(offered, ({ name }) => name);
  for (const [key, name] of names) {
    const isRepeated = (argumentsByName.get(name) ?? []).length > 1;
    let fault = findArgumentNameFault(name);
    if (isRepeated) fault ??= `two arguments are named \`${name}\``;
    if (fault) problems.overlay([...at, key], fault, "Give it another `name`.");
  }
}
