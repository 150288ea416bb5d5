import type {
  ArraySchema,
  BareSchema,
  EnumSchema,
  FileSchema,
  NumberSchema,
  ObjectSchema,
  RefSchema,
  Schema,
  StringSchema,
  UnionSchema,
} from "./types.ts";

/**
 * One function for each kind of schema, with no default, so that a new kind fails to compile until every visitor
 * handles it. A visitor walks into children itself, and reads `rules` itself, since any kind may have them.
 */
export interface SchemaVisitor<Result> {
  any(schema: BareSchema): Result;
  never(schema: BareSchema): Result;
  null(schema: BareSchema): Result;
  boolean(schema: BareSchema): Result;
  string(schema: StringSchema): Result;
  number(schema: NumberSchema): Result;
  integer(schema: NumberSchema): Result;
  enum(schema: EnumSchema): Result;
  file(schema: FileSchema): Result;
  array(schema: ArraySchema): Result;
  object(schema: ObjectSchema): Result;
  union(schema: UnionSchema): Result;
  ref(schema: RefSchema): Result;
}

/** Calls the visitor's function for this schema's kind. */
export function visitSchema<Result>(schema: Schema, visitor: SchemaVisitor<Result>): Result {
  switch (schema.kind) {
    case "any":
      return visitor.any(schema);
    case "never":
      return visitor.never(schema);
    case "null":
      return visitor.null(schema);
    case "boolean":
      return visitor.boolean(schema);
    case "string":
      return visitor.string(schema);
    case "number":
      return visitor.number(schema);
    case "integer":
      return visitor.integer(schema);
    case "enum":
      return visitor.enum(schema);
    case "file":
      return visitor.file(schema);
    case "array":
      return visitor.array(schema);
    case "object":
      return visitor.object(schema);
    case "union":
      return visitor.union(schema);
    case "ref":
      return visitor.ref(schema);
  }
}
