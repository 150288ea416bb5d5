import type { Route } from "@opmint/runtime/contract";
import { ifAny } from "../../util/values.ts";
import type { Context } from "../context.ts";
import { checkKnown } from "../context.ts";
import type { Guesser } from "../guesser.ts";
import type { Field, FieldGraph } from "./graph.ts";

const EVERYWHERE = "*.";

/** What an overlay may call the field within this operation or tool, the preferred name first. */
function idsOf({ key, property }: Field, owner: string): string[] {
  // An overlay's entries are trimmed as they are read.
  return [...(property?.ids ?? []), `${owner}.${key}`].map((id) => id.trim());
}

/** Applies the overlay's `secrets`, `notSecrets` and `truncate` to fields, and notes what they miss. */
export class Classifier {
  /** The names that are secret everywhere. */
  readonly secretFields: string[];
  readonly #context: Context;
  readonly #looksSecret: Guesser["looksSecret"];
  readonly #secrets: Set<string>;
  readonly #notSecrets: Set<string>;
  readonly #lengths: Map<string, number>;
  /** The field names that some entry may end in, so that most fields are passed over at once. */
  readonly #endings = new Set<string>();
  readonly #matched = new Set<string>();
  readonly #unclassified = new Map<string, string>();

  constructor(context: Context, looksSecret: Guesser["looksSecret"]) {
    const { secrets, notSecrets, truncate } = context.overlay;
    this.#context = context;
    this.#looksSecret = looksSecret;
    this.#secrets = new Set(secrets);
    this.#notSecrets = new Set(notSecrets);
    this.#lengths = new Map(Object.entries(truncate));
    this.secretFields = secrets.filter((id) => id.startsWith(EVERYWHERE)).map((id) => id.slice(EVERYWHERE.length));
    for (const id of [...secrets, ...notSecrets, ...this.#lengths.keys()]) {
      for (const { index } of id.matchAll(/\./g)) this.#endings.add(id.slice(index + 1));
    }
  }

  isSecret(field: Field, owner: string): boolean {
    return this.#verdict(field, owner) === "secret";
  }

  /** The secret-looking fields that the overlay says nothing about, by the name that it should use. */
  unclassified(graph: FieldGraph, owner: string): string[] {
    const open = graph.fields.filter((field) => this.#looksSecret(field) && !this.#verdict(field, owner));
    return open.flatMap((field) => idsOf(field, owner).slice(0, 1));
  }

  classify(graph: FieldGraph, owner: string): Pick<Route, "secrets" | "truncate"> {
    for (const id of this.unclassified(graph, owner)) this.#unclassified.set(id, this.#unclassified.get(id) ?? owner);
    const listed = graph.fields.filter(({ key }) => this.#endings.has(key.trimEnd()));
    const secret = listed.filter((field) => this.isSecret(field, owner) && !this.#secrets.has(EVERYWHERE + field.key));
    const cut = listed.flatMap((field) => {
      const length = this.#namesOf(field, owner).flatMap((id) => this.#lengths.get(id) ?? [])[0];
      return length === undefined ? [] : [{ field, length }];
    });
    const truncate = [...new Set(cut.map(({ length }) => length))].flatMap((length) => {
      const fields = new Set(cut.filter((one) => one.length === length).map(({ field }) => field));
      return graph.patternsFor(fields).map((field) => ({ field, length }));
    });
    return { secrets: ifAny(graph.patternsFor(new Set(secret))), truncate: ifAny(truncate) };
  }

  /** Call it once every exposed operation has been classified. */
  report(skippedKeys: readonly string[]): void {
    const { overlay, problems, composition } = this.#context;
    for (const [id, owner] of this.#unclassified) {
      const fix = `Add ${JSON.stringify(id)} to \`secrets\` to redact it, or to \`notSecrets\`.`;
      problems.overlay(["secrets"], `\`${id}\` in ${owner} looks secret and is not classified`, fix);
    }
    const isLive = (id: string): boolean =>
      this.#matched.has(id) || composition.propertyIds.has(id) || skippedKeys.some((key) => id.startsWith(`${key}.`));
    const check = (at: (string | number)[], id: string): void => {
      if (!isLive(id)) checkKnown(problems, at, "a field of the document", id, composition.propertyIds);
    };
    for (const [index, id] of overlay.secrets.entries()) if (!id.startsWith(EVERYWHERE)) check(["secrets", index], id);
    for (const id of this.#lengths.keys()) check(["truncate", id], id);
    for (const [index, id] of overlay.notSecrets.entries()) {
      const rival = [
        id,
        ...this.secretFields.filter((name) => id.endsWith(`.${name}`)).map((name) => EVERYWHERE + name),
      ];
      const secret = rival.find((one) => this.#secrets.has(one));
      if (secret)
        problems.overlay(["notSecrets", index], `\`${secret}\` under \`secrets\` redacts it`, "Remove one of them.");
      else check(["notSecrets", index], id);
    }
  }

  #namesOf(field: Field, owner: string): string[] {
    if (!this.#endings.has(field.key.trimEnd())) return [];
    const names = [...idsOf(field, owner), EVERYWHERE + field.key];
    for (const name of names) this.#matched.add(name);
    return names;
  }

  #verdict(field: Field, owner: string): "secret" | "harmless" | undefined {
    const names = this.#namesOf(field, owner);
    if (names.some((name) => this.#secrets.has(name))) return "secret";
    return names.some((name) => this.#notSecrets.has(name)) ? "harmless" : undefined;
  }
}
