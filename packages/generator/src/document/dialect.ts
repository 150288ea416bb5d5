import { asFlag, asList, asTexts, isObject, type JsonObject } from "../util/json.ts";

const ANNOTATIONS = ["title", "description", "deprecated", "readOnly", "writeOnly", "default", "example", "examples"];

const LIMITING = /^(type|enum|required|pattern|multipleOf|uniqueItems|additionalProperties|(min|max|exclusive).*)$/;

/** Before 3.1 all that stands beside `$ref` is ignored. Notes and added properties are kept, since they refuse nothing. */
export function withoutIgnoredRules(schema: JsonObject): JsonObject {
  if (typeof schema.$ref !== "string") return schema;
  return Object.fromEntries(Object.entries(schema).filter(([keyword]) => !LIMITING.test(keyword)));
}

/** Rewrites one schema's keywords from Swagger 2.0 and OpenAPI 3.0 as 3.1 has them. 3.1 documents use the old ones too. */
export function upgradeSchema(source: JsonObject): JsonObject {
  const { nullable, "x-nullable": extension, ...schema } = source;
  if (schema.type === "file") Object.assign(schema, { type: "string", format: "binary" });
  if (typeof schema.discriminator === "string") schema.discriminator = { propertyName: schema.discriminator };
  if (Array.isArray(schema.items)) {
    schema.prefixItems = schema.items;
    schema.items = schema.additionalItems;
  }
  for (const [exclusive, bound] of [
    ["exclusiveMinimum", "minimum"],
    ["exclusiveMaximum", "maximum"],
  ] as const) {
    const isExclusive = asFlag(schema[exclusive]);
    if (isExclusive === undefined) continue;
    delete schema[exclusive];
    if (isExclusive && schema[bound] !== undefined) {
      schema[exclusive] = schema[bound];
      delete schema[bound];
    }
  }
  return asFlag(nullable ?? extension) ? withNull(schema) : schema;
}

/** Authors who write `nullable` beside `$ref`, `allOf` or `enum` mean null to pass, though 3.0.3 says it does not. */
function withNull(schema: JsonObject): JsonObject {
  const rules = ["$ref", "allOf", "anyOf", "oneOf", "const"].filter((keyword) => schema[keyword] !== undefined);
  if (rules.length === 0) {
    if (schema.type !== undefined) schema.type = [...new Set([...asTexts(schema.type), "null"])];
    if (Array.isArray(schema.enum) && !schema.enum.includes(null)) schema.enum = [...schema.enum, null];
    return schema;
  }
  const [rule] = rules;
  const hasOneRule = rules.length === 1 && schema.type === undefined && !schema.enum;
  if (hasOneRule && (rule === "anyOf" || rule === "oneOf")) {
    const members = asList(schema[rule]);
    if (members.some((member) => isObject(member) && asTexts(member.type).includes("null"))) return schema;
    if (rule === "anyOf") return { ...schema, anyOf: [...members, { type: "null" }] };
  }
  const entries = Object.entries(schema);
  const inner = Object.fromEntries(entries.filter(([keyword]) => !ANNOTATIONS.includes(keyword)));
  const outer = Object.fromEntries(entries.filter(([keyword]) => ANNOTATIONS.includes(keyword)));
  return { ...outer, anyOf: [inner, { type: "null" }] };
}
