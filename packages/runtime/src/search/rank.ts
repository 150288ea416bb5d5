import type { CatalogTool } from "../contract/catalog.ts";
import { indexTools, sum } from "./match.ts";
import { type Question, understand } from "./question.ts";
import { readTraits, type Traits } from "./traits.ts";

/** The tools that match, best first. */
export type Search = (query: string) => CatalogTool[];

/** Whether the tool does the kind of thing that is asked. A guess only reorders: no match is dropped for it. */
function byIntent({ intents: wanted, isCommand }: Question, { intents }: Traits): number {
  if (wanted.some((intent) => intents.has(intent))) return 1.5;
  if (!wanted.length) {
    if (intents.has("read")) return isCommand ? 0.6 : 1;
    // An unknown verb, such as "archive" or "hide", is most often a field of an update.
    return intents.has("delete") ? 0.85 : intents.has("update") ? 1.1 : 1;
  }
  const isOpposed = (["read", "delete"] as const).some((kind) => intents.has(kind) || wanted.includes(kind));
  // An action such as `expire` or `leave` may well be how this API deletes.
  return isOpposed && (intents.size || wanted.includes("read")) ? 0.7 : 1;
}

/** Favours the tool that is about nothing more than was asked: `delete_user` before `delete_user_avatar`. */
function byCoverage(asked: ReadonlySet<string>, { subjects }: Traits): number {
  const shares = subjects.map((terms) => terms.filter((term) => asked.has(term)).length / terms.length);
  return 1 + 0.7 * Math.max(0, ...shares) ** 1.5;
}

function byNumber({ wantsMany }: Question, { intents, isMany }: Traits): number {
  if (!intents.has("read")) return 1;
  return isMany === wantsMany ? 1.05 : 0.95;
}

export function createSearch(tools: readonly CatalogTool[], toolsets: Readonly<Record<string, string>> = {}): Search {
  const entries = tools.map((tool) => ({ tool, traits: readTraits(tool) }));
  const scoresOf = indexTools(tools, toolsets);
  return (query) => {
    const question = understand(query);
    const scores = question.concepts.map(scoresOf);
    const asked = new Set(question.concepts.flatMap(({ terms }) => [...terms.keys()]));
    const exact = query.trim().replaceAll("-", "_");
    return entries
      .map(({ tool, traits }, id) => {
        if (tool.name === exact || tool.route === query.trim()) return { tool, score: Number.MAX_VALUE };
        const fit = byIntent(question, traits) * byCoverage(asked, traits) * byNumber(question, traits);
        return { tool, score: sum(scores.map((byId) => byId.get(id) ?? 0)) * fit * (traits.isDeprecated ? 0.85 : 1) };
      })
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ tool }) => tool);
  };
}
