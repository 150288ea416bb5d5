import { BUILT_IN_ARGUMENTS } from "@opmint/runtime/contract";
import type { ListedOperation } from "../document/types.ts";
import { fingerprint, groupBy } from "../util/values.ts";

const MAX_NAME = 64;
const HASH_LENGTH = 4;
/** Clients put the server's name before a tool's, at the longest as `mcp__server__tool`, and the limit covers it all. */
const CLIENT_PREFIX_LENGTH = "mcp____".length;
const MIN_DRAFTED_NAME_LIMIT = 32;
const METHOD_SUFFIX = /_(?:get|post|put|patch|delete|head|options)$/;

const RESERVED_ARGUMENTS: ReadonlySet<string> = new Set([...BUILT_IN_ARGUMENTS, "__proto__"]);

/** Some APIs tell filters apart by an operator alone, as in `Due<` and `Due>`. */
const OPERATORS = new Map(Object.entries({ "<": "lt", "<=": "lte", ">": "gt", ">=": "gte", "!": "not", "!=": "not" }));

const PRINTABLE_ASCII = /^[ -~]+$/;
/** A path whose segments are lower-case words or whole variables loses nothing in snake case. */
const SIMPLE_PATH = /^\/$|^(\/([a-z\d]+|\{[\w-]+\}))+$/;

export interface NamedInput {
  in: string;
  name: string;
}

/** Turns `apiKey`, `api_key` and `API-Key` into `apikey`. */
export function foldName(name = ""): string {
  return splitWords(name).join("");
}

/** Splits at punctuation and where the case changes: `listHTTPUserIDs` gives `list`, `http`, `user` and `ids`. */
export function splitWords(text: string): string[] {
  const spaced = text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .replace(/([A-Z])([A-Z](?!s(?![a-z]))[a-z])/g, "$1 $2");
  return spaced.toLowerCase().match(/[a-z\d]+/g) ?? [];
}

export function snakeCase(text: string): string {
  return splitWords(text).join("_");
}

/** Names the tools whose entries give no name. Released servers rely on these names, so they must never change. */
export function nameTools(operations: readonly ListedOperation[]): Map<ListedOperation, string> {
  const proposals = new Map(operations.map((operation) => [operation, proposeToolName(operation, MAX_NAME)]));
  return resolveClashes(proposals, new Set(), formatRoute, ({ key }) => key);
}

/** Gives the names that a draft writes down: unique, not taken, and short enough for a client's prefix. */
export function draftToolNames(
  operations: readonly ListedOperation[],
  taken: ReadonlySet<string>,
  serverName: string,
): Map<ListedOperation, string> {
  const limit = Math.max(MAX_NAME - CLIENT_PREFIX_LENGTH - serverName.length, MIN_DRAFTED_NAME_LIMIT);
  const byShortName = groupBy(operations, (operation) => snakeCase(dropRepeatedRoute(operation)));
  const proposals = new Map<ListedOperation, string>();
  for (const operation of operations) {
    const shortId = dropRepeatedRoute(operation);
    const shortName = snakeCase(shortId);
    // Where two functions share a name, the route tells them apart better than a hash does.
    const isFree = byShortName.get(shortName)?.length === 1 && !taken.has(shortName);
    proposals.set(operation, proposeToolName(isFree ? { ...operation, operationId: shortId } : operation, limit));
  }
  return resolveClashes(proposals, taken, formatRoute, ({ key }) => key, limit);
}

/** FastAPI appends the path and method to a function's name: `read_item_items__id__get` gives `read_item`. */
export function dropRepeatedRoute({ operationId = "", path }: ListedOperation): string {
  const withoutMethod = operationId.replace(METHOD_SUFFIX, "");
  const route = path.replace(/\W/g, "_");
  if (withoutMethod === operationId || !withoutMethod.endsWith(route)) return operationId;
  // The document may leave the routes' common prefix to its server URL.
  const name = withoutMethod.slice(0, -route.length).replace(/_api_v\d+$/, "");
  // In `list_items_get`, the path's word is the verb's object.
  const standsAlone = name.includes("_") || path === "/" || splitWords(path).includes(name);
  return name && standsAlone ? name : operationId;
}

function formatRoute({ method, path }: ListedOperation): string {
  return `${method} ${path}`;
}

