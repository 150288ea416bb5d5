import { ANY } from "../schema/inspect.ts";
import type { NamedSchemas, ObjectSchema, Rule, Schema } from "../schema/types.ts";
import { impliesAll, type SubsetTests } from "./conditions.ts";
import { compareLimits } from "./limits.ts";
import {
  accepts,
  describeKinds,
  describeValues,
  findCounterpart,
  getKind,
  isValue,
  listMembers,
  type Member,
} from "./members.ts";
import type { RuleId } from "./rules.ts";
import type { Surface, SurfaceArgument } from "./surface.ts";

export type OnChange = (rule: RuleId, argument: string, detail?: string) => void;

const NEVER_REFUSE_MORE: readonly RuleId[] = ["argument-widened", "argument-optional", "description-changed"];

const isEqual = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A value for each ordered pair of schemas. */
class PairMap<Value> {
  readonly #values = new Map<Schema, Map<Schema, Value>>();

  get(first: Schema, second: Schema): Value | undefined {
    return this.#values.get(first)?.get(second);
  }

  set(first: Schema, second: Schema, value: Value): void {
    const values = this.#values.get(first) ?? new Map<Schema, Value>();
    this.#values.set(first, values.set(second, value));
  }
}

/** The way from one surface's schemas to another's. Under `not`, a comparison goes the opposite way. */
class Direction {
  readonly from: NamedSchemas;
  readonly to: NamedSchemas;
  readonly opposite: Direction;
  readonly #subsets = new PairMap<boolean>();

  constructor(from: NamedSchemas, to: NamedSchemas, opposite?: Direction) {
    this.from = from;
    this.to = to;
    this.opposite = opposite ?? new Direction(to, from, this);
  }

  get tests(): SubsetTests {
    return {
      forward: (inner, outer) => this.#isSubset(inner, outer),
      backward: (inner, outer) => this.opposite.#isSubset(inner, outer),
    };
  }

  #isSubset(inner: Schema, outer: Schema): boolean {
    const known = this.#subsets.get(inner, outer);
    if (known !== undefined) return known;
    // Assumed while it is worked out, which ends recursion.
    this.#subsets.set(inner, outer, true);
    const comparison = new Comparison(
      this,
      (rule) => {
        if (!NEVER_REFUSE_MORE.includes(rule)) this.#subsets.set(inner, outer, false);
      },
      { isInCondition: true },
    );
    comparison.run(inner, outer, "");
    return this.#subsets.get(inner, outer) ?? false;
  }
}

/** Compares what two versions of one argument accept. Where it cannot tell, it says "narrowed". */
class Comparison {
  readonly #direction: Direction;
  readonly #report: OnChange;
  readonly #isInCondition: boolean;
  readonly #queue: [before: Schema, after: Schema, at: string][] = [];
  readonly #compared = new PairMap<true>();

  constructor(direction: Direction, report: OnChange, { isInCondition = false } = {}) {
    this.#isInCondition = isInCondition;
    this.#direction = direction;
    this.#report = report;
  }

