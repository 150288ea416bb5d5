import type { Place } from "@opmint/runtime/contract";
import type { Schema as Raw } from "../../document/types.ts";
import type { ArgumentEntry } from "../../overlay/schema.ts";
import { schemasAt } from "../../schema/inspect.ts";
import { compact } from "../../util/json.ts";
import type { Path } from "../../util/problems.ts";
import { toFieldPath } from "../../util/values.ts";
import { type Context, checkKnown, overlaySchemaAt } from "../context.ts";
import { listReplySchemas, listsIn } from "../replies/schemas.ts";
import { type Argument, type Endpoint, PARTS } from "../types.ts";

export const isAdded = ({ to, filter }: ArgumentEntry): boolean => to !== undefined || filter !== undefined;

function targetOf(to: readonly string[], { request }: Endpoint, at: Path, context: Context): Place | undefined {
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

function checkFilter(filter: readonly string[], endpoint: Endpoint, at: Path, { problems, replies }: Context): void {
  const roots = listReplySchemas(endpoint);
  const items = listsIn(roots, replies.named).map((list) => list.items);
  if (schemasAt([...items, ...roots.filter(({ kind }) => kind === "any")], filter, replies.named).length > 0) return;
  problems.overlay(at, `the reply's items have no \`${filter.join(".")}\``, "Correct it or remove it.");
}

/** An argument that the overlay adds with `to` or `filter`. */
export function addedArgument(
  name: string,
  entry: ArgumentEntry,
  endpoint: Endpoint,
  at: Path,
  context: Context,
): Argument | undefined {
  const { to, filter, whenTrue, description } = entry;
  const unfit = ["hidden", "value", "maxBytes", "auth", ...(filter ? ["to", "whenTrue"] : [])];
  for (const key of unfit.filter((one) => one in entry)) {
    context.problems.overlay([...at, key], `does not go with \`${filter ? "filter" : "to"}\``, "Remove it.");
  }
  const usual: Raw = { type: whenTrue === undefined ? "string" : "boolean" };
  const raw = entry.schema ? overlaySchemaAt(context, [...at, "schema"], entry.schema) : usual;
  const schema = context.requests.read(compact({ description }), raw);
  const argument = { name, required: entry.required === true, schema };
  if (filter) {
    checkFilter(toFieldPath(filter), endpoint, [...at, "filter"], context);
    return { ...argument, added: { filter: toFieldPath(filter) } };
  }
  const place = targetOf(toFieldPath(to ?? []), endpoint, [...at, "to"], context);
  return place && { ...argument, place, added: compact({ whenTrue }) };
}
