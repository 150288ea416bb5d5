import type { PortableSchema } from "@opmint/runtime/contract";
import { deref, listAlternatives } from "../../schema/inspect.ts";
import type {
  ArraySchema,
  FileSchema,
  NamedSchemas,
  NumberSchema,
  ObjectSchema,
  Primitive,
  Schema,
  StringSchema,
} from "../../schema/types.ts";
import { visitSchema } from "../../schema/visitor.ts";
import { compact } from "../../util/json.ts";
import { distinct, ifAny, recordIfAny } from "../../util/values.ts";
import { joinSentences, shorten, tidy } from "./text.ts";

/** How much of a schema is advertised. The server checks all of it regardless. */
export interface Detail {
  /** Objects below this many levels are not spelled out. */
  depth: number;
  argumentText: number;
  nestedText: number;
  enumValues: number;
}

const MAX_ARGUMENT_TEXT = 1024;
const MAX_NOTE = 300;
const INT32 = 2 ** 31 - 1;

interface Position {
  depth: number;
  /** The objects and lists that are being spelled out above this one. */
  above: readonly unknown[];
}

/** A portable schema, and what it cannot say. */
type SchemaWithNotes = [schema: PortableSchema, ...notes: (string | false | undefined)[]];

const show = (value: unknown): string => JSON.stringify(value);

function writeNumber({
  kind,
  minimum,
  maximum,
  exclusiveMinimum,
  exclusiveMaximum,
  multipleOf,
}: NumberSchema): SchemaWithNotes {
  // A machine type's own limits tell a model nothing.
  const useful = (bound: number | undefined): number | undefined => (Math.abs(bound ?? 0) < INT32 ? bound : undefined);
  const bounds = { minimum: useful(minimum), maximum: useful(maximum), exclusiveMinimum, exclusiveMaximum };
  return [compact({ type: kind, ...bounds }), multipleOf !== undefined && `A multiple of ${multipleOf}.`];
}

function describeValues(values: Primitive[], shown: number): string {
  if (values.length === 1) return `Must be ${show(values[0])}.`;
  const more = values.length > shown ? " and more" : "";
  return `One of ${values.slice(0, shown).map(show).join(", ")}${more}.`;
}

function writeString({ format, pattern, minLength, maxLength, maxBytes }: StringSchema): SchemaWithNotes {
  const isUseful = format && !["string", "password", "text"].includes(format);
  return [
    compact({ type: "string", minLength, maxLength: (maxLength ?? 0) < INT32 ? maxLength : undefined }),
    isUseful && `Format: ${format === "byte" ? "base64" : tidy(format)}.`,
    maxBytes !== undefined && `At most ${maxBytes} bytes in UTF-8.`,
    pattern && `Pattern: ${pattern.source}`,
  ];
}

function writeEnum(values: Primitive[], { enumValues }: Detail): SchemaWithNotes {
  const note = enumValues > 0 && describeValues(values, enumValues);
  if (values.every((value) => typeof value === "string")) {
    // Gemini refuses every tool when one enum holds an empty string.
    const listed = values.filter((value) => value !== "");
    if (listed.length === 0 || values.length > enumValues) return [{ type: "string" }, note];
    return [{ type: "string", enum: listed }, listed.length < values.length && 'May also be "".'];
  }
  if (values.every((value) => typeof value === "boolean")) return [{ type: "boolean" }, values.length === 1 && note];
  if (!values.every((value) => typeof value === "number")) return [{}, note];
  const type = values.every(Number.isInteger) ? "integer" : "number";
  const sorted = values.toSorted((a, b) => a - b);
  return [{ type, minimum: sorted[0], maximum: sorted.at(-1) }, note];
}

function writeFile(file: FileSchema): SchemaWithNotes {
  const properties = { filename: { type: "string" }, content_base64: { type: "string" } } as const;
  const limit = file.maxBytes !== undefined && `At most ${file.maxBytes} bytes.`;
  return [{ type: "object", properties, required: Object.keys(properties) }, limit];
}

