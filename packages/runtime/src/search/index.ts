// Finds the tools that do what a few plain words ask for.
import type { CatalogTool } from "../contract/catalog.ts";
import { indexTools, sum } from "./match.ts";
import { parseQuery, type Query } from "./query.ts";
import { readTraits, type Traits } from "./traits.ts";

/** The tools that match, best first. */
export type Search = (query: string) => CatalogTool[];

/** Whether the tool does the kind of thing that is asked. A guess only reorders: no match is dropped for it. */
function weighIntent({ intents: wanted, isCommand }: Query, { intents }: Traits): number {
  if (wanted.length === 0) return weighUnknownIntent(isCommand, intents);
  if (wanted.some((intent) => intents.has(intent))) return 1.5;
  if (wanted.includes("read") || intents.has("read") || intents.has("delete")) return 0.7;
  // A tool with no plain verb, such as `expire` or `leave`, may well be how this API deletes.
  if (wanted.includes("delete") && intents.size > 0) return 0.7;
  return 1;
}

function weighUnknownIntent(isCommand: boolean, intents: Traits["intents"]): number {
  if (intents.has("read")) return isCommand ? 0.6 : 1;
  if (intents.has("delete")) return 0.85;
  // An unknown verb, such as "archive" or "hide", is most often a field of an update.
  return intents.has("update") ? 1.1 : 1;
}

/** Favours the tool that is about nothing more than was asked: `delete_user` before `delete_user_avatar`. */
function weighCoverage(asked: ReadonlySet<string>, { subjects }: Traits): number {
  const shares = subjects.map((terms) => terms.filter((term) => asked.has(term)).length / terms.length);
  return 1 + 0.7 * Math.max(0, ...shares) ** 1.5;
}

function weighNumber({ wantsMany, asksForList }: Query, { intents, givesList }: Traits): number {
  if (!intents.has("read")) return 1;
  // A plural only hints at a list, but the verb leaves no doubt.
  if (asksForList && !givesList) return 0.75;
  return givesList === wantsMany ? 1.05 : 0.95;
}

export function createSearch(tools: readonly CatalogTool[], toolsets: Readonly<Record<string, string>> = {}): Search {
  const entries = tools.map((tool) => ({ tool, traits: readTraits(tool) }));
  const scoreConcept = indexTools(tools, toolsets);
  return (text) => {
    const query = parseQuery(text);
    const scoresByConcept = query.concepts.map(scoreConcept);
    const asked = new Set(query.concepts.flatMap(({ terms }) => [...terms.keys()]));
    const typed = text.trim();
    const typedName = typed.replaceAll("-", "_");

    const scored = entries.map(({ tool, traits }, id) => {
      if (tool.name === typedName || tool.route === typed) return { tool, score: Number.MAX_VALUE };
      const wordScore = sum(scoresByConcept.map((scores) => scores.get(id) ?? 0));
      const fit = weighIntent(query, traits) * weighCoverage(asked, traits) * weighNumber(query, traits);
      const penalty = traits.isDeprecated ? 0.85 : 1;
      return { tool, score: wordScore * fit * penalty };
    });
    const matches = scored.filter(({ score }) => score > 0);
    return matches.sort((a, b) => b.score - a.score).map(({ tool }) => tool);
  };
}
