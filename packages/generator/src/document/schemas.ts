import {
  asFlag,
  asList,
  asObject,
  asProse,
  asText,
  asTexts,
  compact,
  isObject,
  type JsonObject,
  mapSorted,
  parsePointer,
  sortedSet,
  toFragment,
  toRecord,
} from "../util/json.ts";
import type { Problems } from "../util/problems.ts";
import { fingerprint, groupBy } from "../util/values.ts";
import { refName, refTo, SCHEMA_TYPES, type Schema, type SchemaType } from "./types.ts";
import { asCount, asData, readValueRules } from "./values.ts";

const TYPE_ALIASES = new Map(
  Object.entries({
    int: "integer",
    long: "integer",
    int32: "integer",
    int64: "integer",
    float: "number",
    double: "number",
    bool: "boolean",
  }),
);

export const DANGLING = "A $ref leads nowhere, so what it stands for is not checked";

/** OpenAPI's own rule for names, which Swagger lacks. A name that needs a suffix gets one that other names do not affect. */
function assignLegalNames(names: string[]): Map<string, string> {
  const isLegal = (name: string): boolean => /^[\w.-]+$/.test(name);
  const clean = (name: string): string => name.replace(/[^\w.-]+/g, "_").replace(/^_|_$/g, "");
  const rivals = groupBy(names, (name) => (isLegal(name) ? name : clean(name)));

  function legalise(name: string): string {
    if (isLegal(name)) return name;
    const cleaned = clean(name);
    if (cleaned && rivals.get(cleaned)?.length === 1) return cleaned;
    return `${cleaned || "Schema"}_${fingerprint(name, 6)}`;
  }
  return new Map(names.map((name) => [name, legalise(name)]));
}

function readXml(schema: JsonObject, keepsOrder: boolean): Schema["xml"] {
  const order = keepsOrder && isObject(schema.properties) ? Object.keys(schema.properties) : undefined;
  if (!isObject(schema.xml)) return order && { order };
  const { name, prefix, namespace, nodeType, attribute, wrapped } = schema.xml;
  let node = asText(nodeType);
  if (asFlag(attribute)) node ??= "attribute";
  if (asFlag(wrapped)) node ??= "element";
  return compact({ name: asText(name), prefix: asText(prefix), namespace: asText(namespace), node, order });
}

/** Reads a bundled 3.1 document's schemas into their checked, sorted form. */
export class SchemaReader {
  readonly #named: JsonObject;
  readonly #names: Map<string, string>;
  readonly #problems: Problems;
  readonly #keepsOrder: boolean;

  /** `keepsOrder` records the order of properties, which has a meaning only in XML. */
  constructor(named: JsonObject, problems: Problems, { keepsOrder = false } = {}) {
    this.#keepsOrder = keepsOrder;
    this.#named = named;
    this.#names = assignLegalNames(Object.keys(named));
    this.#problems = problems;
  }

