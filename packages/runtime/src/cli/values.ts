import { readFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { buffer } from "node:stream/consumers";
import { isFile } from "../call/request/files.ts";
import { isFileSchema, type PortableSchema } from "../contract/catalog.ts";
import { PathFile, parsePathFile } from "../contract/path-file.ts";
import type { FileInput } from "../contract/schemas.ts";
import { findFile } from "../host/node/files.ts";
import { isObject, type JsonObject, parseJson } from "../util/json.ts";
import { getErrorCode, UsageError } from "./exit.ts";

const MAX_HELD_BYTES = 2 ** 20;

const listBranches = (schema: PortableSchema): PortableSchema[] => schema.anyOf?.flatMap(listBranches) ?? [schema];

export { isFileSchema };

async function readInput(flag: string, path: string): Promise<Buffer> {
  if (path === "-" && process.stdin.readableEnded) throw new UsageError(`${flag}: only one flag can read stdin.`);
  const reading = path === "-" ? buffer(process.stdin) : readFile(path);
  return reading.catch((error: unknown) => {
    throw new UsageError(`${flag}: cannot read ${JSON.stringify(path)} (${getErrorCode(error)}).`);
  });
}

/** A large file is streamed. Any other is read now, since a pipe or a file of the kernel's has no size to go by. */
async function readFileArgument(flag: string, path: string): Promise<FileInput> {
  const place = { real: path, existingFolder: dirname(path), shown: path };
  const stored = path === "-" ? undefined : await findFile(place).catch(() => undefined);
  if (stored && stored.size > MAX_HELD_BYTES) {
    const file = new PathFile(path);
    file.attach(stored);
    return file;
  }
  const content_base64 = (await readInput(flag, path)).toString("base64");
  return { filename: path === "-" ? "stdin" : basename(path), content_base64 };
}

/** Text that is not of its type is passed on as it is, so that the full schema says what is wrong with it. */
async function readOneValue(flag: string, schema: PortableSchema, text: string): Promise<unknown> {
  const json = parseJson(text);
  if (isFileSchema(schema)) return isFile(json) || parsePathFile(json) ? json : readFileArgument(flag, text);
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
  if (!isObject(json)) {
    throw new UsageError(`${flag} takes a JSON object in UTF-8, @path for a file of one, or - for stdin.`);
  }
  return json;
}
