import type { SurfaceTool } from "./surface.ts";

export interface RemovedArgument {
  tool: SurfaceTool;
  /** With the way into it, such as `filter.tags`. */
  argument: string;
}

const NAME = /[\p{L}\p{N}_$-]+/gu;

function listWords({ description, arguments: all }: SurfaceTool): Set<string> {
  const texts = [description, ...all.map(({ schema }) => schema.description ?? "")];
  return new Set(texts.join(" ").match(NAME));
}

/** The tools whose text names an argument that they have lost, or that a tool which they name has lost. */
export function findStaleDescriptions(tools: SurfaceTool[], removed: RemovedArgument[]): RemovedArgument[] {
  if (removed.length === 0) return [];
  return tools.flatMap((tool) => {
    const words = listWords(tool);
    const relevant = removed.filter((loss) => loss.tool === tool || words.has(loss.tool.name));
    const named = relevant.filter(({ argument }) => words.has(argument.match(NAME)?.at(-1) ?? ""));
    return named.map((loss) => ({
      tool,
      argument: loss.tool === tool ? loss.argument : `${loss.tool.name}.${loss.argument}`,
    }));
  });
}