  components(): Record<string, Schema> {
    const byLegalName = toRecord([...this.#names].map(([name, legal]) => [legal, this.#named[name]]));
    const schemas = mapSorted(byLegalName, (raw, name) => this.read(raw, name));
    this.#breakLoops(schemas);
    return schemas;
  }

  /** `owner` names the operation or schema for warnings. */
  read(raw: unknown, owner: string): Schema {
    if (raw === false) return { not: {} };
    if (!isObject(raw)) return {};
    const one = (value: unknown): Schema | undefined =>
      isObject(value) || typeof value === "boolean" ? this.read(value, owner) : undefined;
    const list = (value: unknown): Schema[] | undefined =>
      asList(value).length > 0 ? asList(value).map((item) => this.read(item, owner)) : undefined;
    const map = (value: unknown): Record<string, Schema> | undefined =>
      isObject(value) ? mapSorted(value, (item) => this.read(item, owner)) : undefined;
    const rest = (value: unknown): boolean | Schema | undefined => asFlag(value) ?? one(value);

    const types = this.#readTypes(raw.type, owner);
    const rules = readValueRules(raw, types);
    const examples = raw.example === undefined ? asList(raw.examples) : [raw.example];
    const required = Array.isArray(raw.required) ? sortedSet(asTexts(raw.required)) : [];
    if (raw.required === true)
      this.#problems.warn("`required: true` on a property is ignored, since it must be in the parent's list", owner);

    return compact({
      $ref: typeof raw.$ref === "string" ? this.#readRef(raw.$ref, owner) : undefined,
      type: types.length > 1 ? types : types[0],
      format: asText(raw.format) ?? (rules["x-exact"] && "int64"),
      title: asProse(raw.title),
      description: asProse(raw.description),
      deprecated: asFlag(raw.deprecated) || undefined,
      readOnly: asFlag(raw.readOnly) || undefined,
      writeOnly: asFlag(raw.writeOnly) || undefined,
      default: asData(raw.default),
      examples: examples.length > 0 ? examples.map(asData) : undefined,
      ...rules,
      minLength: asCount(raw.minLength),
      maxLength: asCount(raw.maxLength),
      pattern: asText(raw.pattern),
      contentMediaType: asText(raw.contentMediaType),
      contentEncoding: asText(raw.contentEncoding),
      items: one(raw.items),
      prefixItems: list(raw.prefixItems),
      contains: one(raw.contains),
      minContains: asCount(raw.minContains),
      maxContains: asCount(raw.maxContains),
      minItems: asCount(raw.minItems),
      maxItems: asCount(raw.maxItems),
      uniqueItems: asFlag(raw.uniqueItems) || undefined,
      properties: map(raw.properties),
      required: required.length > 0 ? required : undefined,
      additionalProperties: rest(raw.additionalProperties),
      unevaluatedProperties: rest(raw.unevaluatedProperties),
      patternProperties: map(raw.patternProperties),
      propertyNames: one(raw.propertyNames),
      minProperties: asCount(raw.minProperties),
      maxProperties: asCount(raw.maxProperties),
      dependentRequired: isObject(raw.dependentRequired)
        ? mapSorted(raw.dependentRequired, (names) => sortedSet(asTexts(names)))
        : undefined,
      dependentSchemas: map(raw.dependentSchemas),
      allOf: list(raw.allOf),
      anyOf: list(raw.anyOf),
      oneOf: list(raw.oneOf),
      not: one(raw.not),
      if: one(raw.if),
      // biome-ignore lint/suspicious/noThenProperty: JSON Schema's keyword; it never holds a function.
      then: one(raw.then),
      else: one(raw.else),
      xml: readXml(raw, this.#keepsOrder),
      discriminator: this.#readDiscriminator(asObject(raw.discriminator), owner),
    });
  }

  #readTypes(type: unknown, owner: string): SchemaType[] {
    if (type === undefined) return [];
    // YAML reads an unquoted `null` in a list of types as the value.
    const written = (Array.isArray(type) ? type.map(String) : asTexts(type)).map((name) => name.trim().toLowerCase());
    const names = new Set(written.map((name) => TYPE_ALIASES.get(name) ?? name));
    const types = SCHEMA_TYPES.filter((known) => names.has(known));
    if (types.length === names.size) return types;
    this.#problems.warn("An unknown type accepts any value", `${written.join()} in ${owner}`);
    return [];
  }

  #readRef(ref: string, owner: string): string | undefined {
    const [components, schemas, name = "", ...deeper] = parsePointer(ref);
    const isComponent = components === "components" && schemas === "schemas" && deeper.length === 0;
    const legal = this.#names.get(name);
    if (isComponent && legal) return refTo(legal);
    this.#problems.warn(DANGLING, `${ref} in ${owner}`);
    return undefined;
  }

  #readDiscriminator({ propertyName, mapping }: JsonObject, owner: string): Schema["discriminator"] {
    if (typeof propertyName !== "string") return undefined;
    if (!isObject(mapping)) return { propertyName };
    const readRef = (target: string): string | undefined =>
      this.#readRef(target.includes("#") ? target : toFragment(["components", "schemas", target]), owner);
    return { propertyName, mapping: mapSorted(mapping, (target) => readRef(String(target))) };
  }

  /** Schemas that are only references to one another describe nothing, and following them would never end. */
  #breakLoops(schemas: Record<string, Schema>): void {
    const sound = new Set<Schema>();
    for (const [name, first] of Object.entries(schemas)) {
      const chain = new Set<Schema>();
      for (let schema: Schema | undefined = first; schema?.$ref && !sound.has(schema); ) {
        const next: Schema | undefined = schemas[refName(schema.$ref)];
        chain.add(schema);
        if (next && chain.has(next)) {
          this.#problems.warn(DANGLING, `${schema.$ref} in ${name}`);
          delete schema.$ref;
          break;
        }
        schema = next;
      }
      for (const schema of chain) sound.add(schema);
    }
  }
}
