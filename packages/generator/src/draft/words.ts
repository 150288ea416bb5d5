import { splitWords } from "../model/names.ts";

/** Turns `apiKey`, `api_key` and `API-Key` into `api key`, so that one pattern matches every spelling. */
export function toPhrase(name = ""): string {
  return splitWords(name).join(" ");
}

/** Turns patterns that are separated by white space into the source of one that matches any of them. */
export function toAlternation(patterns: string): string {
  return `(?:${patterns.trim().split(/\s+/).join("|")})`;
}

/** Builds a regular expression that finds any of these as a whole word. */
export function matchAnyWord(patterns: string): RegExp {
  return new RegExp(`\\b${toAlternation(patterns)}\\b`);
}
