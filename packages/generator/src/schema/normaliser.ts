import type { Schema as Raw, SchemaType } from "../document/types.ts";
import { compact } from "../util/json.ts";
import type { Problems } from "../util/problems.ts";
import { ifAny } from "../util/values.ts";
import { buildDiscriminatorTag, type Choice, listChoices, onlyRestricts } from "./choices.ts";
import { listDeclaredProperties, type Reading, readArray, readObject } from "./containers.ts";
import { ANY, createUnion, listChildren, NEVER } from "./inspect.ts";
import { type Composition, collectKeyword, constrains, findCommonTypes, inferTypes } from "./parts.ts";
import { readConditions } from "./rules.ts";
import { readInteger, readListedValues, readNumber, readString } from "./scalars.ts";
import type { Notes, Rule, Schema } from "./types.ts";

/** Choices inside choices multiply. Past this many combinations the inner ones are not checked. */
const MAX_COMBINATIONS = 512;
/** A merged schema that is deeper or larger than this gets a name, so that output grows no faster than the document. */
const MAX_INLINE_DEPTH = 40;
const MAX_INLINE_SIZE = 150;

function readNotes(parts: Raw[]): Notes {
  const title = parts.find((part) => "const" in part)?.title;
  return compact({
    description: collectKeyword(parts, "description")[0] ?? title,
    default: collectKeyword(parts, "default")[0],
  });
}

/** Brings a document's schemas into their one spelling, as requests or as replies see them. */
export class Normaliser {
  readonly named = new Map<string, Schema>();
  readonly #reading: Reading;
  readonly #composition: Composition;
  readonly #problems: Problems;
  readonly #wanted = new Map<string, Raw[]>();
  readonly #unread: string[] = [];
  readonly #numbers = new Map<Raw, number>();
  readonly #done = new Map<string, Schema>();
  readonly #inProgress = new Set<string>();
  readonly #sizes = new Map<Schema, number>();
  readonly #origins = new Map<Schema, Raw[]>();
  readonly #derived = new Map<Schema, { from: Schema; change(schema: Schema): Schema }>();

  constructor(composition: Composition, direction: Reading["direction"], problems: Problems) {
    this.#composition = composition;
    this.#problems = problems;
    this.#reading = { composition, direction, read: (...raws) => this.#read(raws) };
  }

  get composition(): Composition {
    return this.#composition;
  }

