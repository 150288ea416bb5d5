import { type Document, listTypes, type Schema as Raw, refName, type SchemaType } from "../document/types.ts";

/** Keywords that say nothing about which values pass, or that only lead to other schemas. */
const INERT = new Set([
  ...["title", "description", "default", "examples", "deprecated", "readOnly", "writeOnly", "xml"],
  ...["$ref", "allOf", "anyOf", "oneOf", "discriminator", "type"],
]);

/** Whether the schema does more than give a type, describe, and lead to other schemas. */
export function constrains(raw: Raw): boolean {
  return Object.keys(raw).some((keyword) => !INERT.has(keyword));
}

export function collectKeyword<Keyword extends keyof Raw>(parts: Raw[], keyword: Keyword): NonNullable<Raw[Keyword]>[] {
  return parts.map((part) => part[keyword]).filter((value) => value !== undefined && value !== null);
}

const allowsType = (types: SchemaType[], type: SchemaType): boolean =>
  types.includes(type) || (type === "integer" && types.includes("number"));

/** The types that every part allows, if any part names one. */
export function findCommonTypes(parts: Raw[]): SchemaType[] | undefined {
  const lists = parts.map(listTypes).filter((types) => types.length > 0);
  if (lists.length === 0 || (lists.length === 1 && lists[0]?.length === 1)) return lists[0];
  const common = [...new Set(lists.flat())].filter((type) => lists.every((types) => allowsType(types, type)));
  return common.includes("number") ? common.filter((type) => type !== "integer") : common;
}

const TYPE_CLUES: [SchemaType, (keyof Raw)[]][] = [
  ["object", ["properties", "required", "additionalProperties", "patternProperties", "minProperties"]],
  ["array", ["items", "prefixItems", "minItems", "maxItems"]],
  ["string", ["pattern", "minLength", "maxLength", "contentMediaType"]],
  ["number", ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"]],
];

/** Authors leave out a type that the other keywords make plain. */
export function inferTypes(parts: Raw[]): SchemaType[] {
  if (parts.some(({ format }) => format === "binary")) return ["string"];
  return TYPE_CLUES.filter(([, clues]) => clues.some((clue) => collectKeyword(parts, clue).length > 0)).map(
    ([type]) => type,
  );
}

/** Answers questions about how a document's schemas are composed. */
export class Composition {
  readonly #schemas: Record<string, Raw>;
  readonly #labels = new Map<Raw, string>();
  readonly #loops = new Map<string, boolean>();
  /** `Schema.property` for every property under a named schema, with `Schema.outer.inner` for nested ones. */
  readonly propertyIds = new Set<string>();

  constructor(document: Document) {
    this.#schemas = document.components.schemas;
    for (const [name, raw] of Object.entries(this.#schemas)) this.#label(raw, name);
  }

  named(name: string): Raw {
    return this.#schemas[name] ?? {};
  }

  /** The named schema that holds this one, and the properties that lead to it. */
  getLabel(raw: Raw): string | undefined {
    return this.#labels.get(raw);
  }

  /** All the schemas that a value must satisfy at once: these, and what their `$ref` and `allOf` lead to. */
  listParts(raws: Raw[]): Raw[] {
    if (raws.every(({ $ref, allOf }) => !$ref && !allOf)) return [...new Set(raws)];
    const parts = new Set(raws);
    for (const { $ref, allOf = [] } of parts) {
      if ($ref) parts.add(this.named(refName($ref)));
      for (const member of allOf) parts.add(member);
    }
    return [...parts];
  }

  /** The name of the one schema that these stand for, if they add nothing to it. */
  findSoleName(raws: Raw[]): string | undefined {
    const own = new Set(raws);
    for (const { allOf = [] } of own) for (const member of allOf) own.add(member);
    const parts = [...own];
    const [ref, other] = new Set(collectKeyword(parts, "$ref"));
    if (!ref || other || parts.some((part) => constrains(part) || part.anyOf || part.oneOf)) return undefined;
    const allowed = findCommonTypes(parts);
    const actual = allowed ? (findCommonTypes(this.listParts([{ $ref: ref }])) ?? []) : [];
    return actual.every((type) => allowsType(allowed ?? [], type)) ? refName(ref) : undefined;
  }

  /** Whether the schema leads back to itself with no property or item between, as a parent that lists its heirs does. */
  loops(name: string): boolean {
    const known = this.#loops.get(name);
    if (known !== undefined) return known;
    const start = this.named(name);
    const next = ({ $ref, allOf = [], anyOf = [], oneOf = [] }: Raw): Raw[] => {
      const composed = [...allOf, ...anyOf, ...oneOf];
      if ($ref) composed.push(this.named(refName($ref)));
      return composed;
    };
    const reached = new Set(next(start));
    for (const raw of reached) for (const inner of next(raw)) reached.add(inner);
    this.#loops.set(name, reached.has(start));
    return reached.has(start);
  }

  #label(raw: Raw, label: string): void {
    this.#labels.set(raw, label);
    for (const [name, property] of Object.entries(raw.properties ?? {})) {
      this.propertyIds.add(`${label}.${name}`);
      this.#label(property, `${label}.${name}`);
    }
    for (const inner of [raw.items, raw.additionalProperties, raw.allOf, raw.anyOf, raw.oneOf].flat()) {
      if (typeof inner === "object") this.#label(inner, label);
    }
  }
}
