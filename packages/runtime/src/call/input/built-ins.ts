import * as z from "zod";
import type { JsonObject } from "../../util/json.ts";
import { parseJson } from "../../util/json.ts";
import { refusal } from "./check.ts";

/** How the caller wants the result shaped. */
export interface Selection {
  fields?: readonly string[] | undefined;
  /** Items, or characters of a text, that an earlier result already showed. */
  skip?: number | undefined;
}

export interface Arguments extends Selection {
  /** The tool's own arguments. */
  values: JsonObject;
  confirmed: boolean;
}

function fieldsOf(given: unknown): string[] | undefined {
  if (given === undefined) return undefined;
  const decoded = typeof given === "string" ? parseJson(given) : given;
  const { data } = z
    .array(z.string())
    .safeParse(typeof given === "string" && !Array.isArray(decoded) ? given.split(",") : decoded);
  if (!data) throw refusal([{ path: ["_fields"], message: 'expected a list of paths such as ["id", "user.name"]' }]);
  const fields = data.map((field) => field.trim()).filter(Boolean);
  return fields.length ? fields : undefined;
}

function skipOf(given: unknown): number | undefined {
  if (given === undefined) return undefined;
  const count = typeof given === "string" ? parseJson(given) : given;
  if (typeof count === "number" && Number.isInteger(count) && count >= 0) return count;
  throw refusal([{ path: ["_skip"], message: "expected a whole number" }]);
}

export function splitBuiltIns({ confirm, _fields, _skip, ...values }: JsonObject): Arguments {
  return { values, confirmed: confirm === true, fields: fieldsOf(_fields), skip: skipOf(_skip) };
}