  /** Breadth first, so that a change is named by the shortest way to it and no chain of references is too long. */
  run(before: Schema, after: Schema, at: string): void {
    this.#queue.push([before, after, at]);
    for (const pair of this.#queue) this.#compareSchemas(...pair);
  }

  #compareSchemas(before: Schema, after: Schema, at: string): void {
    if (!isEqual(listNotes(before), listNotes(after))) this.#report("description-changed", at);
    const olds = listMembers(before, this.#direction.from);
    const news = listMembers(after, this.#direction.to);

    const lost: Member[] = [];
    const kept = new Set<Member>();
    for (const old of olds) {
      const successor = findSuccessor(old, news);
      if (!successor) {
        lost.push(old);
        continue;
      }
      const isSameType = isValue(old) === isValue(successor) && isAny(old) === isAny(successor);
      if (isSameType) kept.add(successor);
      this.#compareConditions(old.rules, successor.rules, at);
      if (isSameType && !isValue(old)) this.#compareKeywords(old.schema, successor.schema, at);
    }

    const wasAccepted = (member: Member): boolean =>
      olds.some((old) => isAny(old) || (isValue(member) && accepts(old, member.value)));
    const gained = news.filter((member) => !kept.has(member) && !wasAccepted(member));

    const newKinds = new Set(news.map(getKind));
    const isRetyped = lost.length > 0 && gained.length > 0 && lost.every((old) => !newKinds.has(getKind(old)));
    if (isRetyped) {
      this.#report("argument-retyped", at, `${describeKinds(olds)} to ${describeKinds(news)}`);
      return;
    }
    if (lost.length > 0) this.#report("argument-narrowed", at, describeLoss(lost, news));
    if (gained.length > 0) this.#report("argument-widened", at, `now also ${describeValues(gained)}`);
  }

  #compareConditions(before: Rule[], after: Rule[], at: string): void {
    const { tests, opposite } = this.#direction;
    if (!impliesAll(before, after, tests)) this.#report("argument-narrowed", at, "its conditions changed");
    else if (!impliesAll(after, before, opposite.tests)) this.#report("argument-widened", at, "its conditions changed");
  }

  /** Each pair is compared once, which ends recursion. */
  #compareKeywords(before: Schema, after: Schema, at: string): void {
    if (this.#compared.get(before, after)) return;
    this.#compared.set(before, after, true);

    for (const { isNarrower, detail } of compareLimits(before, after)) {
      this.#report(isNarrower ? "argument-narrowed" : "argument-widened", at, detail);
    }
    if (before.kind === "array" && after.kind === "array") this.#queue.push([before.items, after.items, `${at}[]`]);
    if (before.kind === "object" && after.kind === "object") this.#compareObjects(before, after, at);
  }

  #compareObjects(before: ObjectSchema, after: ObjectSchema, at: string): void {
    // A condition offers the caller no properties. All that counts there is what each key may hold.
    const olds = this.#isInCondition ? declareKeys(before, after) : before.properties;
    const news = this.#isInCondition ? declareKeys(after, before) : after.properties;
    const pairs = pairFields(olds, news, `${at}.`, this.#report);
    this.#queue.push(...pairs, [before.additional ?? ANY, after.additional ?? ANY, `${at}.*`]);

    // Callers of a map chose its keys, so a key that is now declared must take all that it took before.
    const tookAnyKey = before.additional ? before.additional.kind !== "never" : before.map;
    if (!tookAnyKey) return;
    const declared = new Set(olds.map(({ name }) => name));
    for (const { name, schema } of after.properties) {
      if (!declared.has(name)) this.#queue.push([before.additional ?? ANY, schema, `${at}.${name}`]);
    }
  }
}

/** An object's properties, and as optional ones those that only the other object declares. */
function declareKeys(object: ObjectSchema, other: ObjectSchema): SurfaceArgument[] {
  const declared = new Set(object.properties.map(({ name }) => name));
  const schema = object.additional ?? ANY;
  const undeclared = other.properties.filter(({ name }) => !declared.has(name));
  return [...object.properties, ...undeclared.map(({ name }) => ({ name, required: false, schema }))];
}

function listNotes(schema: Schema): unknown[] {
  return [schema.description, schema.default, schema.kind === "string" ? schema.format : undefined];
}

function isAny({ schema }: Member): boolean {
  return schema.kind === "any";
}

/** The new member that stands for an old one, if any does. */
function findSuccessor(old: Member, news: Member[]): Member | undefined {
  if (!isValue(old)) return findCounterpart(old, news) ?? news.find(isAny);
  const accepting = news.filter((member) => accepts(member, old.value));
  return accepting.find(({ rules }) => isEqual(rules, old.rules)) ?? accepting[0];
}

function describeLoss(lost: Member[], remaining: Member[]): string {
  if (lost.every(isValue) || remaining.length === 0) return `no longer ${describeValues(lost)}`;
  return `now only ${describeValues(remaining)}`;
}

/** Reports the fields that came, went or changed in being required, and gives the schemas of those that stayed. */
function pairFields(
  before: SurfaceArgument[],
  after: SurfaceArgument[],
  prefix: string,
  report: OnChange,
): [before: Schema, after: Schema, at: string][] {
  const pairs: [Schema, Schema, string][] = [];
  const unpaired = new Map(before.map((field) => [field.name, field]));
  for (const { name, required, schema } of after) {
    const old = unpaired.get(name);
    const at = prefix + name;
    unpaired.delete(name);
    if (!old) {
      report(required ? "argument-added-required" : "argument-added", at);
      continue;
    }
    if (old.required !== required) report(required ? "argument-required" : "argument-optional", at);
    pairs.push([old.schema, schema, at]);
  }
  for (const name of unpaired.keys()) report("argument-removed", prefix + name);
  return pairs;
}

export type CompareArguments = (before: SurfaceArgument[], after: SurfaceArgument[], report: OnChange) => void;

/** Gives the function that compares the arguments of a tool in one surface with those in the other. */
export function createArgumentComparer(before: Surface, after: Surface): CompareArguments {
  const oldSchemas = new Map(before.schemas.map(({ name, schema }) => [name, schema]));
  const newSchemas = new Map(after.schemas.map(({ name, schema }) => [name, schema]));
  const areNamedEqual = isEqual(before.schemas, after.schemas);
  return (oldArguments, newArguments, report) => {
    for (const [old, next, name] of pairFields(oldArguments, newArguments, "", report)) {
      if (areNamedEqual && isEqual(old, next)) continue;
      new Comparison(new Direction(oldSchemas, newSchemas), report).run(old, next, name);
    }
  };
}