  /** The schema of the values that satisfy all of these. Every name that it leads to is then in `named`. */
  read(...raws: Raw[]): Schema {
    const schema = this.#read(raws);
    for (let name = this.#unread.pop(); name !== undefined; name = this.#unread.pop()) {
      this.named.set(name, this.#readAlternative(this.#wanted.get(name) ?? [], []));
    }
    return schema;
  }

  /** A schema that this normaliser gave, with more to satisfy. */
  narrow(schema: Schema, raw: Raw): Schema | undefined {
    const derived = this.#derived.get(schema);
    if (derived) {
      const narrowed = this.narrow(derived.from, raw);
      return narrowed && derived.change(narrowed);
    }
    const origin = schema === ANY ? [] : this.#origins.get(schema);
    return origin && this.read(raw, ...origin);
  }

  /** Changes a schema in such a way that the result can still be narrowed. */
  derive(from: Schema, change: (schema: Schema) => Schema): Schema {
    const schema = change(from);
    if (schema !== from) this.#derived.set(schema, { from, change });
    return schema;
  }

  /** The declared properties of an object that says outright that it takes others too. */
  describeOpenObject(raw: Raw): { except: string[] } | undefined {
    const parts = this.#composition.listParts([raw]);
    const given = collectKeyword(parts, "additionalProperties");
    if (given.length === 0 || given.includes(false)) return undefined;
    const declared = listDeclaredProperties(parts).map(({ name }) => name);
    return { except: [...new Set([...declared, ...collectKeyword(parts, "required").flat()])] };
  }

  #read(raws: Raw[]): Schema {
    if (raws.length === 0) return ANY;
    const key = raws.map((raw) => this.#assignNumber(raw)).join();
    const schema = this.#done.get(key) ?? this.#readUncached(raws, key);
    this.#done.set(key, schema);
    this.#origins.set(schema, raws);
    return schema;
  }

  #readUncached(raws: Raw[], key: string): Schema {
    const name = this.#composition.findSoleName(raws);
    if (name) return this.#refer(name, raws);
    if (this.#inProgress.has(key) || this.#inProgress.size > MAX_INLINE_DEPTH) return this.#giveName(raws);
    this.#inProgress.add(key);
    const schema = { ...this.#merge(raws, 1), ...readNotes(this.#composition.listParts(raws)) };
    this.#inProgress.delete(key);
    // Reading it may have led back to it, and given it a name.
    const named = this.#done.get(key);
    if (named) return named;
    const isShared = this.#inProgress.size > 0 && raws.some((raw) => this.#composition.getLabel(raw));
    if (isShared && this.#measure(schema) > MAX_INLINE_SIZE) return this.#giveName(raws);
    return schema;
  }

  #assignNumber(raw: Raw): number {
    const number = this.#numbers.get(raw) ?? this.#numbers.size;
    this.#numbers.set(raw, number);
    return number;
  }

  #measure(schema: Schema): number {
    const size = this.#sizes.get(schema) ?? listChildren(schema).reduce((sum, child) => sum + this.#measure(child), 1);
    this.#sizes.set(schema, size);
    return size;
  }

  #refer(name: string, beside: Raw[], raws = [this.#composition.named(name)]): Schema {
    if (!this.#wanted.has(name)) this.#unread.push(name);
    this.#wanted.set(name, raws);
    return { kind: "ref", name, ...readNotes(beside.flatMap((raw) => [raw, ...(raw.allOf ?? [])])) };
  }

  /** Names a schema that the document left unnamed. No name in a document holds a space. */
  #giveName(raws: Raw[]): Schema {
    const label = raws.flatMap((raw) => this.#composition.getLabel(raw) ?? [])[0] ?? "Nested";
    let count = 1;
    while (this.#wanted.has(`${label} ${count}`)) count++;
    return this.#refer(`${label} ${count}`, [], raws);
  }

  /** A named schema, or a branch with what it shares. Nothing guards these against leading straight back. */
  #readAlternative(own: Raw[], shared: Raw[], combinations = 1, isAlone = true): Schema {
    const addsNothing = isAlone && !shared.some(constrains);
    const name = addsNothing ? this.#composition.findSoleName([...own, { type: findCommonTypes(shared) }]) : undefined;
    if (name && !this.#composition.loops(name)) return this.#refer(name, own);
    const ownParts = this.#composition.listParts(own).filter((part) => !shared.includes(part));
    return { ...this.#merge([...own, ...shared], combinations), ...readNotes(ownParts) };
  }

  #merge(raws: Raw[], combinations: number): Schema {
    const composition = this.#composition;
    const parts = composition.listParts(raws);
    if (parts.some(({ not }) => not && Object.keys(not).length === 0)) return NEVER;
    const choices = listChoices(parts, composition);
    const restrictions = choices.filter((choice) => onlyRestricts(choice, parts, composition));
    const [choice, another] = choices.filter((one) => !restrictions.includes(one));
    if (!choice || (combinations > 1 && combinations * choice.branches.length > MAX_COMBINATIONS)) {
      return this.#readWithoutChoice(parts, restrictions);
    }
    const member = (branch: Raw): Schema => {
      const own = [...buildDiscriminatorTag(choice, branch, composition), branch];
      return this.#readAlternative(own, parts, combinations * choice.branches.length, !another);
    };
    return createUnion(choice.branches.map(member));
  }

  #readWithoutChoice(parts: Raw[], restrictions: Choice[]): Schema {
    const { read } = this.#reading;
    const types = findCommonTypes(parts);
    const values = readListedValues(parts, types);
    const conditions = readConditions(parts, read);
    if (values) {
      const members = values.filter((value) => value !== null);
      const listed: Schema =
        members.length > 0 ? compact({ kind: "enum", values: members, rules: ifAny(conditions) }) : NEVER;
      return createUnion([listed, values.includes(null) ? { kind: "null" } : NEVER]);
    }
    const forms = restrictions.map(
      ({ branches }): Rule => ({ check: "anyOf", schemas: branches.map((branch) => read(branch)) }),
    );
    const possible = types ?? ifAny(inferTypes(parts));
    const members = possible?.map((type) => this.#readType(type, parts)) ?? [ANY];
    return createUnion(
      members.map((member) => {
        const rules = [...(member.rules ?? []), ...conditions];
        if (member.kind === "object") rules.push(...forms);
        return rules.length > 0 && member.kind !== "null" ? { ...member, rules } : member;
      }),
    );
  }

  #readType(type: SchemaType, parts: Raw[]): Schema {
    if (type === "object") return readObject(parts, this.#reading);
    if (type === "array") return readArray(parts, this.#reading);
    if (type === "integer") return readInteger(parts);
    if (type === "number") return readNumber(parts);
    if (type !== "string") return { kind: type };
    return readString(parts, (message, pattern) => {
      if (this.#reading.direction === "request") this.#problems.warn(message, JSON.stringify(pattern));
    });
  }
}
