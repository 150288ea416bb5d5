// Guesses how a question should begin, and where to read what a write acts on.

import { DANGER_RULES } from "@opmint/runtime/contract";
import type { Context } from "../model/context.ts";
import { foldName, splitWords } from "../model/names.ts";
import { findListItems, listReplySchemas } from "../model/replies/schemas.ts";
import type { TargetEntry } from "../overlay/keys/target.ts";
import { listAlternatives, listProperties, soleObject } from "../schema/inspect.ts";
import type { NamedSchemas, Schema } from "../schema/types.ts";
import { compact } from "../util/json.ts";
import type { Guess } from "./entries.ts";
import { toPhrase } from "./words.ts";
import { formatField } from "./yaml.ts";

/** In order of preference. */
const NAME_FIELDS = "name title login username displayname fullname email subject label filename slug summary".split(
  " ",
);
const ID_FIELDS = ["id", "uuid", "uid", "key", "slug", "name"];
const LAST_VARIABLE = /\/\{([^{}]+)\}\/?$/;
const MAY_CREATE = /\b(creates?|adds?|upserts?|sets?|puts?|uploads?|stores?|writes?|saves?)\b/;
const CREATES_IF_MISSING = /(?:not|n't) (?:\w+ )?exist[^.]{0,60}creat|creat[^.]{0,60}(?:not|n't) (?:\w+ )?exist/i;
/** `Deletes a pet by ID.` A summary that says more than a verb and a noun cannot be followed by a name. */
const PLAIN_SUMMARY =
  /^(delete|remove|update|edit|replace|revoke|cancel|rename|archive|disable|enable)s? (?:(?:an?|the|one) )?(?:(?:existing|single|specific|specified) )?((?!all\b)[a-z]+(?: (?!by\b)[a-z]+)?)(?: by \w+)?\.?$/i;

function isScalar(schema: Schema, named: NamedSchemas): boolean {
  return listAlternatives(schema, named).some(
    ({ kind }) => kind === "string" || kind === "integer" || kind === "number",
  );
}

function findField(records: Schema[], wanted: string[], named: NamedSchemas): string | undefined {
  const properties = records.flatMap((record) => listProperties(record, named));
  const scalars = properties.filter(({ schema }) => isScalar(schema, named));
  return wanted.map((name) => scalars.find((property) => foldName(property.name) === name)?.name).find(Boolean);
}

/** Looks in the record, and then in an envelope such as `{ "data": … }`. */
function guessName(records: Schema[], named: NamedSchemas): TargetEntry["name"] {
  const own = findField(records, NAME_FIELDS, named);
  if (own) return [formatField([own])];
  const properties = records.flatMap((record) => listProperties(record, named));
  if (properties.length === 0) return ["name", "title"];
  const envelope = properties.find(
    ({ name }) => properties.length === 1 || /^(data|result|attributes|metadata)$/.test(name),
  );
  const inner = envelope && soleObject(envelope.schema, named) && findField([envelope.schema], NAME_FIELDS, named);
  return envelope && inner ? [formatField([envelope.name, inner])] : undefined;
}

/** A target's read gets the call's path values and nothing else. */
function needsOnlyPath({ endpoint }: Guess, { requests }: Context): boolean {
  return Object.entries(endpoint.request).every(([part, { schema, required }]) => {
    if (part === "path") return true;
    if (part === "body") return !required;
    return listProperties(schema, requests.named).every((property) => !property.required);
  });
}

function fromRecord(read: Guess | undefined, { replies: { named } }: Context): TargetEntry | undefined {
  if (!read) return undefined;
  // A download would be read whole for nothing, and a check that answers 204 or 404 describes no thing.
  const { replies } = read.endpoint;
  const mayBeJson = replies.some(({ status, contentType = "json" }) => status !== "204" && /json|\*/.test(contentType));
  if (!mayBeJson) return undefined;
  const roots = listReplySchemas(read.endpoint);
  const isList = roots.some((root) => listAlternatives(root, named).some(({ kind }) => kind === "array"));
  return isList ? undefined : compact({ from: read.operation.key, name: guessName(roots, named) });
}

