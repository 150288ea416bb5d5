import type { RuleId } from "./rules.ts";
import type { Shape, Surface } from "./surface.ts";

export type Report = (rule: RuleId, argument: string, detail?: string) => void;
type Field = NonNullable<Shape["properties"]>[number];

const LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"] as const;
const UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties", "maxBytes"] as const;
const ANY: Shape = { kind: "any" };

const json = (value: unknown): string => JSON.stringify(value) ?? "none";
const exact = (bound: number | string): number | bigint => (typeof bound === "string" ? BigInt(bound) : bound);
const isNumeric = (kind: string): boolean => kind === "number" || kind === "integer";

function kindOf(value: unknown): string {
  if (typeof value === "number") return Number.isInteger(value) ? "integer" : "number";
  return value === null ? "null" : typeof value;
}

/** A union as a flat list. Each listed value, and each boolean, is a member of its own. */
function membersOf(shape: Shape, named: Map<string, Shape>, seen = new Set<string>()): Shape[] {
  if (shape.kind === "ref") {
    const name = shape.name ?? "";
    return seen.has(name) ? [] : membersOf(named.get(name) ?? ANY, named, seen.add(name));
  }
  if (shape.kind === "union") return (shape.members ?? []).flatMap((member) => membersOf(member, named, seen));
  const values = shape.kind === "boolean" ? [false, true] : shape.kind === "null" ? [null] : shape.values;
  if (values) return values.map((value) => ({ kind: kindOf(value), values: [value] }));
  return shape.kind === "never" ? [] : [shape];
}

/** How alike two objects are, to pair the members of two unions: shared property names, and more for equal schemas. */
function likeness(a: Shape, b: Shape): number {
  const theirs = new Map(b.properties?.map(({ name, schema }) => [name, json(schema)]));
  const shared = (a.properties ?? []).filter(({ name }) => theirs.has(name));
  const equal = shared.filter(({ name, schema }) => theirs.get(name) === json(schema));
  return (
    (json(a) === json(b) ? Number.POSITIVE_INFINITY : 0) + Number(a.kind === b.kind) + shared.length + equal.length
  );
}

function accepts(shape: Shape, value: unknown): boolean {
  if (shape.kind === "any") return true;
  if (shape.values) return shape.values[0] === value;
  if (typeof value === "string") {
    const { kind, minLength = 0, maxLength = Number.POSITIVE_INFINITY, pattern } = shape;
    // A pattern from a document is not run here, so a value under one counts as refused.
    return kind === "string" && !pattern && value.length >= exact(minLength) && value.length <= exact(maxLength);
  }
  if (typeof value !== "number" || !(shape.kind === "number" || shape.kind === kindOf(value))) return false;
  const {
    minimum = value,
    maximum = value,
    exclusiveMinimum = value - 1,
    exclusiveMaximum = value + 1,
    multipleOf,
  } = shape;
  const isWithin =
    value >= exact(minimum) &&
    value <= exact(maximum) &&
    value > exact(exclusiveMinimum) &&
    value < exact(exclusiveMaximum);
  return isWithin && (!multipleOf || value % multipleOf === 0);
}

function labelOf(members: Shape[], { values = false } = {}): string {
  const labels = [
    ...new Set(members.map((member) => (values && member.values ? json(member.values[0]) : member.kind))),
  ];
  return labels.slice(0, 6).join(" or ") + (labels.length > 6 ? ` and ${labels.length - 6} more` : "") || "nothing";
}

/** Compares what two versions of an argument accept. Where it cannot tell, it says "narrowed". */
export class ShapeComparer {
  readonly #old: Map<string, Shape>;
  readonly #new: Map<string, Shape>;
  readonly #areNamedEqual: boolean;
  #report: Report = () => {};
  #queue: [before: Shape, after: Shape, at: string][] = [];
  #seen = new Map<Shape, Set<Shape>>();

  constructor(before: Surface, after: Surface) {
    this.#old = new Map(before.schemas.map(({ name, schema }) => [name, schema]));
    this.#new = new Map(after.schemas.map(({ name, schema }) => [name, schema]));
    this.#areNamedEqual = json(before.schemas) === json(after.schemas);
  }

  compareArguments(before: Field[], after: Field[], report: Report): void {
    this.#report = report;
    this.#fields(before, after, "");
  }

  #fields(before: Field[], after: Field[], prefix: string): void {
    const olds = new Map(before.map((field) => [field.name, field]));
    for (const field of after) {
      const [old, at] = [olds.get(field.name), prefix + field.name];
      olds.delete(field.name);
      if (!old) {
        this.#report(field.required ? "argument-added-required" : "argument-added", at);
        continue;
      }
      if (old.required !== field.required) this.#report(field.required ? "argument-required" : "argument-optional", at);
      if (prefix) this.#queue.push([old.schema, field.schema, at]);
      else if (!this.#areNamedEqual || json(old.schema) !== json(field.schema))
        this.#argument(old.schema, field.schema, at);
    }
    for (const name of olds.keys()) this.#report("argument-removed", prefix + name);
  }

