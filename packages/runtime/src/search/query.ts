import { IDIOMS, type Intent, SYNONYMS, VERBS } from "./vocabulary.ts";
import { FILLERS, isPlural, splitWords, stem } from "./words.ts";

/** One thing that a query says. */
export interface Concept {
  /** Each stem that may stand for it, and how well. */
  terms: Map<string, number>;
  /** How much it counts in the query. */
  weight: number;
  /** The stem of a word that the vocabulary does not know, so that it may be mistyped. */
  unknown?: string | undefined;
}

export interface Query {
  concepts: Concept[];
  /** Empty where the verb is none of the plain ones. */
  intents: readonly Intent[];
  /** It begins with a verb and its object, so it likely asks for a write. */
  isCommand: boolean;
  wantsMany: boolean;
  /** It begins with the verb "list". */
  asksForList: boolean;
}

const SYNONYM_CLOSENESS = 0.7;
const MAX_QUERY_LENGTH = 400;
const MAX_PHRASE_WORDS = 3;
const PARTICLES = new Set("up down on off out over away back in".split(" "));
const PREPOSITIONS = new Set("to of in on for from with into inside at".split(" "));
const DETERMINERS = new Set("a an the my our this that these one some all someone somebody something".split(" "));
/** Which of these an API happens to use says nothing about a tool. */
const PLAINEST_VERBS = new Set(
  "get show see view fetch tell give make put add create edit change modify update remove delete".split(" "),
);
const QUESTION =
  /^(?!how (do|can|to|would|should)\b)(what|which|who|whose|when|where|why|how|is|are|am|was|were|does|did|do|has|have)\b/;
const INTENTS: readonly Intent[] = ["read", "create", "update", "delete"];

/** Tools are found by "my" and "me", but in a query an idiom speaks for them. */
const isFiller = (word: string): boolean => FILLERS.has(word) || word === "my" || word === "me";

const stemPhrase = (phrase: string): string => splitWords(phrase).map(stem).join(" ");

function groupByPhrase<Value>(entries: [phrase: string, value: Value][]): ReadonlyMap<string, readonly Value[]> {
  const table = new Map<string, Value[]>();
  for (const [phrase, value] of entries) {
    const key = stemPhrase(phrase);
    const values = table.get(key) ?? [];
    table.set(key, [...values, value]);
  }
  return table;
}

const intentsByVerb = groupByPhrase(
  INTENTS.flatMap((intent) => VERBS[intent].map((verb): [string, Intent] => [verb, intent])),
);

const synonyms = groupByPhrase(
  SYNONYMS.flatMap((row) => row.map((phrase): [string, readonly string[]] => [phrase, row])),
);

const isKnown = (phrase: string): boolean => synonyms.has(stemPhrase(phrase)) || intentsByVerb.has(stemPhrase(phrase));

/** "turn the light off" becomes "turn off the light". */
function moveParticleToVerb(words: string[]): string[] {
  const start = words.findIndex((word) => !FILLERS.has(word));
  const place = words.findIndex(
    (word, index) => index > start && PARTICLES.has(word) && isKnown(`${words[start]} ${word}`),
  );
  // Before a noun, "in" and "on" are prepositions.
  if (place < 0 || (PREPOSITIONS.has(words[place] ?? "") && place < words.length - 1)) return words;
  return words.toSpliced(place, 1).toSpliced(start + 1, 0, ...words.slice(place, place + 1));
}

/** Splits words into the longest phrases that the vocabulary knows, and single words. */
function splitPhrases(words: readonly string[]): string[] {
  const phrases: string[] = [];
  for (let start = 0; start < words.length; ) {
    let length = Math.min(MAX_PHRASE_WORDS, words.length - start);
    while (length > 1 && !isKnown(words.slice(start, start + length).join(" "))) length--;
    phrases.push(words.slice(start, start + length).join(" "));
    start += length;
  }
  return phrases;
}

