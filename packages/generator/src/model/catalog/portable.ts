import type { PortableSchema } from "@opmint/runtime/contract";
import { deref, listAlternatives } from "../../schema/inspect.ts";
import type { NamedSchemas, NumberSchema, ObjectSchema, Primitive, Schema } from "../../schema/types.ts";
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
type Told = [schema: PortableSchema, ...notes: (string | false | undefined)[]];

const show = (value: unknown): string => JSON.stringify(value);

function numberOf({ kind, minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf }: NumberSchema): Told {
  // A machine type's own limits tell a model nothing.
  const useful = (bound: number | undefined): number | undefined => (Math.abs(bound ?? 0) < INT32 ? bound : undefined);
  const bounds = { minimum: useful(minimum), maximum: useful(maximum), exclusiveMinimum, exclusiveMaximum };
  return [compact({ type: kind, ...bounds }), multipleOf !== undefined && `A multiple of ${multipleOf}.`];
}

function enumOf(values: Primitive[], { enumValues }: Detail): Told {
  const listed = `One of ${values.slice(0, enumValues).map(show).join(", ")}${values.length > enumValues ? " and more" : ""}.`;
  const note = enumValues > 0 && (values.length === 1 ? `Must be ${show(values[0])}.` : listed);
  if (values.every((value) => typeof value === "string")) {
    return values.length <= enumValues ? [{ type: "string", enum: values }] : [{ type: "string" }, note];
  }
  if (values.every((value) => typeof value === "boolean")) return [{ type: "boolean" }, values.length === 1 && note];
  if (!values.every((value) => typeof value === "number")) return [{}, note];
  const type = values.every(Number.isInteger) ? "integer" : "number";
  const sorted = values.toSorted((a, b) => a - b);
  return [{ type, minimum: sorted[0], maximum: sorted.at(-1) }, note];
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
    const { description = "", default: usual } = deref(given, this.#named);
    const forms = listAlternatives(given, this.#named);
    const values = forms.filter(({ kind }) => kind !== "null");
    const [only = { kind: "null" }] = values;
    const [schema, ...notes] = values.length > 1 ? this.#unionOf(values, position) : this.#formOf(only, position);

    const bytes = position.depth === 0 ? this.#detail.argumentText : this.#detail.nestedText;
    const told = shorten(tidy(description || (values.length === 1 && only.description) || ""), bytes);
    const isWorthSaying = usual !== undefined && usual !== "" && typeof usual !== "object" && !/default/i.test(told);
    const isNullable = values.length > 0 && values.length < forms.length;
    const extra = [...notes, isNullable && "May be null.", isWorthSaying && `Default: ${show(usual)}.`]
      .filter((note) => typeof note === "string")
      .filter((note) => bytes > 0 && note.length <= MAX_NOTE);
    const text = shorten(joinSentences(told, ...extra), MAX_ARGUMENT_TEXT);
    return text ? { ...schema, description: text } : schema;
  }

  #unionOf(forms: Schema[], position: Position): Told {
    const anyOf = distinct(forms.map((form) => this.write(form, position)));
    const [first = {}] = anyOf;
    const { description, ...bare } = first;
    return anyOf.length > 1 ? [{ anyOf }] : [bare, description];
  }

  #formOf(form: Schema, position: Position): Told {
    switch (form.kind) {
      case "string": {
        const { format, pattern, minLength, maxLength } = form;
        const isUseful = format && !["string", "password", "text"].includes(format);
        return [
          compact({ type: "string", minLength, maxLength: (maxLength ?? 0) < INT32 ? maxLength : undefined }),
          isUseful && `Format: ${format === "byte" ? "base64" : tidy(format)}.`,
          pattern && `Pattern: ${pattern.source}`,
        ];
      }
      case "number":
      case "integer":
        return numberOf(form);
      case "enum":
        return enumOf(form.values, this.#detail);
      case "file": {
        const properties = { filename: { type: "string" }, content_base64: { type: "string" } } as const;
        const limit = form.maxBytes !== undefined && `At most ${form.maxBytes} bytes.`;
        return [{ type: "object", properties, required: Object.keys(properties) }, limit];
      }
      case "array": {
        const { minItems, maxItems } = form;
        const isCut = position.above.includes(form) || position.above.length > 2 * this.#detail.depth + 1;
        const items = isCut ? {} : this.write(form.items, { ...position, above: [...position.above, form] });
        return [compact({ type: "array", items, minItems, maxItems })];
      }
      case "object":
        return this.#objectOf(form, position);
      case "boolean":
      case "null":
        return [{ type: form.kind }];
      default:
        return [{}];
    }
  }

  #objectOf(object: ObjectSchema, { depth, above }: Position): Told {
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
