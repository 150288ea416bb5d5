import MiniSearch from "minisearch";
import type { CatalogTool } from "../../definition/catalog.ts";
import { ownArguments } from "../signature.ts";
import { firstSentence } from "../summary.ts";
import { type Concept, type Question, understand } from "./question.ts";
import { type Traits, traitsOf } from "./traits.ts";
import { termsOf } from "./words.ts";

/** The tools that match, best first. */
export type Search = (query: string) => CatalogTool[];

const BOOST = { name: 3, summary: 2.5, path: 1.5, keywords: 1.5, details: 0.7, inputs: 0.5 };

function documentOf(tool: CatalogTool): Record<keyof typeof BOOST, string> {
  const summary = firstSentence(tool.description);
  const inputs = ownArguments(tool.inputSchema).flatMap(({ name, schema }) => [name, ...(schema.enum ?? [])]);
  return {
    name: tool.name,
    summary,
    path: tool.route?.replace(/^\S+|\{[^}]*\}/g, " ") ?? "",
    keywords: `${tool.toolset} ${tool.keywords ?? ""}`,
    details: tool.description.slice(summary.length),
    inputs: inputs.join(" "),
  };
}

function fit({ intent, wantsMany, concepts }: Question, traits: Traits): number {
  const isAsked = (term: string): boolean => concepts.some(({ terms }) => terms.has(term));
  const coverage = Math.max(0, ...traits.subjects.map((terms) => terms.filter(isAsked).length / terms.length));
  const byIntent = !intent ? 1 : traits.intents.has(intent) ? 1.6 : traits.intents.size ? 0.8 : 1;
  const byNumber = traits.intents.has("read") && traits.isMany === wantsMany ? 1.1 : 1;
  return (1 + coverage) * byIntent * byNumber * (traits.isDeprecated ? 0.9 : 1);
}

export function createSearch(tools: readonly CatalogTool[]): Search {
  const traits = tools.map(traitsOf);
  const index = new MiniSearch({
    fields: Object.keys(BOOST),
    tokenize: termsOf,
    searchOptions: { boost: BOOST, tokenize: (term) => [term] },
  });
  index.addAll(tools.map((tool, id) => ({ id, ...documentOf(tool) })));

  /** A concept counts once for a tool, however many of its terms the tool has. */
  function match({ terms, unknown }: Concept): Map<number, number> {
    const best = new Map<number, number>();
    for (const [term, weight] of terms) {
      let found = index.search(term);
      if (!found.length && unknown && unknown.length > 3) found = index.search(term, { fuzzy: 0.2, prefix: true });
      for (const { id, score } of found) best.set(id, Math.max(best.get(id) ?? 0, score * weight));
    }
    return best;
  }

  return (query) => {
    const question = understand(query);
    const scores = new Map<number, number>();
    for (const concept of question.concepts) {
      for (const [id, score] of match(concept)) scores.set(id, (scores.get(id) ?? 0) + score);
    }
    const exact = query.trim().replaceAll("-", "_");
    return tools
      .map((tool, id) => ({
        tool,
        score: tool.name === exact ? Infinity : (scores.get(id) ?? 0) * (traits[id] ? fit(question, traits[id]) : 1),
      }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ tool }) => tool);
  };
}
