import { type Intent, SELF, SYNONYMS, VERBS } from "./vocabulary.ts";
import { FILLERS, isPlural, stem, termsOf, wordsOf } from "./words.ts";

/** One thing that a query says, with each stem that may stand for it and how well it does. */
export interface Concept {
  terms: Map<string, number>;
  /** The word as typed, where the vocabulary does not know it. */
  unknown?: string;
}

export interface Question {
  concepts: Concept[];
  intent: Intent | undefined;
  wantsMany: boolean;
}

const MAX_QUERY_LENGTH = 400;
const MAX_PHRASE_WORDS = 3;
const SYNONYM_WEIGHT = 0.6;
const PLAIN_VERB_WEIGHT = 0.4;

const keyOf = (phrase: string): string => wordsOf(phrase).map(stem).join(" ");

const INTENTS: readonly Intent[] = ["read", "create", "update", "delete"];

export const intents: ReadonlyMap<string, Intent> = new Map(
  INTENTS.flatMap((intent) => VERBS[intent].map((verb) => [keyOf(verb), intent] as const)),
);

const synonyms = new Map<string, string[]>();
for (const row of SYNONYMS) {
  const keys = row.map(keyOf);
  for (const key of keys)
    synonyms.set(key, [...(synonyms.get(key) ?? []), ...keys.filter((other) => !other.includes(" "))]);
}

const isKnown = (key: string): boolean => synonyms.has(key) || intents.has(key);

/** Splits words into the longest phrases that the vocabulary knows, and single words. */
function phrasesOf(words: readonly string[]): string[] {
  const phrases: string[] = [];
  for (let start = 0; start < words.length; ) {
    let length = Math.min(MAX_PHRASE_WORDS, words.length - start);
    while (length > 1 && !isKnown(keyOf(words.slice(start, start + length).join(" ")))) length--;
    phrases.push(words.slice(start, start + length).join(" "));
    start += length;
  }
  return phrases;
}

const weighted = (terms: readonly string[], weight: number): [string, number][] => terms.map((term) => [term, weight]);

function conceptOf(phrase: string, isVerb: boolean): Concept {
  const key = keyOf(phrase);
  const scale = isVerb ? PLAIN_VERB_WEIGHT : 1;
  const own = phrase.includes(" ") ? weighted(termsOf(phrase), SYNONYM_WEIGHT * scale) : weighted([key], scale);
  const terms = new Map([...weighted(synonyms.get(key) ?? [], SYNONYM_WEIGHT * scale), ...own]);
  return isKnown(key) ? { terms } : { terms, unknown: phrase };
}

function selfConcepts(text: string): Concept[] {
  const concept = (words: readonly string[], weight: number): Concept => ({
    terms: new Map(weighted(words.map(stem), weight)),
  });
  if (SELF.asked.test(text)) return [concept(SELF.words, 1), concept(SELF.nouns, 0.8)];
  return SELF.hinted.test(text) ? [concept(SELF.words, 0.35)] : [];
}

export function understand(query: string): Question {
  const words = wordsOf(query.slice(0, MAX_QUERY_LENGTH));
  const text = words.join(" ");
  const phrases = phrasesOf(words).filter((phrase) => !FILLERS.has(phrase));
  const asksHow = /^how (do|can|to|would|should)\b/.test(text);
  const isQuestion =
    !asksHow && /^(what|which|who|whose|when|where|why|how|is|are|am|was|were|does|did|do|has|have)\b/.test(text);
  const verb = isQuestion ? undefined : phrases.slice(0, 2).find((phrase) => intents.has(keyOf(phrase)));
  return {
    concepts: [...[...new Set(phrases)].map((phrase) => conceptOf(phrase, phrase === verb)), ...selfConcepts(text)],
    intent: isQuestion ? "read" : verb === undefined ? undefined : intents.get(keyOf(verb)),
    wantsMany: /\b(list|all|every)\b/.test(text) || phrases.some(isPlural),
  };
}
