import { requireCached } from "./cache.mjs";

const { countTokens } = requireCached("gpt-tokenizer/encoding/o200k_base");

/** The tokens of a text, or of any other value as compact JSON. */
export function tokensOf(value) {
  return countTokens(typeof value === "string" ? value : JSON.stringify(value), { disallowedSpecial: new Set() });
}
