import type { CatalogTool } from "../contract/catalog.ts";
import { firstSentence } from "./summary.ts";
import type { Intent } from "./vocabulary.ts";
import { extractTerms, isPlural, splitWords } from "./words.ts";

/** What ranking knows about a tool besides its words. */
export interface Traits {
  intents: ReadonlySet<Intent>;
  givesList: boolean;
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

const intentsByVerb = new Map<string, Intent[]>();
for (const [intent, verbs] of NAMING_VERBS) {
  for (const verb of extractTerms(verbs)) intentsByVerb.set(verb, [...(intentsByVerb.get(verb) ?? []), intent]);
}

const INTENTS_BY_METHOD = new Map<string, Intent[]>([
  ["DELETE", ["delete"]],
  ["PATCH", ["update"]],
  ["PUT", ["update"]],
]);

const OWN_USER = [extractTerms("current user"), extractTerms("authenticated user")].map((terms) => terms.join(" "));

function extractSubject(terms: readonly string[]): string[] {
  const nouns = terms.filter((term) => !intentsByVerb.has(term)).join(" ");
  // That a thing is one's own goes without saying, unless one's own user is the thing.
  const rest = OWN_USER.reduce((text, phrase) => text.replace(phrase, ""), nouns).trim() || nouns;
  return [...new Set(rest.split(" ").filter(Boolean))];
}

export function readTraits({ name, description, route = "", danger }: CatalogTool): Traits {
  const [method = "", path = ""] = route.split(" ");
  const nameTerms = extractTerms(name);
  const summary = extractTerms(firstSentence(description));
  const statedIntents = [...nameTerms, ...summary.slice(0, 1)].flatMap((term) => intentsByVerb.get(term) ?? []);
  const endsInParameter = /\}\/?$/.test(path);
  const isCollection = !endsInParameter && isPlural(splitWords(path).at(-1) ?? "");
  const methodIntents = INTENTS_BY_METHOD.get(method) ?? [];
  // Many APIs read with POST, and a cautious overlay labels that a write.
  const isRead = danger === "read" || method === "GET" || (method === "POST" && statedIntents[0] === "read");
  return {
    intents: new Set(isRead ? ["read"] : [...statedIntents, ...methodIntents]),
    givesList: [...nameTerms, summary[0]].includes("list") || isCollection,
    subjects: [extractSubject(nameTerms), extractSubject(summary)].filter((terms) => terms.length),
    isDeprecated: /\bdeprecated\b/i.test(`${name.replaceAll("_", " ")} ${description.slice(0, 200)}`),
  };
}
