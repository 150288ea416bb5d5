import { BUILT_IN_ARGUMENTS } from "@opmint/runtime/contract";
import type { ListedOperation } from "../document/types.ts";
import { fingerprint, groupBy } from "../util/values.ts";

const MAX_NAME = 64;

/** In lower case, split at punctuation and where the case changes: `listHTTPUserIDs` is `list`, `http`, `user`, `ids`. */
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

/** Adds a mark made from `identity`. To leave room it keeps the first word and the end, which tell the most. */
function marked(name: string, identity: string, length = 4): string {
  const room = MAX_NAME - length - 1;
  const first = name.slice(0, 16).replace(/(?<=.)_.*/, "");
  const cut = name.length > room ? `${first}_${name.slice(first.length - room).replace(/^[^_]{0,16}_|^./, "")}` : name;
  return `${cut}_${fingerprint(identity, length)}`;
}

/** Marks each name that is wanted twice or is taken, so that none depends on the order. */
function settle<Item>(
  wishes: Map<Item, string>,
  identityOf: (item: Item) => string,
  keepsName: (item: Item, name: string) => boolean,
  taken: ReadonlySet<string>,
): Map<Item, string> {
  const groups = groupBy(wishes, ([, name]) => name);
  const used = new Set([...taken, ...wishes.values()]);
  return new Map(
    [...wishes].map(([item, wish]) => {
      const rivals = groups.get(wish) ?? [];
      const keeper = rivals.length === 1 ? item : rivals.find(([rival]) => keepsName(rival, wish))?.[0];
      if (keeper === item && !taken.has(wish)) return [item, wish];
      let length = 4;
      while (used.has(marked(wish, identityOf(item), length))) length++;
      const name = marked(wish, identityOf(item), length);
      used.add(name);
      return [item, name];
    }),
  );
}

const routeOf = ({ method, path }: ListedOperation): string => `${method} ${path}`;

/** A name that loses part of what tells the operation from others is marked at once, and not only when a rival appears. */
function wishedName(operation: ListedOperation): string {
  const { operationId = "", method, path } = operation;
  const verb = /^[a-z]/.test(snakeCase(method)) ? snakeCase(method) : "call";
  const fromId = snakeCase(operationId).replace(/^(?=\d)/, `${verb}_`);
  if (fromId) {
    const isFaithful = fromId.length <= MAX_NAME && /^[ -~]+$/.test(operationId);
    return isFaithful ? fromId : marked(fromId, operationId);
  }
  const fromPath = `${verb}_${snakeCase(path.replaceAll("{", " by ")) || "root"}`;
  const isFaithful = fromPath.length <= MAX_NAME && /^\/$|^(\/([a-z\d]+|\{[\w-]+\}))+$/.test(path);
  return isFaithful ? fromPath : marked(fromPath, routeOf(operation));
}

export function toolNames(
  operations: readonly ListedOperation[],
  taken: ReadonlySet<string> = new Set(),
): Map<ListedOperation, string> {
  const wishes = new Map(operations.map((operation) => [operation, wishedName(operation)]));
  return settle(wishes, routeOf, ({ key }, name) => key === name, taken);
}

const RESERVED_ARGUMENTS: ReadonlySet<string> = new Set([...BUILT_IN_ARGUMENTS, "__proto__"]);

export function argumentNameFault(name: string): string | undefined {
  if (RESERVED_ARGUMENTS.has(name)) return `\`${name}\` is reserved and cannot name an argument`;
  return /^[\w.-]{1,64}$/.test(name) ? undefined : "an argument's name takes 1 to 64 of A-Z, a-z, 0-9, _, . and -";
}

export interface NamedInput {
  in: string;
  name: string;
}

function legalName(name: string): string {
  return name.replace(/^[^\w.-]+|[^\w.-]+$/g, "").replace(/[^\w.-]+/g, "_");
}

/** Some APIs tell filters apart by an operator alone, as `Due<` and `Due>`. */
const OPERATORS = new Map(Object.entries({ "<": "lt", "<=": "lte", ">": "gt", ">=": "gte", "!": "not", "!=": "not" }));

export function argumentNames<Input extends NamedInput>(inputs: readonly Input[]): Map<Input, string> {
  const identityOf = (input: Input): string => `${input.in} ${input.name}`;
  const groups = groupBy(inputs, ({ name }) => legalName(name));
  const wishOf = (input: Input): string => {
    const name = legalName(input.name);
    if (!name) return marked(input.in, identityOf(input));
    const rivals = groups.get(name)?.filter((rival) => rival !== input) ?? [];
    const yields = input.in !== "body" && rivals.some((rival) => rival.in !== input.in);
    const operator = rivals.length > 0 && OPERATORS.get(/[<>!]=?$/.exec(input.name)?.[0] ?? "");
    const wish = [(yields || RESERVED_ARGUMENTS.has(name)) && input.in, name, operator].filter(Boolean).join("_");
    return wish.length > MAX_NAME ? marked(wish, identityOf(input)) : wish;
  };
  const wishes = new Map(inputs.map((input) => [input, wishOf(input)]));
  return settle(wishes, identityOf, (input, name) => input.name === name, RESERVED_ARGUMENTS);
}
