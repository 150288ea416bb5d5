import { isObject, type JsonObject } from "../util/json.ts";
import { METHODS } from "./types.ts";

type MapKind =
  | "namedSchemas"
  | "schemas"
  | "paths"
  | "operations"
  | "parameters"
  | "bodies"
  | "responses"
  | "headers"
  | "content"
  | "schemes";
type FieldKind =
  | "document"
  | "components"
  | "pathItem"
  | "operation"
  | "parameter"
  | "body"
  | "response"
  | "header"
  | "mediaType"
  | "schema"
  | "scheme"
  | "leaf";

/** What a value is, which its place decides. Only this tells a keyword from a property that is named like one. */
export type Kind = MapKind | FieldKind;

const all = (kind: Kind, keys: readonly string[]): Record<string, Kind> =>
  Object.fromEntries(keys.map((key) => [key, kind]));

/** For Swagger 2.0 and OpenAPI 3 alike: the kind of every member, or of each field. A list's items have the list's kind. */
const CHILDREN: Record<MapKind, Kind> & Record<FieldKind, Record<string, Kind>> = {
  // Named schemas come first, so that their names are settled before anything points to them.
  document: {
    definitions: "namedSchemas",
    components: "components",
    parameters: "parameters",
    responses: "responses",
    securityDefinitions: "schemes",
    paths: "paths",
    ...all("leaf", ["info", "servers", "tags"]),
  },
  components: {
    schemas: "namedSchemas",
    parameters: "parameters",
    requestBodies: "bodies",
    responses: "responses",
    headers: "headers",
    securitySchemes: "schemes",
  },
  pathItem: { ...all("operation", METHODS), additionalOperations: "operations", parameters: "parameter" },
  operation: { parameters: "parameter", requestBody: "body", responses: "responses" },
  parameter: { schema: "schema", items: "schema", content: "content" },
  body: { content: "content" },
  response: { content: "content", schema: "schema", headers: "headers" },
  header: { schema: "schema", items: "schema" },
  mediaType: { schema: "schema", itemSchema: "schema" },
  schema: {
    ...all("schemas", ["properties", "patternProperties", "dependentSchemas"]),
    ...all("schema", ["items", "prefixItems", "additionalItems", "contains", "propertyNames"]),
    ...all("schema", ["additionalProperties", "unevaluatedProperties"]),
    ...all("schema", ["allOf", "anyOf", "oneOf", "not", "if", "then", "else"]),
  },
  scheme: {},
  leaf: {},
  namedSchemas: "schema",
  schemas: "schema",
  paths: "pathItem",
  operations: "operation",
  parameters: "parameter",
  bodies: "body",
  responses: "response",
  headers: "header",
  content: "mediaType",
  schemes: "scheme",
};

/** `GET:` is a common slip, and ignoring it would lose the operation. */
function withLowerMethods(item: JsonObject): JsonObject {
  const normaliseKey = (key: string): string => METHODS.find((method) => method === key.toLowerCase()) ?? key;
  return Object.fromEntries(Object.entries(item).map(([key, value]) => [normaliseKey(key), value]));
}

/** Copies a node with its children replaced, visiting them in an order that the file's own order does not affect. */
export function mapChildren(
  kind: Kind,
  node: JsonObject,
  replace: (kind: Kind, child: unknown, key: string) => unknown,
): JsonObject {
  const children = CHILDREN[kind];
  const copy = kind === "pathItem" ? withLowerMethods(node) : { ...node };
  if (typeof children === "string") {
    for (const key of Object.keys(node).sort()) {
      const isExtension = kind === "paths" && key.startsWith("x-");
      if (!isExtension) copy[key] = replace(children, node[key], key);
    }
  } else {
    for (const key in children) {
      const childKind = children[key];
      if (childKind && copy[key] !== undefined) copy[key] = replace(childKind, copy[key], key);
    }
  }
  return copy;
}

/** Copies a tree with each schema in it replaced, inner ones first. */
export function mapSchemas(kind: Kind, node: unknown, replace: (schema: JsonObject) => JsonObject): unknown {
  if (Array.isArray(node)) return node.map((item) => mapSchemas(kind, item, replace));
  if (!isObject(node)) return node;
  const copy = mapChildren(kind, node, (childKind, child) => mapSchemas(childKind, child, replace));
  return kind === "schema" ? replace(copy) : copy;
}