/** Writes schemas in the subset that every client accepts. */
export class PortableWriter {
  /** How many schemas may still be written. Below zero the result is cut short and of no use. */
  room: number;
  readonly #named: NamedSchemas;
  readonly #detail: Detail;

  constructor(named: NamedSchemas, detail: Detail, room: number) {
    this.#named = named;
    this.#detail = detail;
    this.room = room;
  }

  write(given: Schema, position: Position = { depth: 0, above: [] }): PortableSchema {
    if (this.room-- < 0) return {};
    const { description = "", default: defaultValue } = deref(given, this.#named);
    const forms = listAlternatives(given, this.#named);
    const values = forms.filter(({ kind }) => kind !== "null");
    const [only = { kind: "null" }] = values;
    const [schema, ...notes] = values.length > 1 ? this.#writeUnion(values, position) : this.#writeForm(only, position);

    const bytes = position.depth === 0 ? this.#detail.argumentText : this.#detail.nestedText;
    const ownText = shorten(tidy(description || (values.length === 1 && only.description) || ""), bytes);
    const isWorthSaying =
      defaultValue !== undefined &&
      defaultValue !== "" &&
      typeof defaultValue !== "object" &&
      !/default/i.test(ownText);
    const isNullable = values.length > 0 && values.length < forms.length;
    const extra = [...notes, isNullable && "May be null.", isWorthSaying && `Default: ${show(defaultValue)}.`]
      .filter((note) => typeof note === "string")
      .filter((note) => bytes > 0 && note.length <= MAX_NOTE);
    const text = shorten(joinSentences(ownText, ...extra), MAX_ARGUMENT_TEXT);
    return text ? { ...schema, description: text } : schema;
  }

  #writeUnion(forms: Schema[], position: Position): SchemaWithNotes {
    const anyOf = distinct(forms.map((form) => this.write(form, position)));
    const [first = {}] = anyOf;
    const { description, ...bare } = first;
    return anyOf.length > 1 ? [{ anyOf }] : [bare, description];
  }

  #writeForm(form: Schema, position: Position): SchemaWithNotes {
    return visitSchema<SchemaWithNotes>(form, {
      any: () => [{}],
      never: () => [{}],
      null: () => [{ type: "null" }],
      boolean: () => [{ type: "boolean" }],
      string: writeString,
      number: writeNumber,
      integer: writeNumber,
      enum: ({ values }) => writeEnum(values, this.#detail),
      file: writeFile,
      array: (list) => this.#writeArray(list, position),
      object: (object) => this.#writeObject(object, position),
      union: (union) => [this.write(union, position)],
      ref: (ref) => [this.write(ref, position)],
    });
  }

  #writeArray(list: ArraySchema, { depth, above }: Position): SchemaWithNotes {
    const { minItems, maxItems } = list;
    const isCut = above.includes(list) || above.length > 2 * this.#detail.depth + 1;
    const items = isCut ? {} : this.write(list.items, { depth, above: [...above, list] });
    return [compact({ type: "array", items, minItems, maxItems })];
  }

  #writeObject(object: ObjectSchema, { depth, above }: Position): SchemaWithNotes {
    const fields = object.properties.filter(({ name, schema }) => name !== "__proto__" && schema.kind !== "never");
    if (above.includes(object) || depth >= this.#detail.depth) {
      const names = fields.map(({ name, required }) => (required ? `${name} (required)` : name));
      return [{ type: "object" }, names.length > 0 && shorten(`Fields: ${tidy(names.join(", "))}.`, MAX_NOTE)];
    }
    const inner = { depth: depth + 1, above: [...above, object] };
    const { additional } = object;
    const hasValues = additional && additional.kind !== "any" && additional.kind !== "never";
    const schema: PortableSchema = {
      type: "object",
      properties: recordIfAny(fields.map(({ name, schema }) => [name, this.write(schema, inner)])),
      required: ifAny(fields.filter(({ required }) => required).map(({ name }) => name)),
      additionalProperties: hasValues ? this.write(additional, inner) : undefined,
    };
    return [compact(schema)];
  }
}
