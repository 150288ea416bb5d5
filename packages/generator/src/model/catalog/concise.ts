// Takes out of a document's argument descriptions what costs tokens in every tool list and tells a model nothing.
import type { PortableSchema } from "@opmint/runtime/contract";
import { compact } from "../../util/json.ts";
import { splitWords } from "../names.ts";

const FILLER = ["a", "an", "the", "of"];
/** On its own, such a name does not say what it belongs to, so "id of the comment" adds something. */
const VAGUE_WORDS = new Set([
  ...["id", "ids", "uid", "uuid", "guid", "key", "name", "slug", "index", "number", "code"],
  ...["type", "kind", "value", "version", "path", "url"],
]);
/** Digits, punctuation and other scripts may all carry meaning. */
const PLAIN_PHRASE = /^[a-z_ ]+\.?$/i;
const WEB_LINK = /\[([^[\]]+)\]\(https?:\/\/[^\s()]+\)/g;

/** Whether a text only says the name again, at most with words from the names around it, as "owner of the repo" does. */
function restatesName(text: string, name: string, nearbyWords: readonly string[]): boolean {
  if (!PLAIN_PHRASE.test(text)) return false;
  const words = splitWords(text).filter((word) => !FILLER.includes(word));
  const nameWords = splitWords(name);
  const added = words.filter((word) => !nameWords.includes(word));
  if (added.length === 0) return true;

  const startsWithName = nameWords.length > 0 && nameWords.every((word, index) => words[index] === word);
  if (!startsWithName || nameWords.every((word) => VAGUE_WORDS.has(word))) return false;
  return added.every((word) => nearbyWords.includes(word) && !VAGUE_WORDS.has(word));
}

/**
 * Drops each description that restates its name, and keeps only the text of a link. `nearbyWords` are those in the
 * names of the tool and its arguments.
 */
export function makeConcise(schema: PortableSchema, name: string, nearbyWords: readonly string[]): PortableSchema {
  const { description, properties, items, anyOf } = schema;
  const text = description?.replace(WEB_LINK, "$1");
  const fields = Object.entries(properties ?? {}).map(([key, field]) => [key, makeConcise(field, key, [])]);
  return compact({
    ...schema,
    description: text && !restatesName(text, name, nearbyWords) ? text : undefined,
    properties: properties && Object.fromEntries(fields),
    items: items && makeConcise(items, name, nearbyWords),
    anyOf: anyOf?.map((form) => makeConcise(form, name, nearbyWords)),
  });
}
