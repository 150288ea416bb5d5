import type { CatalogTool } from "../contract/catalog.ts";
import { firstSentence } from "./summary.ts";
import type { Intent } from "./vocabulary.ts";
import { extractTerms, isPlural, splitWords } from "./words.ts";

/** What ranking knows about a tool besides its words. */
export interface Traits {
  intents: ReadonlySet<Intent>;
  /** Whether a read gives a list. */
  isMany: boolean;
  /** The stems that say what the tool is about, once from its name and once from its summary. */
  subjects: string[][];
  isDeprecated: boolean;
}

/** Fewer than people use, since in a name "issue", "file" and "run" are nouns. */
const NAMING_VERBS: readonly [Intent, string][] = [
  ["read", "get list show read fetch retrieve inspect describe find"],
  ["create", "create add new post register insert generate upload upsert put"],
  ["update", "update edit change modify set patch replace upsert put"],
  ["delete", "delete remove clear purge revoke prune destroy"],
];

const byVerb = new Map<string, Intent[]>();
for (const [intent, verbs] of NAMING_VERBS) {
  for (const verb of extractTerms(verbs)) byVerb.set(verb, [...(byVerb.get(verb) ?? []), intent]);
}

const BY_METHOD = new Map<string, Intent[]>([
  ["DELETE", ["delete"]],
  ["PATCH", ["update"]],
  ["PUT", ["update"]],
]);

const OWN_USER = [extractTerms("current user"), extractTerms("authenticated user")].map((terms) => terms.join(" "));

function subjectOf(terms: readonly string[]): string[] {
  const nouns = terms.filter((term) => !byVerb.has(term)).join(" ");
  // That a thing is one's own goes without saying, unless one's own user is the thing.
  const rest = OWN_USER.reduce((text, phrase) => text.replace(phrase, ""), nouns).trim() || nouns;
  return [...new Set(rest.split(" ").filter(Boolean))];
}

export function readTraits({ name, description, route = "", danger }: CatalogTool): Traits {
  const [method = "", path = ""] = route.split(" ");
  const [named, summary] = [extractTerms(name), extractTerms(firstSentence(description))];
  const spoken = [...named, ...summary.slice(0, 1)].flatMap((term) => byVerb.get(term) ?? []);
  const last = splitWords(path).at(-1) ?? "";
  // Many APIs read with POST, and a cautious overlay labels that a write.
  const isRead = danger === "read" || method === "GET" || (method === "POST" && spoken[0] === "read");
  return {
    intents: new Set(isRead ? ["read"] : [...spoken, ...(BY_METHOD.get(method) ?? [])]),
    isMany: [...named, summary[0]].includes("list") || (!/\}\/?$/.test(path) && isPlural(last)),
    subjects: [subjectOf(named), subjectOf(summary)].filter((terms) => terms.length),
    isDeprecated: /\bdeprecated\b/i.test(`${name.replaceAll("_", " ")} ${description.slice(0, 200)}`),
  };
}
