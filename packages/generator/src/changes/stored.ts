import { DANGERS } from "@opmint/runtime/contract";
import * as z from "zod";
import { reachable } from "../schema/inspect.ts";
import type { Rule, Schema } from "../schema/types.ts";
import { visitSchema } from "../schema/visitor.ts";
import type { Outline } from "./outline.ts";
import type { Surface } from "./surface.ts";

const texts = z.array(z.string());

/** Only how schemas nest, which a comparison relies on. Their keywords are the model's, and pass as they are. */
const nesting: z.ZodType = z.lazy(() => {
  const rules = z.array(z.object({ schemas: z.array(nesting).optional() })).optional();
  return z.discriminatedUnion("kind", [
    z.object({ rules, kind: z.literal(["any", "never", "null", "boolean", "string", "number", "integer", "file"]) }),
    z.object({ rules, kind: z.literal("enum"), values: z.array(z.unknown()) }),
    z.object({ rules, kind: z.literal("array"), items: nesting }),
    z.object({ rules, kind: z.literal("union"), members: z.array(nesting) }),
    z.object({ rules, kind: z.literal("ref"), name: z.string() }),
    z.object({
      rules,
      kind: z.literal("object"),
      properties: z.array(z.object({ name: z.string(), schema: nesting })),
      additional: nesting.optional(),
    }),
  ]);
});

const storedSchema = z.custom<Schema>((value) => nesting.safeParse(value).success);

const storedOutline: z.ZodType<Outline> = z.lazy(() =>
  z.object({
    types: texts.optional(),
    refs: texts.optional(),
    fields: z.array(z.tuple([z.string(), storedOutline])).optional(),
  }),
);

const storedTool = z.object({
  name: z.string(),
  operation: z.string().optional(),
  route: z.string().optional(),
  toolset: z.string(),
  danger: z.enum(DANGERS),
  raise: z.array(z.object({ argument: z.string(), danger: z.enum(DANGERS) })).optional(),
  description: z.string(),
  auth: texts,
  redacted: texts,
  revealed: texts,
  arguments: z.array(z.object({ name: z.string(), required: z.boolean(), schema: storedSchema })),
  reply: storedOutline.optional(),
  wire: z.unknown().optional(),
});

/** Reads a surface in either format. */
export const storedSurface: z.ZodType<Surface> = z.object({
  format: z.literal([1, 2]),
  variables: texts,
  defaults: texts,
  redacted: texts,
  operations: z.array(z.object({ key: z.string(), route: z.string(), name: z.string().optional() })),
  tools: z.array(storedTool),
  schemas: z.array(z.object({ name: z.string(), schema: storedSchema })),
  replySchemas: z.array(z.object({ name: z.string(), outline: storedOutline })).optional(),
});

/** Format 1 holds how many conditions a schema has, and not what they say. Each stand-in equals only itself. */
function createStandIn(position: number): Rule {
  return { check: "not", schemas: [{ kind: "enum", values: [position] }] };
}

function reduceSchema(schema: Schema): Schema {
  const unchanged = (same: Schema): Schema => same;
  const reduced = visitSchema<Schema>(schema, {
    any: unchanged,
    never: unchanged,
    null: unchanged,
    boolean: unchanged,
    number: unchanged,
    enum: unchanged,
    file: unchanged,
    ref: unchanged,
    integer: (integer) => ({ ...integer, exact: undefined }),
    string: (string) => ({ ...string, pattern: string.pattern && { source: string.pattern.source, flags: "" } }),
    array: (array) => ({ ...array, items: reduceSchema(array.items) }),
    union: (union) => ({ ...union, members: union.members.map(reduceSchema) }),
    object: (object) => ({
      ...object,
      map: undefined,
      properties: object.properties.map((property) => ({
        ...property,
        ids: [],
        schema: reduceSchema(property.schema),
      })),
      additional: object.additional && reduceSchema(object.additional),
    }),
  });
  return { ...reduced, rules: schema.rules?.map((_, position) => createStandIn(position)) };
}

/** Leaves out what format 1 does not hold, so that its absence there is not taken for a change. */
export function reduceToFormat1(surface: Surface): Surface {
  const reduce = <Holder extends { schema: Schema }>(holder: Holder): Holder => ({
    ...holder,
    schema: reduceSchema(holder.schema),
  });
  return {
    ...surface,
    format: 1,
    tools: surface.tools.map((tool) => ({ ...tool, arguments: tool.arguments.map(reduce) })),
    schemas: surface.schemas.map(reduce),
  };
}

/** Whether a surface has conditions or bounds past 2^53, whose changes a surface in format 1 cannot show. */
export function exceedsFormat1({ tools, schemas }: Surface): boolean {
  const roots = [...tools.flatMap((tool) => tool.arguments), ...schemas].map(({ schema }) => schema);
  return [...reachable(roots)].some((schema) => schema.rules || (schema.kind === "integer" && schema.exact));
}