  /** Breadth first, so that a change is named by the shortest way to it and no chain of references is too long. */
  #argument(before: Shape, after: Shape, name: string): void {
    this.#seen = new Map();
    this.#queue = [[before, after, name]];
    for (const pair of this.#queue) this.#compare(...pair);
  }

  #compare(before: Shape, after: Shape, at: string): void {
    const notes = ({ description, format, default: value }: Shape): string => json([description, format, value]);
    if (notes(before) !== notes(after)) this.#report("description-changed", at);
    if (json(before.rules) !== json(after.rules)) {
      this.#report(after.rules ? "argument-narrowed" : "argument-widened", at, "its conditions changed");
    }
    const [olds, news] = [membersOf(before, this.#old), membersOf(after, this.#new)];
    const paired = new Set<Shape>();
    const lost = olds.filter((old) => {
      if (old.values) return !news.some((member) => accepts(member, old.values?.[0]));
      const kin = news.filter(
        ({ kind, values }) => !values && (kind === old.kind || (isNumeric(kind) && isNumeric(old.kind))),
      );
      const [match] =
        kin.length > 1
          ? kin
              .map((member) => ({ member, score: likeness(old, member) }))
              .sort((a, b) => b.score - a.score)
              .map(({ member }) => member)
          : kin;
      if (!match) return !news.some(({ kind }) => kind === "any");
      paired.add(match);
      this.#compareKin(old, match, at, old === before && match === after);
      return false;
    });
    const gained = news.filter((member) =>
      member.values
        ? !olds.some((old) => accepts(old, member.values?.[0]))
        : !paired.has(member) && !olds.some(({ kind }) => kind === "any"),
    );

    const isRetyped =
      lost.length > 0 && gained.length > 0 && !lost.some((old) => news.some(({ kind }) => kind === old.kind));
    if (isRetyped) this.#report("argument-retyped", at, `${labelOf(olds)} to ${labelOf(news)}`);
    else if (lost.some(({ values }) => !values) && news.length > 0)
      this.#report("argument-narrowed", at, `now only ${labelOf(news, { values: true })}`);
    else if (lost.length > 0) this.#report("argument-narrowed", at, `no longer ${labelOf(lost, { values: true })}`);
    if (!isRetyped && gained.length > 0)
      this.#report("argument-widened", at, `now also ${labelOf(gained, { values: true })}`);
  }

  /** Two members of one kind. Each pair is compared once per argument, which ends recursion. */
  #compareKin(before: Shape, after: Shape, at: string, areNotesDone: boolean): void {
    const seen = this.#seen.get(before) ?? new Set();
    if (seen.has(after)) return;
    this.#seen.set(before, seen.add(after));
    if (!areNotesDone && json(before.rules) !== json(after.rules)) {
      this.#report(after.rules ? "argument-narrowed" : "argument-widened", at, "its conditions changed");
    }

    const limit = (name: string, old: unknown, next: unknown, isNarrower: boolean): void => {
      if (old === next) return;
      this.#report(
        isNarrower ? "argument-narrowed" : "argument-widened",
        at,
        `${name} ${old ?? "none"} to ${next ?? "none"}`,
      );
    };
    limit("type", before.kind, after.kind, after.kind === "integer");
    for (const name of [...LOWER_BOUNDS, ...UPPER_BOUNDS]) {
      const [old, next] = [before[name], after[name]];
      const isLower = LOWER_BOUNDS.some((lower) => lower === name);
      limit(name, old, next, next !== undefined && (old === undefined || exact(next) > exact(old) === isLower));
    }
    limit("pattern", before.pattern?.source, after.pattern?.source, after.pattern !== undefined);
    limit("unique items", before.unique, after.unique, after.unique === true);
    const { multipleOf } = after;
    limit(
      "multiple of",
      before.multipleOf,
      multipleOf,
      !!multipleOf && (before.multipleOf ?? Number.NaN) % multipleOf !== 0,
    );
    // A new bound already says that the largest integers are gone.
    if (before.kind === after.kind && before.maximum === after.maximum) {
      limit("size", before.wide ? "64 bits" : "53 bits", after.wide ? "64 bits" : "53 bits", !after.wide);
    }

    if (before.items && after.items) this.#queue.push([before.items, after.items, `${at}[]`]);
    for (let index = 0; index < Math.max(before.prefix?.length ?? 0, after.prefix?.length ?? 0); index++) {
      this.#queue.push([
        before.prefix?.[index] ?? before.items ?? ANY,
        after.prefix?.[index] ?? after.items ?? ANY,
        `${at}[${index}]`,
      ]);
    }
    if (before.kind !== "object") return;
    this.#fields(before.properties ?? [], after.properties ?? [], `${at}.`);
    this.#queue.push([before.additional ?? ANY, after.additional ?? ANY, `${at}.*`]);
  }
}
