import { isMap, isScalar, type Pair } from "yaml";
import { type Document, listOperations, type SecurityScheme } from "../document/types.ts";
import { buildCredentials, isSupported, listCredentialVariables } from "../model/auth/credentials.ts";
import { shorten, tidy } from "../model/catalog/text.ts";
import { type Context, createReaders } from "../model/context.ts";
import type { Guesser } from "../model/guesser.ts";
import { matchOverlayEntries } from "../model/listing.ts";
import { Classifier } from "../model/secrets/classifier.ts";
import { collectFields } from "../model/secrets/fields.ts";
import { resolveServerUrl } from "../model/servers.ts";
import {
  type CredentialEntry,
  type Exposure,
  OVERLAY_VERSION,
  type Overlay,
  overlaySchema,
} from "../overlay/schema.ts";
import { compact } from "../util/json.ts";
import { Problems } from "../util/problems.ts";
import { type Guess, guessEntries, suggestEntries, toYaml, YAML_STYLE } from "./entries.ts";
import { looksSecret } from "./secrets.ts";

export const guesser: Guesser = { looksSecret, suggestEntries };

/** What an overlay lacks for the operations that it does not list. */
export interface DraftedEntries {
  operations: Record<string, Exposure>;
  toolsets: Record<string, string>;
  secrets: string[];
}

/** `spec` and `output` are relative to the overlay. */
export type DraftOptions = Pick<Overlay, "name" | "spec" | "output" | "source">;

const COMMENTS = new Map(
  Object.entries({
    settings: "With specServers, calls go to the document's own server unless the URL variable is set.",
    credentials: "One for each security scheme, in order of preference. `env` renames the variables named here.",
    toolsets: "Groups of tools that a user can switch on.",
    secrets: "Guessed from names. These fields are redacted everywhere; move a harmless one to notSecrets.",
    operations: [
      "Every operation is listed, or `gen` stops. To leave one out, replace its entry by `skip: <why>`.",
      "Review each guessed danger: read, routine, write, destructive or credential.",
    ].join("\n "),
  }),
);

const oneLine = (text: string, bytes: number): string => shorten(tidy(text).replaceAll("\n", " "), bytes);

// Faults are reported when the draft is generated from, with their lines.
const contextOf = (document: Document, overlay: Overlay): Context => ({
  ...createReaders(document, new Problems()),
  overlay,
});

function guessesFor(context: Context): Guess[] {
  const { listed, unlisted } = matchOverlayEntries(listOperations(context.document), context);
  return guessEntries(
    unlisted,
    listed.flatMap(({ exposures }) => exposures.map(({ name }) => name)),
    context,
  );
}

function entriesOf(guesses: Guess[], context: Context): DraftedEntries {
  const { document, overlay } = context;
  const classifier = new Classifier(context, looksSecret);
  const secrets = guesses.flatMap(({ endpoint }) =>
    classifier.unclassified(collectFields(endpoint, context), endpoint.key),
  );
  const described = new Map(document.tags.map(({ name, description }) => [name, description]));
  const toolsets = guesses.flatMap(
    ({
      operation: {
        tags: [tag],
      },
      entry: { toolset = "" },
    }): [string, string][] => {
      const description =
        oneLine(described.get(tag ?? "") ?? "", 120) || `Operations on ${toolset.replaceAll("_", " ")}.`;
      return Object.hasOwn(overlay.toolsets, toolset) ? [] : [[toolset, description]];
    },
  );
  return {
    operations: Object.fromEntries(guesses.map(({ operation, entry }) => [operation.key, entry])),
    toolsets: Object.fromEntries(toolsets.sort(([a], [b]) => (a < b ? -1 : 1))),
    secrets: [...new Set(secrets)].sort(),
  };
}

export function draftEntries(document: Document, overlay: Overlay): DraftedEntries {
  const context = contextOf(document, overlay);
  return entriesOf(guessesFor(context), context);
}

/** Swagger has no bearer scheme, so its documents declare a key and name the word before it in prose. */
function guessPrefix({ type, name = "", description = "" }: SecurityScheme): string | undefined {
  if (type !== "apiKey" || name.toLowerCase() !== "authorization") return undefined;
  const [, word] = /["'`](bearer|token)[ "'`]/i.exec(description) ?? /\b(Bearer) [<{[]/.exec(description) ?? [];
  return word && `${word} `;
}

/** In the order in which the document first asks for them. */
function credentialsOf(document: Document): Record<string, CredentialEntry> {
  const defined = document.components.securitySchemes;
  const requirements = [document, ...listOperations(document)].flatMap(({ security = [] }) => security);
  const names = new Set([...requirements, defined].flatMap((named) => Object.keys(named)));
  const schemes = [...names].flatMap((name) => {
    const scheme = defined[name];
    return scheme && isSupported(scheme) ? [[name, scheme] as const] : [];
  });
  return Object.fromEntries(
    schemes.map(([name, scheme]) => [name, compact({ scheme: name, prefix: guessPrefix(scheme) })]),
  );
}

function pairsOf(node: unknown): [key: string, pair: Pair][] {
  return isMap(node) ? node.items.map((pair) => [isScalar(pair.key) ? String(pair.key.value) : "", pair]) : [];
}

function commentOn({ key }: Pair, text: string | undefined, spaceBefore = false): void {
  if (text && isScalar(key)) Object.assign(key, { commentBefore: ` ${text}`, spaceBefore });
}

/** The first overlay for a document, as commented YAML. It generates as it is. */
export function draftOverlay(document: Document, { name, spec, source, output }: DraftOptions): string {
  const head = compact({
    version: OVERLAY_VERSION,
    name,
    spec,
    source,
    output,
    settings: { specServers: resolveServerUrl(document.servers) !== undefined },
    credentials: credentialsOf(document),
  });
  const context = contextOf(document, overlaySchema.parse({ ...head, operations: {} }));
  const guesses = guessesFor(context);
  const { operations, toolsets, secrets } = entriesOf(guesses, context);
  const yaml = toYaml({ ...head, toolsets, secrets, notSecrets: [], operations });

  for (const [key, pair] of pairsOf(yaml.contents)) commentOn(pair, COMMENTS.get(key), true);
  const credentials = new Map(Object.entries(buildCredentials(context)));
  for (const [key, pair] of pairsOf(yaml.get("credentials"))) {
    const credential = credentials.get(key);
    const place = credential?.type === "key" ? `, sent in the ${credential.in} as ${credential.name}` : "";
    commentOn(pair, credential && oneLine(listCredentialVariables(credential).join(", ") + place, 200));
  }
  const byKey = new Map(guesses.map(({ operation }) => [operation.key, operation]));
  for (const [key, pair] of pairsOf(yaml.get("operations"))) {
    const { method, path, summary = "" } = byKey.get(key) ?? {};
    const route = `${method} ${path}`;
    commentOn(pair, oneLine([key === route ? "" : route, summary].filter(Boolean).join(": "), 116));
  }
  return yaml.toString(YAML_STYLE);
}