/** A name that loses part of the id or path gets its hash at once, so that a later clash cannot change it. */
function proposeToolName(operation: ListedOperation, limit: number): string {
  const { operationId = "", method, path } = operation;
  const verb = /^[a-z]/.test(snakeCase(method)) ? snakeCase(method) : "call";
  const nameFromId = snakeCase(operationId).replace(/^(?=\d)/, `${verb}_`);
  if (nameFromId) {
    const isLossless = nameFromId.length <= limit && PRINTABLE_ASCII.test(operationId);
    return isLossless ? nameFromId : appendHash(nameFromId, operationId, limit);
  }
  const pathWords = snakeCase(path.replaceAll("{", " by ")) || "root";
  const nameFromPath = `${verb}_${pathWords}`;
  const isLossless = nameFromPath.length <= limit && SIMPLE_PATH.test(path);
  return isLossless ? nameFromPath : appendHash(nameFromPath, formatRoute(operation), limit);
}

/** Says why a name cannot be an argument's, or gives undefined if it can. */
export function findArgumentNameFault(name: string): string | undefined {
  if (RESERVED_ARGUMENTS.has(name)) return `\`${name}\` is reserved and cannot name an argument`;
  if (!/^[\w.-]{1,64}$/.test(name)) return "an argument's name takes 1 to 64 of A-Z, a-z, 0-9, _, . and -";
  return undefined;
}

/** Gives each input of a request a legal argument name that is unique within the tool. */
export function nameArguments<Input extends NamedInput>(inputs: readonly Input[]): Map<Input, string> {
  const inputsByName = groupBy(inputs, ({ name }) => toLegalName(name));
  const proposals = new Map<Input, string>();
  for (const input of inputs) {
    const namesakes = inputsByName.get(toLegalName(input.name)) ?? [];
    proposals.set(
      input,
      proposeArgumentName(
        input,
        namesakes.filter((other) => other !== input),
      ),
    );
  }
  return resolveClashes(proposals, RESERVED_ARGUMENTS, identifyInput, ({ name }) => name);
}

function identifyInput(input: NamedInput): string {
  return `${input.in} ${input.name}`;
}

function toLegalName(name: string): string {
  return name.replace(/^[^\w.-]+|[^\w.-]+$/g, "").replace(/[^\w.-]+/g, "_");
}

/** `namesakes` are the other inputs with the same legal name. */
function proposeArgumentName(input: NamedInput, namesakes: NamedInput[]): string {
  let name = toLegalName(input.name);
  if (!name) return appendHash(input.in, identifyInput(input));

  // A body's property keeps its name, and a parameter gives way: `id` and `path_id`.
  const givesWay = input.in !== "body" && namesakes.some((other) => other.in !== input.in);
  if (givesWay || RESERVED_ARGUMENTS.has(name)) name = `${input.in}_${name}`;

  const operator = OPERATORS.get(/[<>!]=?$/.exec(input.name)?.[0] ?? "");
  if (operator && namesakes.length > 0) name = `${name}_${operator}`;

  return name.length > MAX_NAME ? appendHash(name, identifyInput(input)) : name;
}

/**
 * Appends a hash to each name that is taken or proposed twice, so that no name depends on the order of the items.
 * Of several that clash, one whose original name needed no change keeps it.
 */
function resolveClashes<Item>(
  proposals: Map<Item, string>,
  taken: ReadonlySet<string>,
  identify: (item: Item) => string,
  getOriginalName: (item: Item) => string,
  limit = MAX_NAME,
): Map<Item, string> {
  const itemsByName = groupBy(proposals.keys(), (item) => proposals.get(item));
  const used = new Set([...taken, ...proposals.values()]);
  const names = new Map<Item, string>();
  for (const [item, proposed] of proposals) {
    const claimants = itemsByName.get(proposed) ?? [];
    const winner = claimants.length === 1 ? item : claimants.find((other) => getOriginalName(other) === proposed);
    if (winner === item && !taken.has(proposed)) {
      names.set(item, proposed);
      continue;
    }
    let hashLength = HASH_LENGTH;
    while (used.has(appendHash(proposed, identify(item), limit, hashLength))) hashLength++;
    const name = appendHash(proposed, identify(item), limit, hashLength);
    used.add(name);
    names.set(item, name);
  }
  return names;
}

function appendHash(name: string, identity: string, limit = MAX_NAME, hashLength = HASH_LENGTH): string {
  const room = limit - hashLength - 1;
  return `${dropMiddle(name, room)}_${fingerprint(identity, hashLength)}`;
}

/** Shortens a name to its first word and its end, which say the most. */
function dropMiddle(name: string, length: number): string {
  if (name.length <= length) return name;
  const firstWord = name.slice(0, 16).replace(/(?<=.)_.*/, "");
  const end = name.slice(firstWord.length - length);
  // The word that the cut split is dropped. If it is long, one character is, to make room for the underscore.
  return `${firstWord}_${end.replace(/^[^_]{0,16}_|^./, "")}`;
}
