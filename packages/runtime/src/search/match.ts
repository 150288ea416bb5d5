import MiniSearch, { type SearchResult } from "minisearch";
import type { CatalogTool, PortableSchema } from "../contract/catalog.ts";
import { own } from "../util/paths.ts";
import type { Concept } from "./query.ts";
import { ownArguments } from "./signature.ts";
import { firstSentence } from "./summary.ts";
import { extractTerms } from "./words.ts";

/** How much a word says about a tool, by where it stands. */
const BOOSTS = {
  name: 1,
  summary: 1,
  path: 0.9,
  keywords: 0.8,
  details: 0.5,
  initials: 0.45,
  inputs: 0.4,
  notes: 0.15,
};
const FURTHER_PLACE = 0.15;
/** BM25 favours short texts too much to lead: the shortest of a dozen similar tools is seldom the one that is meant. */
const BM25_EXPONENT = 0.1;
const PREFIX_CLOSENESS = 0.5;
const TYPO_CLOSENESS = 0.7;
const MIN_INEXACT_LENGTH = 4;
const MAX_NOTES_LENGTH = 1500;

function listNames({ properties = {}, items, enum: members = [] }: PortableSchema): string[] {
  const names = [...Object.keys(properties), ...members];
  if (items) names.push(...listNames(items));
  return names;
}

function toDocument(tool: CatalogTool, aboutToolset = ""): Record<keyof typeof BOOSTS, string> {
  const summary = firstSentence(tool.description);
  const inputs = ownArguments(tool.inputSchema);
  const letters = tool.name.split("_").map((word) => word.charAt(0));
  return {
    name: tool.name,
    summary,
    path: tool.route?.replace(/^\S+|\{[^}]*\}/g, " ") ?? "",
    keywords: `${tool.toolset} ${tool.keywords ?? ""}`,
    details: tool.description.slice(summary.length),
    // People shorten a term of two words to its initials.
    initials: letters
      .slice(1)
      .map((letter, index) => letters[index] + letter)
      .join(" "),
    inputs: inputs.flatMap(({ name, schema }) => [name, ...listNames(schema)]).join(" "),
    notes: [aboutToolset, ...inputs.map(({ schema }) => schema.description)].join(" ").slice(0, MAX_NOTES_LENGTH),
  };
}

/** The best place that a word stands in counts in full, and each further place a little. */
function measureStrength({ match }: SearchResult): number {
  const boosts = [...new Set(Object.values(match).flat())].map((field) => own(BOOSTS, field) ?? 0);
  const best = Math.max(...boosts);
  return best + FURTHER_PLACE * (sum(boosts) - best);
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Indexes the tools' words. The function that it gives scores one concept, by each tool's place in `tools`. */
export function indexTools(
  tools: readonly CatalogTool[],
  toolsets: Readonly<Record<string, string>>,
): (concept: Concept) => Map<number, number> {
  const fields = Object.keys(BOOSTS);
  const index = new MiniSearch({
    fields,
    tokenize: extractTerms,
    // A query's terms are stems already.
    searchOptions: { tokenize: (term) => [term], fields: fields.filter((field) => field !== "initials") },
  });
  index.addAll(tools.map((tool, id) => ({ id, ...toDocument(tool, own(toolsets, tool.toolset)) })));

  // Half goes by the term and half by the whole concept, so that a rare synonym does not outweigh the word itself.
  const halfRarity = (count: number): number => Math.sqrt(Math.log(1 + tools.length / (count + 1)));

  return ({ terms, weight, unknown = "" }) => {
    const scores = new Map<number, number>();
    function addMatches(found: SearchResult[], closeness: number): void {
      const rarity = halfRarity(sum(found.map((result) => Math.min(1, measureStrength(result)))));
      for (const result of found) {
        const relevance = (result.score / (found[0]?.score ?? 1)) ** BM25_EXPONENT;
        const score = closeness * measureStrength(result) * rarity * relevance;
        // A concept counts once for a tool, however many of its terms the tool has.
        scores.set(result.id, Math.max(scores.get(result.id) ?? 0, score));
      }
    }
    for (const [term, closeness] of terms) {
      // Only a word as it was typed can be someone's initials; otherwise any two words would match any two others.
      addMatches(index.search(term, term === unknown ? { fields } : {}), closeness);
      if (closeness === 1 && term.length >= MIN_INEXACT_LENGTH) {
        addMatches(index.search(term, { prefix: true }), PREFIX_CLOSENESS);
      }
    }
    if (!scores.size && unknown.length >= MIN_INEXACT_LENGTH) {
      addMatches(index.search(unknown, { fuzzy: 0.25 }), TYPO_CLOSENESS);
    }

    const all = [...scores.values()];
    const rarity = halfRarity(sum(all) / Math.max(...all));
    return new Map([...scores].map(([id, score]) => [id, weight * score * rarity]));
  };
}
