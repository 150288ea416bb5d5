// This folder makes every guess: it drafts overlay entries from a document, for a person to review.

import { type Document, listOperations } from "../document/types.ts";
import { shortenToLine } from "../model/catalog/text.ts";
import { type Context, createReaders } from "../model/context.ts";
import { resolveServerUrl } from "../model/endpoint/servers.ts";
import type { Guesser } from "../model/guesser.ts";
import { collectFields } from "../model/secrets/fields.ts";
import { Classifier } from "../model/secrets/index.ts";
import { matchOverlayEntries } from "../model/tools/listing.ts";
import { OVERLAY_VERSION, type Overlay, overlaySchema, type ToolEntry } from "../overlay/schema.ts";
import { compact, compare, sortedSet } from "../util/json.ts";
import { Problems } from "../util/problems.ts";
import { recordIfAny } from "../util/values.ts";
import { annotateDraft } from "./comments.ts";
import { guessCredentials } from "./credentials.ts";
import { type Guess, guessEntries, suggestEntries } from "./entries.ts";
import { inferSecrets } from "./inferred-secrets.ts";
import { looksSecret } from "./secrets.ts";
import { printYaml, toYaml } from "./yaml.ts";

const MAX_TOOLSET_DESCRIPTION = 120;

/** What an overlay lacks for the operations that it does not list. */
export interface DraftedEntries {
  operations: Record<string, ToolEntry>;
  toolsets: Record<string, string>;
  secrets: string[];
  /** Why some of `secrets` are doubtful. Left out if none is. */
  reviewSecrets?: Record<string, string> | undefined;
}

/** `spec` and `output` are relative to the overlay. */
export type DraftOptions = Pick<Overlay, "name" | "spec" | "output" | "source"> & {
  credentials?: Overlay["credentials"];
};

/** The guesses that `buildModel` needs for its reports. */
export const guesser: Guesser = { looksSecret, inferSecrets, suggestEntries };

/** Drafts the first overlay for a document, as commented YAML. A server can be generated from it unchanged. */
export function draftOverlay(document: Document, { name, spec, source, output, credentials }: DraftOptions): string {
  const head = compact({
    version: OVERLAY_VERSION,
    name,
    spec,
    source,
    output,
    settings: { specServers: resolveServerUrl(document.servers) !== undefined },
    credentials: credentials ?? guessCredentials(document),
  });
  const context = createContext(document, overlaySchema.parse({ ...head, operations: {} }));
  const { operations, toolsets, secrets, reviewSecrets } = draftMissingEntries(context);
  const yaml = toYaml({ ...head, toolsets, secrets, notSecrets: [], reviewSecrets, operations });
  annotateDraft(yaml, listOperations(document), context);
  return printYaml(yaml);
}

/** Drafts what an existing overlay needs for the operations that it does not list. */
export function draftEntries(document: Document, overlay: Overlay): DraftedEntries {
  return draftMissingEntries(createContext(document, overlay));
}

/** Problems found here are dropped. Generating from the draft reports them, with their lines. */
function createContext(document: Document, overlay: Overlay): Context {
  return { ...createReaders(document, new Problems()), overlay };
}

function draftMissingEntries(context: Context): DraftedEntries {
  const { listed, unlisted } = matchOverlayEntries(listOperations(context.document), context);
  const guesses = guessEntries(unlisted, listed, context);
  return {
    operations: Object.fromEntries(guesses.map(({ operation, entry }) => [operation.key, entry])),
    toolsets: describeNewToolsets(guesses, context),
    ...draftSecrets(guesses, context),
  };
}

function describeNewToolsets(guesses: Guess[], { document, overlay }: Context): Record<string, string> {
  const tagDescriptions = new Map(document.tags.map(({ name, description }) => [name, description]));
  const toolsets: [name: string, description: string][] = [];
  for (const { operation, entry } of guesses) {
    const { toolset } = entry;
    if (toolset === undefined || Object.hasOwn(overlay.toolsets, toolset)) continue;
    const [tag = ""] = operation.tags;
    const description = shortenToLine(tagDescriptions.get(tag) ?? "", MAX_TOOLSET_DESCRIPTION);
    toolsets.push([toolset, description || `Operations on ${toolset.replaceAll("_", " ")}.`]);
  }
  return Object.fromEntries(toolsets.sort(([a], [b]) => compare(a, b)));
}

function draftSecrets(guesses: Guess[], context: Context): Pick<DraftedEntries, "secrets" | "reviewSecrets"> {
  const classifier = new Classifier(context, guesser);
  const named: string[] = [];
  const reasons = new Map<string, string>();
  for (const { endpoint } of guesses) {
    const fields = collectFields(endpoint, context);
    named.push(...classifier.listUnclassified(fields, endpoint.key));
    for (const { id, reason } of classifier.listInferred(fields, endpoint.key)) reasons.set(id, reason);
  }
  return { secrets: sortedSet([...named, ...reasons.keys()]), reviewSecrets: recordIfAny([...reasons]) };
}
