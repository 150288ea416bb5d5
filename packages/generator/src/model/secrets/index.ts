// This folder decides which fields are redacted or truncated, and reports the suspect ones that the overlay omits.

import type { Route } from "@opmint/runtime/contract";
import { type ListedOperation, listOperations } from "../../document/types.ts";
import type { Path } from "../../util/problems.ts";
import { ifAny } from "../../util/values.ts";
import { type Context, checkKnown } from "../context.ts";
import type { Guesser } from "../guesser.ts";
import type { Field, FieldGraph } from "./graph.ts";

/** An entry such as `*.token` applies to every field of that name. */
const EVERYWHERE = "*.";

const INFERRED_WARNING = "These fields seem secret and are redacted; list each under `secrets` or `notSecrets`";

/** A secret that only its surroundings give away, and that the overlay says nothing about. */
interface InferredSecret {
  field: Field;
  id: string;
  reason: string;
}

/**
 * Applies the overlay's `secrets`, `notSecrets` and `truncate` to fields, and notes what they miss. A field's `owner`
 * is the key of its operation, or the name of its hand-written tool.
 */
export class Classifier {
  /** The names that are secret everywhere. */
  readonly secretFields: string[];
  readonly #context: Context;
  readonly #guesser: Guesser;
  readonly #operations: Map<string, ListedOperation>;
  readonly #secrets: Set<string>;
  readonly #notSecrets: Set<string>;
  readonly #maxLengths: Map<string, number>;
  /** The field names that some entry may end in. Most fields are ruled out by this alone. */
  readonly #mentionedNames = new Set<string>();
  /** The ids of the fields seen so far. An entry with one of them is not stale. */
  readonly #seenIds = new Set<string>();
  /** For each unclassified id, the first owner in which it was seen. */
  readonly #unclassified = new Map<string, string>();