function fromList(read: Guess | undefined, match: string, { replies: { named } }: Context): TargetEntry | undefined {
  if (!read) return undefined;
  const items = findListItems(listReplySchemas(read.endpoint), named);
  // `petId` is the item's `petId`, or else its `id`.
  const lastWord = splitWords(match)
    .filter((word) => ID_FIELDS.includes(word))
    .slice(-1);
  const field = findField(items, [foldName(match), ...lastWord], named);
  if (!field) return undefined;
  const by = field === match ? undefined : [field];
  return compact({ from: read.operation.key, match, by, name: guessName(items, named) });
}

function findTarget(path: string, reads: Map<string, Guess>, context: Context): TargetEntry | undefined {
  const own = fromRecord(reads.get(path), context);
  const variable = LAST_VARIABLE.exec(path)?.[1];
  if (own || !variable) return own;
  const listPath = path.replace(LAST_VARIABLE, "");
  return fromList(reads.get(listPath) ?? reads.get(`${listPath}/`), variable, context);
}

/** A PUT, or a POST to a thing's own path, may be how that thing is made. */
function mayCreate({ operation, endpoint }: Guess): boolean {
  if (operation.method === "DELETE" || operation.method === "PATCH") return false;
  if (endpoint.replies.some(({ status }) => status === "201")) return true;
  if (CREATES_IF_MISSING.test(operation.description ?? "")) return true;
  return MAY_CREATE.test(toPhrase(`${operation.operationId ?? ""} ${operation.summary ?? ""}`));
}

function guessAction({ operation: { summary = "", method, path } }: Guess): string | undefined {
  const [, verb, noun] = PLAIN_SUMMARY.exec(summary.trim()) ?? [];
  if (verb && noun) return `${verb.charAt(0).toUpperCase()}${verb.slice(1).toLowerCase()} the ${noun}`;
  const collection = /\/([a-z_-]+)\/\{[^{}]+\}\/?$/i.exec(path)?.[1];
  if (method !== "DELETE" || summary || !collection) return undefined;
  const singular = toPhrase(collection)
    .replace(/ies$/, "y")
    .replace(/(ss|ch|sh|x)es$|(?<![su])s$/, "$1");
  return `Delete the ${singular}`;
}

function guessKeys(guess: Guess, reads: Map<string, Guess>, context: Context): Partial<Guess["entry"]> {
  const { method, path } = guess.operation;
  const isOnItem = LAST_VARIABLE.test(path);
  // Such a POST adds to a collection, which is not its target.
  const target = method === "POST" && !isOnItem ? undefined : findTarget(path, reads, context);
  if (target) {
    const creates = mayCreate(guess) || undefined;
    return compact({ action: isOnItem ? guessAction(guess) : undefined, target: compact({ ...target, creates }) });
  }
  // `/pets/{id}/archive` acts on the pet.
  const parent = /^(.*\})\/[^/{}]+\/?$/.exec(path)?.[1];
  if (!parent || !DANGER_RULES[guess.entry.danger].needsConsent) return {};
  const owner = findTarget(parent, reads, context);
  const creates = (method !== "DELETE" && CREATES_IF_MISSING.test(guess.operation.description ?? "")) || undefined;
  return compact({ target: owner && compact({ ...owner, creates }) });
}

/** Adds `action` and `target` to each write whose path has a GET among the guesses, or whose list has. */
export function addTargets(guesses: Guess[], context: Context): Guess[] {
  const gets = guesses.filter(({ operation, entry }) => operation.method === "GET" && entry.danger === "read");
  const usable = gets.filter((guess) => needsOnlyPath(guess, context));
  const reads = new Map(usable.map((guess) => [guess.operation.path, guess]));
  return guesses.map((guess) => {
    if (guess.entry.danger === "read") return guess;
    return { ...guess, entry: { ...guess.entry, ...guessKeys(guess, reads, context) } };
  });
}
