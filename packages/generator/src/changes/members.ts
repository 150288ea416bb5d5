import { ANY } from "../schema/inspect.ts";
import type { NamedSchemas, NumberSchema, Primitive, Rule, Schema, StringSchema } from "../schema/types.ts";
import { visitSchema } from "../schema/visitor.ts";
import { distinct } from "../util/values.ts";
import { readBound } from "./limits.ts";

/** One alternative of a schema. Each listed value, each boolean and null is a member of its own. */
export interface Member {
  /** Never a union or a reference. */
  schema: Schema;
  /** Set where the member is a single value. */
  value?: Primitive;
  /** Its own conditions, and those of each union and reference on the way to it. */
  rules: Rule[];
}

const LABELS_SHOWN = 6;

export function listMembers(root: Schema, named: NamedSchemas): Member[] {
  const members: Member[] = [];
  const visited = new Set<string>();

  function add(schema: Schema, inherited: Rule[]): void {
    const rules = distinct([...inherited, ...(schema.rules ?? [])]);
    const addSchema = (): void => {
      members.push({ schema, rules });
    };
    const addValues = (values: Primitive[]): void => {
      for (const value of values) members.push({ schema, value, rules });
    };
    visitSchema(schema, {
      any: addSchema,
      string: addSchema,
      number: addSchema,
      integer: addSchema,
      file: addSchema,
      array: addSchema,
      object: addSchema,
      never: () => {},
      null: () => addValues([null]),
      boolean: () => addValues([false, true]),
      enum: ({ values }) => addValues(values),
      union: (union) => {
        for (const member of union.members) add(member, rules);
      },
      ref: ({ name }) => {
        // A name that is reached again under the same conditions adds nothing.
        const visit = JSON.stringify([name, rules]);
        if (visited.has(visit)) return;
        visited.add(visit);
        add(named.get(name) ?? ANY, rules);
      },
    });
  }

  add(root, []);
  return members;
}

export function isValue(member: Member): member is Member & { value: Primitive } {
  return member.value !== undefined;
}

/** A value has the kind of its JSON type. */
export function getKind({ schema, value }: Member): string {
  if (value === undefined) return schema.kind;
  if (value === null) return "null";
  return Number.isInteger(value) ? "integer" : typeof value;
}

/** Whether a member takes a value, its conditions aside. */
export function accepts(member: Member, value: Primitive): boolean {
  if (isValue(member)) return member.value === value;
  const { schema } = member;
  if (schema.kind === "string") return typeof value === "string" && acceptsString(schema, value);
  if (isNumeric(schema)) return typeof value === "number" && acceptsNumber(schema, value);
  return schema.kind === "any";
}

function acceptsString({ pattern, minLength = 0, maxLength = Infinity }: StringSchema, value: string): boolean {
  // A pattern from a document is not run here, so a value under one counts as refused.
  return !pattern && value.length >= minLength && value.length <= maxLength;
}

function acceptsNumber(schema: NumberSchema, value: number): boolean {
  const { exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity, multipleOf } = schema;
  if (schema.kind === "integer" && !Number.isInteger(value)) return false;
  if (multipleOf && value % multipleOf !== 0) return false;
  const minimum = readBound(schema, "minimum") ?? -Infinity;
  const maximum = readBound(schema, "maximum") ?? Infinity;
  return value >= minimum && value <= maximum && value > exclusiveMinimum && value < exclusiveMaximum;
}

function isNumeric(schema: Schema): schema is NumberSchema {
  return schema.kind === "number" || schema.kind === "integer";
}

/** The member of the same type that is most like this one. */
export function findCounterpart(member: Member, candidates: Member[]): Member | undefined {
  const { schema } = member;
  const sameType = candidates.filter(
    (other) => other.schema.kind === schema.kind || (isNumeric(other.schema) && isNumeric(schema)),
  );
  if (sameType.length <= 1) return sameType[0];
  const scored = sameType.map((other) => ({ other, score: scoreLikeness(member, other) }));
  return scored.sort((a, b) => b.score - a.score)[0]?.other;
}

/** Objects score for each property name that they share, and again where its schemas are equal. */
function scoreLikeness(a: Member, b: Member): number {
  if (JSON.stringify(a) === JSON.stringify(b)) return Number.MAX_SAFE_INTEGER;
  let score = a.schema.kind === b.schema.kind ? 1 : 0;
  if (a.schema.kind !== "object" || b.schema.kind !== "object") return score;

  const theirs = new Map(b.schema.properties.map(({ name, schema }) => [name, JSON.stringify(schema)]));
  for (const { name, schema } of a.schema.properties) {
    if (theirs.has(name)) score += 1;
    if (theirs.get(name) === JSON.stringify(schema)) score += 1;
  }
  return score;
}

/** Such as `string or null`. */
export function describeKinds(members: Member[]): string {
  return joinLabels(members.map(getKind));
}

/** Such as `"cat" or "dog" or integer`. */
export function describeValues(members: Member[]): string {
  return joinLabels(members.map((member) => (isValue(member) ? JSON.stringify(member.value) : getKind(member))));
}

function joinLabels(all: string[]): string {
  const labels = [...new Set(all)];
  if (labels.length === 0) return "nothing";
  const shown = labels.slice(0, LABELS_SHOWN).join(" or ");
  return labels.length > LABELS_SHOWN ? `${shown} and ${labels.length - LABELS_SHOWN} more` : shown;
}
