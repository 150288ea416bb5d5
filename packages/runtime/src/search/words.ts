import { LRUCache } from "lru-cache";
import { stemmer } from "stemmer";
import { SHORT_FORMS } from "./vocabulary.ts";

/** Lower-case words without accents. `getHTTPLogs`, `get_http_logs` and `get HTTP logs` give the same three. */
export function splitWords(text: string): string[] {
  return (
    text
      .normalize("NFKD")
      .replace(/(?<=\p{Script=Latin})\p{M}+|['’]s\b|['’]/gu, "")
      .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu}{2})(?=\p{Lu}\p{Ll}{2})/gu, " ")
      .toLowerCase()
      // Chinese and Japanese put no spaces between words, so each character stands for itself.
      .match(/[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]|(?:(?!\p{Script=Han})[\p{L}\p{M}\p{N}])+/gu) ?? []
  );
}

/** The stemmer takes the `s` of these for a plural's, and so parts them from their plurals. */
const ES_PLURAL = /^(statu|alia|bu|viru|campu)ses$/;

const shortForms = new Map(
  SHORT_FORMS.flatMap(([whole = "", ...short]) => short.map((form) => [stemmer(form), stemmer(whole)])),
);

/** A large API repeats a few thousand words, and stemming them anew is most of the cost of its index. */
const stems = new LRUCache<string, string>({
  max: 10_000,
  memoMethod: (word) => stemmer(word.replace(ES_PLURAL, "$1s")),
});

/** A word's stem, which its short forms share. */
export function stem(word: string): string {
  const stemmed = stems.memo(word);
  return shortForms.get(stemmed) ?? stemmed;
}

export const isPlural = (word: string): boolean => /[^sui]s$/.test(word) && word.length > 3;

export const FILLERS: ReadonlySet<string> = new Set(
  `a an the this that these those it its them they their there here i mine we us our you your he she his her him
  is are was were be been being am do does did done have has had having can could should would will shall may might must
  to of in on at by for from with without into onto as and or but so if then than also just only not no dont
  what which who whom whose when where why how whether please want wanna need like let lets help some any one each
  something anything someone somebody thing things stuff about up out off over again very really right now much else other another
  many way able given specific specified particular certain via using`.split(/\s+/),
);

/** The stems that carry meaning. */
export const extractTerms = (text: string): string[] =>
  splitWords(text)
    .filter((word) => !FILLERS.has(word))
    .map(stem);
