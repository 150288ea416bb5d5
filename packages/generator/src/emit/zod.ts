import { isLoose } from "../model/proofs.ts";
import type { NumberSchema, ObjectSchema, Primitive, Schema, StringSchema } from "../schema/types.ts";
import { lines, literal, member, printMembers, quoted } from "./literal.ts";

const RUNTIME_NAMES = ["checks", "file", "integer"] as const;

const call = (method: string, value: number | undefined): string => (value === undefined ? "" : `.${method}(${value})`);

/** Writes schemas as zod expressions that only check, and notes what they import. */
export class ZodWriter {
  readonly #used = new Set<string>();
  readonly #refer: (name: string) => string;

  constructor(refer: (name: string) => string) {
    this.#refer = refer;
  }

  get runtimeImports(): string[] {
    return RUNTIME_NAMES.filter((name) => this.#used.has(name));
  }

  get usesNamedSchemas(): boolean {
    return this.#used.has("ref");
  }

  write(schema: Schema, required = true): string {
    const rules =
      schema.rules?.map(({ check, schemas }) =>
        this.#check(
          check,
          schemas.map((one) => this.write(one)),
        ),
      ) ?? [];
    const proto = schema.kind === "object" && schema.properties.find(({ name }) => name === "__proto__");
    const ownProto = proto
      ? `.and(${this.#runtime("checks")}.protoKey(${this.write(proto.schema, proto.required)}))`
      : "";
    return this.#plain(schema) + rules.join("") + ownProto + (required ? "" : ".optional()");
  }

  #runtime(name: (typeof RUNTIME_NAMES)[number]): string {
    this.#used.add(name);
    return name;
  }

  #check(name: string, args: (string | number)[] = []): string {
    return `.check(${this.#runtime("checks")}.${name}(${args.join(", ")}))`;
  }

  #plain(schema: Schema): string {
    switch (schema.kind) {
      case "any":
        return "z.unknown()";
      case "string":
        return this.#string(schema);
      case "number":
      case "integer":
        return this.#number(schema);
      case "enum":
        return enumOf(schema.values);
      case "file":
        return `${this.#runtime("file")}(${schema.maxBytes ? literal({ maxBytes: schema.maxBytes }) : ""})`;
      case "array": {
        const unique = schema.unique ? this.#check("unique") : "";
        return `z.array(${this.write(schema.items)})${call("min", schema.minItems)}${call("max", schema.maxItems)}${unique}`;
      }
      case "object":
        return this.#object(schema);
      case "union":
        return this.#union(schema.members);
      case "ref":
        this.#used.add("ref");
        return this.#refer(schema.name);
      default:
        return `z.${schema.kind}()`;
    }
  }

  #string({ minLength, maxLength, pattern }: StringSchema): string {
    const matches = pattern ? this.#check("matches", [quoted(pattern.source), quoted(pattern.flags)]) : "";
    return `z.string()${call("min", minLength)}${call("max", maxLength)}${matches}`;
  }

  #number({
    kind,
    wide,
    exact,
    minimum,
    maximum,
    exclusiveMinimum,
    exclusiveMaximum,
    multipleOf,
  }: NumberSchema): string {
    if (wide) {
      const rules = printMembers({
        minimum: exact?.minimum === undefined ? minimum : BigInt(exact.minimum),
        maximum: exact?.maximum === undefined ? maximum : BigInt(exact.maximum),
        multipleOf,
      });
      return `${this.#runtime("integer")}(${rules.length > 0 ? `{ ${rules.join(", ")} }` : ""})`;
    }
    const bounds =
      call("min", minimum) + call("gt", exclusiveMinimum) + call("max", maximum) + call("lt", exclusiveMaximum);
    return `z.${kind === "integer" ? "int" : "number"}()${bounds}${call("multipleOf", multipleOf)}`;
  }

  /** `z.object` lets undeclared keys pass, and the runtime sends the caller's value, so they are not lost. */
  #object(object: ObjectSchema): string {
    const { properties, additional, minProperties, maxProperties } = object;
    const bounds = [minProperties ?? 0, ...(maxProperties === undefined ? [] : [maxProperties])];
    const size = (minProperties ?? maxProperties) === undefined ? "" : this.#check("size", bounds);
    const shape = lines(properties.map(({ name, schema, required }) => member(name, this.write(schema, required))));
    if (additional?.kind === "never") return `z.strictObject(${shape})${size}`;
    if (!additional) return `z.${isLoose(object) ? "looseObject" : "object"}(${shape})${size}`;
    const values = this.write(additional);
    return properties.length > 0
      ? `z.object(${shape}).catchall(${values})${size}`
      : `z.record(z.string(), ${values})${size}`;
  }

  #union(members: Schema[]): string {
    const options = members.filter(({ kind }) => kind !== "null").map((one) => this.write(one));
    const nullable = options.length < members.length ? ".nullable()" : "";
    return (options.length === 1 ? options[0] : `z.union([${options.join(", ")}])`) + nullable;
  }
}

function enumOf(values: Primitive[]): string {
  // `z.enum` keeps its values as the keys of an object, where `__proto__` cannot be.
  const isPlain = values.length > 1 && values.every((value) => typeof value === "string" && value !== "__proto__");
  return isPlain ? `z.enum(${literal(values)})` : `z.literal(${literal(values.length === 1 ? values[0] : values)})`;
}