const weighTerms = (words: readonly string[], weight: number): [string, number][] =>
  words.map((word) => [stem(word), weight]);

function toConcept(phrase: string, weight: number): Concept {
  const alike = (synonyms.get(stemPhrase(phrase)) ?? []).flat().filter((other) => !other.includes(" "));
  // "rescan" is "scan" again.
  const repeated = /^re(\w{4,})$/.exec(phrase)?.slice(1) ?? [];
  const words = phrase.split(" ").filter((word) => !FILLERS.has(word));
  const own = weighTerms(words, phrase.includes(" ") ? SYNONYM_CLOSENESS : 1);
  const terms = new Map([...weighTerms([...alike, ...repeated], SYNONYM_CLOSENESS), ...own]);
  return { terms, weight, unknown: isKnown(phrase) ? undefined : stem(phrase) };
}

/** Two words may be one in the API, or only their initials: "health check" is `healthcheck`, "not read" is `unread`. */
function joinNeighbours(phrases: readonly string[]): Concept[] {
  return phrases.slice(1).flatMap((second, index) => {
    const first = phrases[index] ?? "";
    if (isFiller(second) || (isFiller(first) && first !== "not")) return [];
    if (first === "not") return [{ terms: new Map(weighTerms([`un${second}`], 1)), weight: 1 }];
    const initials = `${first[0]}${second[0]}`;
    const forms = [first + second];
    // Initials with a vowel are too often a word of their own.
    if (!/[aeiou]/.test(initials)) forms.push(initials);
    return [{ terms: new Map(weighTerms(forms, 1)), weight: 1 }];
  });
}

function findIdioms(text: string): Concept[] {
  return IDIOMS.filter(([asked]) => asked.test(text)).map(([, words, weight]) => ({
    terms: new Map(weighTerms(words.split(" "), 1)),
    weight,
  }));
}

function guessIntents(text: string, [first = "", second = ""]: readonly string[]): readonly Intent[] {
  if (QUESTION.test(text) || /^who ?am ?i\b/.test(text)) return ["read"];
  if (/\b(a|an|another) new\b/.test(text) && intentsByVerb.get(stemPhrase(first))?.includes("create")) {
    return ["create"];
  }
  if (/^(stop|quit)$/.test(first) && second.endsWith("ing")) return ["delete"];
  // "files" and "issues" name things, though their stems are verbs.
  if (isPlural(first)) return ["read"];
  return intentsByVerb.get(stemPhrase(first)) ?? [];
}

/** What the intent already says counts for less as a word. */
function weighPhrase(phrase: string, isVerb: boolean, intents: readonly Intent[]): number {
  if (isVerb) return PLAINEST_VERBS.has(phrase) ? 0.1 : 0.6;
  if (phrase === "new" && intents.includes("create")) return 0.1;
  return /^(all|every)$/.test(phrase) ? 0.3 : 1;
}

export function parseQuery(query: string): Query {
  const words = moveParticleToVerb(splitWords(query.slice(0, MAX_QUERY_LENGTH)));
  const text = words.join(" ");
  const all = splitPhrases(words);
  const phrases = all.filter((phrase) => !isFiller(phrase));
  const intents = guessIntents(text, phrases);
  const [first = ""] = phrases;
  const startsWithVerb = intents.length > 0 && !QUESTION.test(text) && !isPlural(first);
  const verb = startsWithVerb ? first : undefined;
  const afterFirst = all[all.indexOf(first) + 1] ?? "";
  return {
    concepts: [
      ...[...new Set(phrases)].map((phrase) => toConcept(phrase, weighPhrase(phrase, phrase === verb, intents))),
      ...joinNeighbours(all),
      ...findIdioms(text),
    ],
    intents,
    isCommand: DETERMINERS.has(afterFirst),
    asksForList: verb === "list",
    wantsMany: /\b(list|all|every)\b|^(who|which)\b(?! am)/.test(text) || phrases.some(isPlural),
  };
}
