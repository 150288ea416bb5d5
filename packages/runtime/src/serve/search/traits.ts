import type { CatalogTool } from "../../definition/catalog.ts";
import { firstSentence } from "../summary.ts";
import { intents } from "./question.ts";
import type { Intent } from "./vocabulary.ts";
import { isPlural, stem, termsOf, wordsOf } from "./words.ts";

/** What ranking knows about a tool besides its words. */
export interface Traits {
  intents: ReadonlySet<Intent>;
  /** Whether a read gives a list. */
  isMany: boolean;
  /** The stems that say what the tool is about, once from its name and once from its summary. */
  subjects: string[][];
  isDeprecated: boolean;
}

const BY_METHOD = new Map<string, Intent[]>([
  ["DELETE", ["delete"]],
  ["PATCH", ["update"]],
  ["PUT", ["update"]],
]);

export function traitsOf({ name, description, route = "", danger }: CatalogTool): Traits {
  const [method = "", path = ""] = route.split(" ");
  const [named, summary] = [termsOf(name), termsOf(firstSentence(description))];
  const spoken = [...named, ...summary.slice(0, 1)].flatMap((term) => intents.get(term) ?? []);
  const last = wordsOf(path).at(-1) ?? "";
  const subjectOf = (terms: string[]): string[] => [...new Set(terms.filter((term) => !intents.has(term)))];
  return {
    intents: new Set(danger === "read" || method === "GET" ? ["read"] : [...spoken, ...(BY_METHOD.get(method) ?? [])]),
    isMany: [named[0], named.at(-1), summary[0]].includes(stem("list")) || (!/\}\/?$/.test(path) && isPlural(last)),
    subjects: [subjectOf(named), subjectOf(summary)].filter((terms) => terms.length),
    isDeprecated: /\bdeprecated\b/i.test(description),
  };
}
