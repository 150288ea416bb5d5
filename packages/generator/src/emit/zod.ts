import { isLoose } from "../model/proofs.ts";
import { isLinearInJavaScript } from "../schema/backtracking.ts";
import { translateToRe2 } from "../schema/re2.ts";
import type {
  ArraySchema,
  EnumSchema,
  FileSchema,
  NumberSchema,
  ObjectSchema,
  Pattern,
  RefSchema,
  Schema,
  StringSchema,
  UnionSchema,
} from "../schema/types.ts";
import { type SchemaVisitor, visitSchema } from "../schema/visitor.ts";
import { ifAny } from "../util/values.ts";
import { lines, literal, member, printMembers, quoted } from "./literal.ts";

const RUNTIME_NAMES = ["checks", "file", "integer"] as const;
type RuntimeName = (typeof RUNTIME_NAMES)[number];

function writeBound(method: string, value: number | undefined): string {
  return value === undefined ? "" : `.${method}(${value})`;
}

function writeBounds({ minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf }: NumberSchema): string {
  return [
    writeBound("min", minimum),
    writeBound("gt", exclusiveMinimum),
    writeBound("max", maximum),
    writeBound("lt", exclusiveMaximum),
    writeBound("multipleOf", multipleOf),
  ].join("");
}

function writeEnum({ values }: EnumSchema): string {
  if (values.length === 1) return `z.literal(${literal(values[0])})`;
  // `z.enum` keeps its values as the keys of an object, where `__proto__` cannot be.
  const canBeKeys = values.length > 0 && values.every((value) => typeof value === "string" && value !== "__proto__");
  return canBeKeys ? `z.enum(${literal(values)})` : `z.literal(${literal(values)})`;
}

/** Writes schemas as zod expressions that only check, and notes what they import. */
export class ZodWriter {
  usesNamedSchemas = false;
  readonly #runtimeNames = new Set<RuntimeName>();
  readonly #refer: (name: string) => string;

  readonly #visitor: SchemaVisitor<string> = {
    any: () => "z.unknown()",
    never: () => "z.never()",
    null: () => "z.null()",
    boolean: () => "z.boolean()",
    string: (schema) => this.#writeString(schema),
    number: (schema) => `z.number()${writeBounds(schema)}`,
    integer: (schema) => this.#writeInteger(schema),
    enum: writeEnum,
    file: (schema) => this.#writeFile(schema),
    array: (schema) => this.#writeArray(schema),
    object: (schema) => this.#writeObject(schema) + this.#writeSize(schema),
    union: (schema) => this.#writeUnion(schema),
    ref: (schema) => this.#writeRef(schema),
  };

  /** `refer` gives the expression for a named schema. */
  constructor(refer: (name: string) => string) {
    this.#refer = refer;
  }

  get runtimeImports(): string[] {
    return RUNTIME_NAMES.filter((name) => this.#runtimeNames.has(name));
  }

  write(schema: Schema, required = true): string {
    let code = visitSchema(schema, this.#visitor);
    for (const { check, schemas } of schema.rules ?? []) {
      const args = schemas.map((inner) => this.write(inner));
      code += this.#writeCheck(check, args);
    }
    if (schema.kind === "object") code += this.#writeProtoKey(schema);
    return required ? code : `${code}.optional()`;
  }

  #import(name: RuntimeName): string {
    this.#runtimeNames.add(name);
    return name;
  }

  #writeCheck(name: string, args: (string | number)[] = []): string {
    return `.check(${this.#import("checks")}.${name}(${args.join(", ")}))`;
  }

  #writeString({ minLength, maxLength, maxBytes, pattern }: StringSchema): string {
    let code = `z.string()${writeBound("min", minLength)}${writeBound("max", maxLength)}`;
    if (maxBytes) code += this.#writeCheck("bytes", [maxBytes]);
    return pattern ? code + this.#writePattern(pattern) : code;
  }

  #writePattern(pattern: Pattern): string {
    const { source, flags } = pattern;
    if (isLinearInJavaScript(pattern)) return this.#writeCheck("matches", [quoted(source), quoted(flags)]);
    const { required, forbidden } = translateToRe2(pattern);
    if (required.length === 0 && forbidden.length === 0) return "";
    const args = [quoted(`/${source}/${flags}`), literal({ required, forbidden: ifAny(forbidden) })];
    return `.check(await ${this.#import("checks")}.matchesInLinearTime(${args.join(", ")}))`;
  }

  #writeInteger(schema: NumberSchema): string {
    if (!schema.wide) return `z.int()${writeBounds(schema)}`;
    const { exact, minimum, maximum, multipleOf } = schema;
    const rules = printMembers({
      minimum: exact?.minimum === undefined ? minimum : BigInt(exact.minimum),
      maximum: exact?.maximum === undefined ? maximum : BigInt(exact.maximum),
      multipleOf,
    });
    const options = rules.length > 0 ? `{ ${rules.join(", ")} }` : "";
    return `${this.#import("integer")}(${options})`;
  }

  #writeFile({ maxBytes }: FileSchema): string {
    const options = maxBytes ? literal({ maxBytes }) : "";
    return `${this.#import("file")}(${options})`;
  }

  #writeArray({ items, minItems, maxItems, unique }: ArraySchema): string {
    const code = `z.array(${this.write(items)})${writeBound("min", minItems)}${writeBound("max", maxItems)}`;
    return unique ? code + this.#writeCheck("unique") : code;
  }

  /** `z.object` lets undeclared keys pass, and the runtime sends the caller's value, so they are not lost. */
  #writeObject(object: ObjectSchema): string {
    const { properties, additional } = object;
    const shape = lines(properties.map(({ name, schema, required }) => member(name, this.write(schema, required))));
    if (!additional) return isLoose(object) ? `z.looseObject(${shape})` : `z.object(${shape})`;
    if (additional.kind === "never") return `z.strictObject(${shape})`;
    if (properties.length === 0) return `z.record(z.string(), ${this.write(additional)})`;
    return `z.object(${shape}).catchall(${this.write(additional)})`;
  }

  #writeSize({ minProperties, maxProperties }: ObjectSchema): string {
    if (maxProperties !== undefined) return this.#writeCheck("size", [minProperties ?? 0, maxProperties]);
    if (minProperties !== undefined) return this.#writeCheck("size", [minProperties]);
    return "";
  }

  #writeProtoKey({ properties }: ObjectSchema): string {
    const proto = properties.find(({ name }) => name === "__proto__");
    if (!proto) return "";
    return `.and(${this.#import("checks")}.protoKey(${this.write(proto.schema, proto.required)}))`;
  }

  #writeUnion({ members }: UnionSchema): string {
    const options = members.filter(({ kind }) => kind !== "null").map((option) => this.write(option));
    const list = options.join(", ");
    const code = options.length === 1 ? list : `z.union([${list}])`;
    return options.length < members.length ? `${code}.nullable()` : code;
  }

  #writeRef({ name }: RefSchema): string {
    this.usesNamedSchemas = true;
    return this.#refer(name);
  }
}
