import { isSeq, visit, Document as Yaml } from "yaml";
import type { ListedOperation } from "../document/types.ts";
import { authFinder, listKeyPlaces } from "../model/auth/requirements.ts";
import { DEFAULT_TOOLSET } from "../model/catalog/tool.ts";
import type { Context } from "../model/context.ts";
import { describeEndpoint } from "../model/endpoint.ts";
import type { SuggestedEntry } from "../model/guesser.ts";
import { snakeCase, toolNames } from "../model/names.ts";
import type { Endpoint } from "../model/types.ts";
import type { Exposure } from "../overlay/schema.ts";
import { compact } from "../util/json.ts";
import { guessDanger } from "./danger.ts";
import { guessPaging, writtenField } from "./paging.ts";

export interface Guess {
  operation: ListedOperation;
  endpoint: Endpoint;
  entry: Exposure;
}

/** The toolset that an operation's first tag suggests, or else the first telling segment of its path. */
function guessToolset({ tags, path }: ListedOperation): string {
  const segments = path.split("/").filter((segment) => !/^(api|rest|v?\d[\w.-]*|.*\{.*)?$/i.test(segment));
  const name = snakeCase(tags[0] ?? "") || snakeCase(segments[0] ?? "") || DEFAULT_TOOLSET;
  return (/^\d|^all$/.test(name) ? `set_${name}` : name).slice(0, 40).replace(/_$/, "");
}

/** Entries for operations that the overlay lacks, named so as not to clash with the tools that it has. */
export function guessEntries(
  operations: readonly ListedOperation[],
  existingNames: string[],
  context: Context,
): Guess[] {
  const authOf = authFinder(context);
  const taken = new Set([...existingNames, ...Object.keys(context.overlay.tools)]);
  return [...toolNames(operations, taken)].map(([operation, name]) => {
    const keys = listKeyPlaces(authOf(operation), context);
    const described = describeEndpoint(operation, { keys }, context);
    const { danger, reveal } = guessDanger(operation, described.endpoint, context);
    const paging = danger === "read" ? guessPaging(described, context) : undefined;
    const entry = compact({
      name,
      toolset: guessToolset(operation),
      danger,
      reveal: reveal?.map(writtenField),
      paging,
    });
    return { operation, endpoint: described.endpoint, entry };
  });
}

const MAX_INLINE_LIST = 60;

/** With these, Biome leaves the text as it is. */
export const YAML_STYLE = { lineWidth: 0, flowCollectionPadding: false } as const;

/** YAML in block style, but for what is empty and for short lists below the top level. */
export function toYaml(value: unknown): Yaml {
  const yaml = new Yaml(value, { aliasDuplicateObjects: false });
  visit(yaml, {
    Collection(_, node, path) {
      const isShortList = isSeq(node) && path.length > 3 && String(node).length <= MAX_INLINE_LIST;
      node.flow = node.items.length === 0 || isShortList;
    },
  });
  return yaml;
}

export function suggestEntries(
  operations: readonly ListedOperation[],
  existingNames: string[],
  context: Context,
): SuggestedEntry[] {
  return guessEntries(operations, existingNames, context).map(({ operation, entry }) => {
    // Pasted alone, the entry must not name a toolset that the overlay lacks.
    if (!Object.hasOwn(context.overlay.toolsets, entry.toolset ?? "")) delete entry.toolset;
    return { operation, yaml: toYaml(new Map([[operation.key, entry]])).toString(YAML_STYLE) };
  });
}
