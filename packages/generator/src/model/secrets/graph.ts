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
const cache = new WeakMap<Schema, Field[]>();

function listFields(schema: Schema, named: NamedSchemas): Field[] {
  const fields = cache.get(schema) ?? readFields(schema, named);
  cache.set(schema, fields);
  return fields;
}

function readFields(schema: Schema, named: NamedSchemas): Field[] {
  if (schema.kind !== "object") {
    const objects = listLeaves(schema, named).filter(({ kind }) => kind === "object");
    return objects.flatMap((object) => listFields(object, named));
  }
  const fields = schema.properties.map(
    (property): Field => ({ key: property.name, property, schema: property.schema, named }),
  );
  if (schema.additional) fields.push({ key: WILDCARD, schema: schema.additional, named });
  return fields;
}

/** Every field that some values may hold, each once however often or deep it occurs. */
export class FieldGraph {
  /** The fields that have a name, which leaves out the values of maps. */
  readonly fields: Field[];
  /** Fields and their parents are both ordered by their distance from the root. The parent `undefined` is the root. */
  readonly #parents = new Map<Field, (Field | undefined)[]>();

  constructor(roots: readonly { schema: Schema; named: NamedSchemas }[]) {
    for (const { schema, named } of roots) this.#link(listFields(schema, named), undefined);
    // A map's iterator also visits the keys that are added on the way, so this is a breadth-first search.
    for (const field of this.#parents.keys()) this.#link(listFields(field.schema, field.named), field);
    this.fields = [...this.#parents.keys()].filter(({ property }) => property);
  }

  /** Finds the shortest path from a root to the field. */
  findPath(field: Field): FieldPath {
    const [parent] = this.#parents.get(field) ?? [];
    if (!parent) return [field.key];
    return [...this.findPath(parent), field.key];
  }

  /** Builds the shortest patterns that match these fields and no other declared one. If none can, they match more. */
  buildPatterns(wanted: ReadonlySet<Field>): FieldPattern[] {
    if (wanted.size === 0) return [];
    const unwanted = this.fields.filter((field) => !wanted.has(field));
    const unwantedByKey = groupBy(unwanted, ({ key }) => key);
    return [...groupBy(wanted, toPatternKey)].flatMap(([key, fields]) => {
      const patterns: FieldPattern[] = [];
      this.#extendPattern([key], fields, unwantedByKey.get(key) ?? [], patterns);
      return patterns.length > MAX_PATTERNS ? [[key]] : patterns;
    });
  }

  #link(fields: Field[], parent: Field | undefined): void {
    for (const field of fields) {
      const parents = this.#parents.get(field);
      if (parents) parents.push(parent);
      else this.#parents.set(field, [parent]);
    }
  }

  /**
   * Puts parents' keys before a pattern until it matches no unwanted field, and adds the results to `patterns`.
   * `wanted` and `unwanted` are the fields at the pattern's first key that lead to each kind.
   */
  #extendPattern(pattern: string[], wanted: Field[], unwanted: Field[], patterns: FieldPattern[]): void {
    if (patterns.length > MAX_PATTERNS) return;
    if (unwanted.length === 0 || pattern.length >= MAX_PATTERN_KEYS) {
      patterns.push(pattern);
      return;
    }
    const isAtRoot = wanted.some((field) => this.#parents.get(field)?.includes(undefined));
    if (isAtRoot) patterns.push([ROOT, ...pattern]);

    const unwantedParents = this.#listParents(unwanted);
    for (const [key, parents] of groupBy(this.#listParents(wanted), toPatternKey)) {
      const stillMatched = unwantedParents.filter((parent) => canMatch(key, parent));
      this.#extendPattern([key, ...pattern], parents, stillMatched, patterns);
    }
  }

  /** Lists each parent once, and leaves out the root. */
  #listParents(fields: Field[]): Field[] {
    const parents = new Set(fields.flatMap((field) => this.#parents.get(field) ?? []));
    return [...parents].filter((parent) => parent !== undefined);
  }
}

/** A pattern cannot name a key that is spelled like the root. */
function toPatternKey({ key }: Field): string {
  return key === ROOT ? WILDCARD : key;
}

function canMatch(patternKey: string, field: Field): boolean {
  const isMapValue = !field.property;
  return patternKey === WILDCARD || patternKey === field.key || isMapValue;
}
