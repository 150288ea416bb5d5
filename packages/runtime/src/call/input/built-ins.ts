import * as z from "zod";
import { type ObjectSchema, SAVE_ARGUMENT } from "../../contract/catalog.ts";
import type { JsonObject } from "../../util/json.ts";
import { parseJson } from "../../util/json.ts";
import { refusal } from "./check.ts";

/** How the caller wants the result shaped. */
export interface Selection {
  fields?: readonly string[] | undefined;
  /** Items, or characters of a text, that an earlier result already showed. */
  skip?: number | undefined;
  /** Where in the reply `skip` counts, if a result's note named a place: `/rows/3/text` of `4096@/rows/3/text`. */
  within?: string | undefined;
}

export interface Arguments extends Selection {
  /** The tool's own arguments. */
  values: JsonObject;
  confirmed: boolean;
  /** The path that `_save` gave. */
  save?: string;
}

function readFields(given: unknown): string[] | undefined {
  if (given === undefined || given === null) return undefined;
  const decoded = typeof given === "string" ? parseJson(given) : given;
  const isCommaSeparated = typeof given === "string" && !Array.isArray(decoded);
  const { data } = z.array(z.string()).safeParse(isCommaSeparated ? given.split(",") : decoded);
  if (!data) throw refusal([{ path: ["_fields"], message: 'expected a list of paths such as ["id", "user.name"]' }]);
  const fields = data.map((field) => field.trim()).filter(Boolean);
  return fields.length ? fields : undefined;
}

function parseSkip(given: unknown): Pick<Selection, "skip" | "within"> {
  if (given === undefined || given === null || given === "") return {};
  const placed = typeof given === "string" ? /^(\d{1,15})@(\/.*|json|)$/s.exec(given) : null;
  if (placed) return { skip: Number(placed[1]), within: placed[2] };
  const count = typeof given === "string" ? parseJson(given) : given;
  if (typeof count === "number" && Number.isInteger(count) && count >= 0) return { skip: count };
  throw refusal([{ path: ["_skip"], message: "expected a whole number, or the value that a result's note gave" }]);
}

/** Unlike the other built-in arguments, `_save` gives way to a tool's own argument of that name. */
export function splitSave(args: Arguments, { properties }: ObjectSchema): Arguments {
  const isToolsOwn = properties._save !== undefined && properties._save !== SAVE_ARGUMENT;
  if (isToolsOwn || !("_save" in args.values)) return args;
  const { _save: save, ...values } = args.values;
  if (save === undefined || save === null || save === "") return { ...args, values };
  if (typeof save !== "string") throw refusal([{ path: ["_save"], message: 'expected a path such as "out/a.zip"' }]);
  return { ...args, values, save };
}

export function splitBuiltIns({ confirm, _fields, _skip, ...values }: JsonObject): Arguments {
  return { values, confirmed: confirm === true, fields: readFields(_fields), ...parseSkip(_skip) };
}