  constructor(context: Context, guesser: Guesser) {
    const { secrets, notSecrets, truncate } = context.overlay;
    this.#context = context;
    this.#guesser = guesser;
    this.#operations = new Map(listOperations(context.document).map((operation) => [operation.key, operation]));
    this.#secrets = new Set(secrets);
    this.#notSecrets = new Set(notSecrets);
    this.#maxLengths = new Map(Object.entries(truncate));
    this.secretFields = secrets.filter((id) => id.startsWith(EVERYWHERE)).map((id) => id.slice(EVERYWHERE.length));
    for (const id of [...secrets, ...notSecrets, ...this.#maxLengths.keys()]) {
      // Names may hold dots themselves, so the field's name may start after any dot.
      for (const { index } of id.matchAll(/\./g)) this.#mentionedNames.add(id.slice(index + 1));
    }
  }

  isSecret(field: Field, owner: string): boolean {
    return this.#visitField(field, owner).some((id) => this.#secrets.has(id));
  }

  /** Lists the secret-looking fields that the overlay says nothing about, by the id that it should use. */
  listUnclassified(graph: FieldGraph, owner: string): string[] {
    const fields = graph.fields.filter(
      (field) => this.#guesser.looksSecret(field) && !this.#isClassified(field, owner),
    );
    return fields.flatMap((field) => listFieldIds(field, owner).slice(0, 1));
  }

  listInferred(graph: FieldGraph, owner: string): InferredSecret[] {
    const inferred: InferredSecret[] = [];
    const inferences = this.#guesser.inferSecrets(graph, this.#operations.get(owner), this.#context);
    for (const [field, { reason, isLocal }] of inferences) {
      const ids = listFieldIds(field, owner);
      const id = isLocal ? ids.at(-1) : ids[0];
      if (id && !this.#isClassified(field, owner)) inferred.push({ field, id, reason });
    }
    return inferred;
  }

  /** Gives the patterns by which the runtime redacts and truncates these fields. */
  classify(graph: FieldGraph, owner: string): Pick<Route, "secrets" | "truncate"> {
    for (const id of this.listUnclassified(graph, owner)) {
      if (!this.#unclassified.has(id)) this.#unclassified.set(id, owner);
    }
    // A name that is secret everywhere needs no pattern on each route.
    const secrets = graph.fields.filter(
      (field) => this.isSecret(field, owner) && !this.#secrets.has(EVERYWHERE + field.key),
    );
    for (const { field, id } of this.listInferred(graph, owner)) {
      this.#context.problems.warn(INFERRED_WARNING, id);
      secrets.push(field);
    }
    return { secrets: ifAny(graph.buildPatterns(new Set(secrets))), truncate: this.#listTruncations(graph, owner) };
  }

  /** Reports unclassified fields, and stale or contradictory entries. Every tool must have been classified. */
  report(skippedKeys: readonly string[]): void {
    const { overlay, problems } = this.#context;
    for (const [id, owner] of this.#unclassified) {
      const fix = `Add ${JSON.stringify(id)} to \`secrets\` to redact it, or to \`notSecrets\`.`;
      problems.overlay(["secrets"], `\`${id}\` in ${owner} looks secret and is not classified`, fix);
    }
    for (const [index, id] of overlay.secrets.entries()) {
      if (!id.startsWith(EVERYWHERE)) this.#checkFieldExists(id, ["secrets", index], skippedKeys);
    }
    for (const id of this.#maxLengths.keys()) this.#checkFieldExists(id, ["truncate", id], skippedKeys);
    for (const [index, id] of overlay.notSecrets.entries()) {
      const at = ["notSecrets", index];
      const secret = this.#findCoveringSecret(id);
      if (secret) problems.overlay(at, `\`${secret}\` under \`secrets\` redacts it`, "Remove one of them.");
      else this.#checkFieldExists(id, at, skippedKeys);
    }
  }

  #listTruncations(graph: FieldGraph, owner: string): Route["truncate"] {
    const fieldsByLength = new Map<number, Set<Field>>();
    for (const field of graph.fields) {
      const [length] = this.#visitField(field, owner).flatMap((id) => this.#maxLengths.get(id) ?? []);
      if (length === undefined) continue;
      const fields = fieldsByLength.get(length) ?? new Set();
      fields.add(field);
      fieldsByLength.set(length, fields);
    }
    const truncations = [...fieldsByLength].flatMap(([length, fields]) =>
      graph.buildPatterns(fields).map((field) => ({ field, length })),
    );
    return ifAny(truncations);
  }

  #checkFieldExists(id: string, at: Path, skippedKeys: readonly string[]): void {
    const { problems, composition } = this.#context;
    if (this.#seenIds.has(id) || composition.propertyIds.has(id)) return;
    const isInSkippedOperation = skippedKeys.some((key) => id.startsWith(`${key}.`));
    if (isInSkippedOperation) return;
    checkKnown(problems, at, "a field of the document", id, composition.propertyIds);
  }

  /** Finds the entry under `secrets` that redacts the field with this id. */
  #findCoveringSecret(id: string): string | undefined {
    if (this.#secrets.has(id)) return id;
    const name = this.secretFields.find((secretName) => id.endsWith(`.${secretName}`));
    return name === undefined ? undefined : EVERYWHERE + name;
  }

  #isClassified(field: Field, owner: string): boolean {
    return this.#visitField(field, owner).some((id) => this.#secrets.has(id) || this.#notSecrets.has(id));
  }

  /** Gives the ids under which the overlay may list the field, and records them as seen. */
  #visitField(field: Field, owner: string): string[] {
    if (!this.#mentionedNames.has(field.key.trimEnd())) return [];
    const ids = [...listFieldIds(field, owner), EVERYWHERE + field.key];
    for (const id of ids) this.#seenIds.add(id);
    return ids;
  }
}

/** Lists what an overlay may call the field within this operation or tool, the preferred id first. */
function listFieldIds({ key, property }: Field, owner: string): string[] {
  const schemaIds = property?.ids ?? [];
  // An overlay's entries are trimmed as they are read.
  return [...schemaIds, `${owner}.${key}`].map((id) => id.trim());
}
