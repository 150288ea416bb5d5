import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import { isFile } from "../call/request/files.ts";
import type { PortableSchema } from "../contract/catalog.ts";
import { isObject, type JsonObject, parseJson } from "../util/json.ts";
import { getErrorCode, UsageError } from "./exit.ts";

const listBranches = (schema: PortableSchema): PortableSchema[] => schema.anyOf?.flatMap(listBranches) ?? [schema];

export const isFileSchema = (schema: PortableSchema): boolean =>
  listBranches(schema).every(({ properties = {} }) => "content_base64" in properties && "filename" in properties);

async function readInput(flag: string, path: string): Promise<Buffer> {
  if (path === "-" && process.stdin.readableEnded) throw new UsageError(`${flag}: only one flag can read stdin.`);
  const reading = path === "-" ? buffer(process.stdin) : readFile(path);
  return reading.catch((error: unknown) => {
    throw new UsageError(`${flag}: cannot read ${JSON.stringify(path)} (${getErrorCode(error)}).`);
  });
}

/** Text that is not of its type is passed on as it is, so that the full schema says what is wrong with it. */
async function readOneValue(flag: string, schema: PortableSchema, text: string): Promise<unknown> {
  const json = parseJson(text);
  if (isFileSchema(schema)) {
    if (isFile(json)) return json;
    const content_base64 = (await readInput(flag, text)).toString("base64");
    return { filename: text === "-" ? "stdin" : basename(text), content_base64 };
  }
  const types = listBranches(schema).map(({ type }) => type);
  const isStructure = Array.isArray(json) ? types.includes("array") : isObject(json) && types.includes("object");
  if (types.includes("string")) return isStructure ? json : text;
  if (types.includes("boolean") && /^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  return json === undefined ? text : json;
}

/** The value of an argument, from the text of each use of its flag. */
export async function readValue(flag: string, schema: PortableSchema, texts: readonly string[]): Promise<unknown> {
  const [first = "", second] = texts;
  const branches = listBranches(schema);
  const items = branches.find(({ type }) => type === "array")?.items;
  if (!items && second !== undefined) throw new UsageError(`${flag} takes one value, and was given ${texts.length}.`);
  const mayBeSingle = second === undefined && branches.some(({ type }) => type !== "array");
  if (!items || mayBeSingle) return readOneValue(flag, schema, first);

  const values: unknown[] = [];
  for (const text of texts) {
    const json = parseJson(text);
    const isWholeList = Array.isArray(json) && (items.type !== "array" || json.every(Array.isArray));
    values.push(isWholeList ? json : [await readOneValue(flag, items, text)]);
  }
  return values.flat();
}

/** A JSON object, `@path` for a file that holds one, or `-` for stdin. */
export async function readArguments(flag: string, given: string): Promise<JsonObject> {
  let text = given;
  if (given === "-" || /^@./s.test(given)) {
    const bytes = await readInput(flag, given.replace(/^@/, ""));
    text = new TextDecoder().decode(bytes);
  }
  const json = parseJson(text);
  if (!isObject(json))
    throw new UsageError(`${flag} takes a JSON object in UTF-8, @path for a file of one, or - for stdin.`);
  return json;
}
