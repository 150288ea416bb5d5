import type { Place } from "@opmint/runtime/contract";
import type { Schema as RawSchema } from "../../document/types.ts";
import type { ArgumentEntry } from "../../overlay/schema.ts";
import { schemasAt } from "../../schema/inspect.ts";
import { compact } from "../../util/json.ts";
import type { Path } from "../../util/problems.ts";
import { toFieldPath } from "../../util/values.ts";
import { type Context, checkKnown, readOverlaySchema } from "../context.ts";
import { findListItems, listReplySchemas } from "../replies/schemas.ts";
import { type Argument, type Endpoint, PARTS } from "../types.ts";

export function isAdded({ to, filter }: ArgumentEntry): boolean {
  return to !== undefined || filter !== undefined;
}

/** Builds an argument that the overlay adds with `to` or `filter`. Gives undefined if `to` leads nowhere. */
export function buildAddedArgument(
  name: string,
  entry: ArgumentEntry,
  endpoint: Endpoint,
  at: Path,
  context: Context,
): Argument | undefined {
  const { to = [], filter, whenTrue, description } = entry;
  checkConflictingKeys(entry, at, context);
  const schema = context.requests.read(compact({ description }), chooseSchema(entry, at, context));
  const argument = { name, required: entry.required === true, schema };
  if (filter) {
    const field = toFieldPath(filter);
    checkFilter(field, endpoint, [...at, "filter"], context);
    return { ...argument, added: { filter: field } };
  }
  const place = resolveTarget(toFieldPath(to), endpoint, [...at, "to"], context);
  if (!place) return undefined;
  return { ...argument, place, added: compact({ whenTrue }) };
}

function checkConflictingKeys(entry: ArgumentEntry, at: Path, { problems }: Context): void {
  const conflicting = ["hidden", "value", "env", "maxBytes", "auth"];
  if (entry.filter) conflicting.push("to", "whenTrue");
  const addingKey = entry.filter ? "filter" : "to";
  for (const key of conflicting) {
    if (key in entry) problems.overlay([...at, key], `does not go with \`${addingKey}\``, "Remove it.");
  }
}

function chooseSchema({ schema, whenTrue }: ArgumentEntry, at: Path, context: Context): RawSchema {
  if (schema) return readOverlaySchema(context, [...at, "schema"], schema);
  return { type: whenTrue === undefined ? "string" : "boolean" };
}

function checkFilter(field: readonly string[], endpoint: Endpoint, at: Path, { problems, replies }: Context): void {
  const roots = listReplySchemas(endpoint);
  const items = findListItems(roots, replies.named);
  const undescribed = roots.filter(({ kind }) => kind === "any");
  if (schemasAt([...items, ...undescribed], field, replies.named).length > 0) return;
  problems.overlay(at, `the reply's items have no \`${field.join(".")}\``, "Correct it or remove it.");
}

function resolveTarget(to: readonly string[], { request }: Endpoint, at: Path, context: Context): Place | undefined {
  const { problems, requests } = context;
  const [first = "", ...keys] = to;
  if (first === "basic") {
    const isKnown = checkKnown(problems, at, "a part of basic auth", keys.join("."), ["username", "password"]);
    return isKnown ? [first, ...keys] : undefined;
  }
  const parts = PARTS.filter((part) => request[part]);
  checkKnown(problems, at, "a part of this request", first, [...parts, "basic"]);
  const part = parts.find((candidate) => candidate === first);
  const root = part && request[part]?.schema;
  if (!part || !root) return undefined;
  if (schemasAt([root], keys, requests.named).length > 0) return [part, ...keys];
  problems.overlay(at, `the request has no \`${to.join(".")}\``, "Correct it, or declare it under `repairs`.");
  return undefined;
}
