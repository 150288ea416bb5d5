// Where a document does not say what a multipart body holds, only its shape tells a file.
import * as z from "zod";
import type { Operation } from "../../contract/operation.ts";
import { parsePathFile } from "../../contract/path-file.ts";
import { isObject } from "../../util/json.ts";
import { findSchemasAt } from "../input/unused.ts";

export function takesAnyParts({ body, input }: Operation): boolean {
  if (body?.format !== "multipart") return false;
  return findSchemasAt(input, ["body"]).some((schema) => {
    const required = schema instanceof z.ZodOptional ? schema.unwrap() : schema;
    return required instanceof z.ZodRecord && required.valueType instanceof z.ZodUnknown;
  });
}

function readPart(part: unknown): unknown {
  return Array.isArray(part) ? part.map(readPart) : (parsePathFile(part) ?? part);
}

export function readPathParts(body: unknown): unknown {
  if (!isObject(body)) return body;
  return Object.fromEntries(Object.entries(body).map(([name, part]) => [name, readPart(part)]));
}
