// The one schema type. This folder reads a document's schemas into it, and answers questions about them.

export type Primitive = string | number | boolean | null;

/** What any schema may say beside its kind. */
export interface Notes {
  description?: string;
  default?: unknown;
  /** Further conditions, which narrow the values and leave the type as it is. */
  rules?: Rule[];
}

/** Named after the runtime's check, which takes the schemas as its arguments. */
export interface Rule {
  check: "anyOf" | "not" | "when" | "keys" | "contains" | "positions";
  schemas: Schema[];
}

/** A regular expression that JavaScript reads as its author meant it. */
export interface Pattern {
  source: string;
  flags: string;
}

export interface StringSchema extends Notes {
  kind: "string";
  /** Described and never checked: APIs take more than their formats say. */
  format?: string;
  pattern?: Pattern;
  minLength?: number;
  maxLength?: number;
  /** In UTF-8. Only an overlay sets it. */
  maxBytes?: number;
}

export interface NumberSchema extends Notes {
  /** An integer's bounds are always inclusive. */
  kind: "number" | "integer";
  /** An integer that may pass 2^53. */
  wide?: true;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;
  /** An integer's bounds past 2^53, as digits. */
  exact?: { minimum?: string; maximum?: string };
}

export interface ArraySchema extends Notes {
  kind: "array";
  items: Schema;
  minItems?: number;
  maxItems?: number;
  unique?: true;
}

export interface Property {
  name: string;
  schema: Schema;
  required: boolean;
  /** What an overlay may call it, such as `Pet.name`; the schema that declares it comes first. */
  ids: string[];
}

export interface ObjectSchema extends Notes {
  kind: "object";
  properties: Property[];
  /** The values of undeclared keys. Left out, any are allowed; `never` forbids them. */
  additional?: Schema;
  /** It declares no property of its own: a map, or a free-form object. */
  map?: true;
  minProperties?: number;
  maxProperties?: number;
}

export interface EnumSchema extends Notes {
  kind: "enum";
  values: Primitive[];
}

export interface FileSchema extends Notes {
  kind: "file";
  maxBytes?: number;
}

export interface UnionSchema extends Notes {
  kind: "union";
  members: Schema[];
}

export interface RefSchema extends Notes {
  kind: "ref";
  name: string;
}

/** A kind that has no keywords of its own. */
export interface BareSchema extends Notes {
  kind: "any" | "never" | "null" | "boolean";
}

/** A JSON Schema in one spelling: `allOf` is merged, and type lists, `oneOf` and nullability are unions. Plain JSON. */
export type Schema =
  | BareSchema
  | StringSchema
  | NumberSchema
  | EnumSchema
  | FileSchema
  | ArraySchema
  | ObjectSchema
  | UnionSchema
  | RefSchema;

/** What each `ref` names. */
export type NamedSchemas = ReadonlyMap<string, Schema>;
