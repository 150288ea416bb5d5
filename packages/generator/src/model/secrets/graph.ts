import type { FieldPath, FieldPattern } from "@opmint/runtime/contract";
import { listLeaves } from "../../schema/inspect.ts";
import type { NamedSchemas, Property, Schema } from "../../schema/types.ts";
import { groupBy } from "../../util/values.ts";

/** One declared key of an object. Lists and unions are transparent, and a map's values are the key `*`. */
export interface Field {
  key: string;
  /** Left out for the values of a map. */
  property?: Property;
  schema: Schema;
  named: NamedSchemas;
}

const ROOT = "$";
const WILDCARD = "*";
const MAX_PATTERN_KEYS = 6;
const MAX_PATTERNS = 24;

// Operations share most of their schemas, so each one's fields are listed once.
const listed = new WeakMap<Schema, Field[]>();

function fieldsIn(schema: Schema, named: NamedSchemas): Field[] {
  const ownFields = (object: Schema): Field[] => {
    if (object.kind !== "object") return [];
    const fields: Field[] = object.properties.map((one) => ({
      key: one.name,
      property: one,
      schema: one.schema,
      named,
    }));
    return object.additional ? [...fields, { key: WILDCARD, schema: object.additional, named }] : fields;
  };
  const fields =
    listed.get(schema) ??
    (schema.kind === "object"
      ? ownFields(schema)
      : listLeaves(schema, named).flatMap((leaf) => (leaf.kind === "object" ? fieldsIn(leaf, named) : [])));
  listed.set(schema, fields);
  return fields;
}

/** Every field that some values may hold, each once however often or deep it occurs. */
export class FieldGraph {
  /** Those with a name. */
  readonly fields: Field[];
  /** Nearest to the root first. `undefined` among a field's parents is the root. */
  readonly #parents = new Map<Field, (Field | undefined)[]>();

  constructor(roots: readonly { schema: Schema; named: NamedSchemas }[]) {
    const link = (fields: Field[], parent?: Field): void => {
      for (const field of fields) {
        const parents = this.#parents.get(field);
        if (parents) parents.push(parent);
        else this.#parents.set(field, [parent]);
      }
    };
    for (const { schema, named } of roots) link(fieldsIn(schema, named));
    for (const field of this.#parents.keys()) link(fieldsIn(field.schema, field.named), field);
    this.fields = [...this.#parents.keys()].filter(({ property }) => property);
  }

  /** The shortest way from a root to the field. */
  pathTo(field: Field): FieldPath {
    const [parent] = this.#parents.get(field) ?? [];
    return [...(parent ? this.pathTo(parent) : []), field.key];
  }

  /** The shortest patterns that hit these fields and no other declared one. Where none can, they hit too much. */
  patternsFor(wanted: ReadonlySet<Field>): FieldPattern[] {
    if (wanted.size === 0) return [];
    const others = groupBy(
      this.fields.filter((field) => !wanted.has(field)),
      ({ key }) => key,
    );
    return [...groupBy(wanted, keyInPattern)].flatMap(([key, fields]) => {
      const found: FieldPattern[] = [];
      this.#lengthen([key], fields, others.get(key) ?? [], found);
      return found.length > MAX_PATTERNS ? [[key]] : found;
    });
  }

  /** `hits` and `misses` are the fields at the pattern's first key, on the way to wanted fields and to the others. */
  #lengthen(pattern: string[], hits: Field[], misses: Field[], found: FieldPattern[]): void {
    if (found.length > MAX_PATTERNS) return;
    if (misses.length === 0 || pattern.length >= MAX_PATTERN_KEYS) {
      found.push(pattern);
      return;
    }
    const parentsOf = (fields: Field[]): Set<Field | undefined> =>
      new Set(fields.flatMap((field) => this.#parents.get(field) ?? []));
    const isField = (field: Field | undefined): field is Field => field !== undefined;
    const above = parentsOf(hits);
    const rivals = [...parentsOf(misses)].filter(isField);
    if (above.has(undefined)) found.push([ROOT, ...pattern]);
    for (const [key, parents] of groupBy([...above].filter(isField), keyInPattern)) {
      const confusable = rivals.filter((rival) => key === WILDCARD || rival.key === key || !rival.property);
      this.#lengthen([key, ...pattern], parents, confusable, found);
    }
  }
}

/** A pattern cannot name a key that is spelled like the root. */
const keyInPattern = ({ key }: Field): string => (key === ROOT ? WILDCARD : key);
