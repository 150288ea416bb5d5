/**
 * The one shape that every document is read into: OpenAPI 3.1, with these guarantees.
 * - Each field has its declared type. What the generator has no use for is gone.
 * - Only schemas hold a `$ref`, and it always names an entry of `components.schemas`.
 * - An operation holds its path's parameters and servers. Path variables and path parameters agree.
 * - Maps are sorted and have no prototype. Parameters, `required`, `enum` and `type` are sorted.
 */
export interface Document {
  openapi: "3.1.0";
  info: { title: string; version: string; description?: string };
  servers: Server[];
  tags: { name: string; description?: string }[];
  security?: SecurityRequirement[];
  paths: Record<string, PathItem>;
  components: { schemas: Record<string, Schema>; securitySchemes: Record<string, SecurityScheme> };
}

export const METHODS = ["get", "head", "options", "query", "post", "put", "patch", "delete", "trace"] as const;
export const LOCATIONS = ["path", "query", "querystring", "header", "cookie"] as const;
export const SCHEMA_TYPES = ["array", "boolean", "integer", "number", "object", "string", "null"] as const;
export const STYLES = [
  "simple",
  "label",
  "matrix",
  "form",
  "cookie",
  "spaceDelimited",
  "pipeDelimited",
  "tabDelimited",
  "deepObject",
] as const;

export type SchemaType = (typeof SCHEMA_TYPES)[number];
export type Style = (typeof STYLES)[number];
export type SecurityRequirement = Record<string, string[]>;
export type Content = Record<string, MediaType>;

export type PathItem = { [Method in (typeof METHODS)[number]]?: OperationObject } & {
  additionalOperations?: Record<string, OperationObject>;
};

/** Variables are already replaced by their defaults. The URL may be relative. */
export interface Server {
  url: string;
}

export interface OperationObject {
  operationId?: string;
  summary?: string;
  description?: string;
  deprecated?: boolean;
  tags: string[];
  /** Its path as a plain template, where the key is more than that, as `/{id:[0-9]+}` and `/items{?page}` are. */
  template?: string;
  /** It stands under `x-ms-paths`. */
  isOverload?: boolean;
  /** The description is that of the path, which has other operations too. */
  isDescriptionShared?: boolean;
  parameters: Parameter[];
  requestBody?: RequestBody;
  responses: Record<string, Response>;
  /** Left out, the document's applies. It may name a scheme that the document does not define. */
  security?: SecurityRequirement[];
  servers?: Server[];
}

export interface Encoding {
  style?: Style;
  explode?: boolean;
  allowReserved?: boolean;
  contentType?: string;
}

/** Has `schema` or `content`, never both. `querystring` is 3.2's whole query as one value. */
export interface Parameter extends Omit<Encoding, "contentType"> {
  name: string;
  in: (typeof LOCATIONS)[number];
  description?: string;
  required?: boolean;
  deprecated?: boolean;
  /** A path value that spans segments. */
  slashes?: boolean;
  /** A path value that may be empty. */
  empty?: boolean;
  /** The variable of the path key that stands for it, unless that is a path parameter's bare name. */
  variable?: string;
  schema?: Schema;
  content?: Content;
}

export interface RequestBody {
  description?: string;
  required?: boolean;
  content: Content;
}

export interface MediaType {
  schema?: Schema;
  /** Each item of a stream, such as JSON lines. */
  itemSchema?: Schema;
  encoding?: Record<string, Encoding>;
  /** For a multipart body that is a list: the encodings of its first parts, and of the others. */
  prefixEncoding?: Encoding[];
  itemEncoding?: Encoding;
}

export interface Response {
  description: string;
  headers?: Record<string, { description?: string; schema?: Schema }>;
  content?: Content;
}

export interface SecurityScheme {
  type: "apiKey" | "http" | "oauth2" | "openIdConnect" | "mutualTLS";
  description?: string;
  name?: string;
  in?: "header" | "query" | "cookie";
  /** Lower case. */
  scheme?: string;
  flows?: Record<string, OAuthFlow>;
  openIdConnectUrl?: string;
}

export interface OAuthFlow {
  authorizationUrl?: string;
  deviceAuthorizationUrl?: string;
  tokenUrl?: string;
  refreshUrl?: string;
  scopes: Record<string, string>;
}

/** The schema `true` is `{}`, and `false` is `{ not: {} }`. A file is `{ type: "string", format: "binary" }`. */
export interface Schema {
  $ref?: string;
  type?: SchemaType | SchemaType[];
  format?: string;
  title?: string;
  description?: string;
  deprecated?: boolean;
  readOnly?: boolean;
  writeOnly?: boolean;
  default?: unknown;
  examples?: unknown[];
  const?: unknown;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;
  /** Integer rules that a number cannot hold, as digits. They replace the keywords of the same name; bounds are inclusive. */
  "x-exact"?: { minimum?: string; maximum?: string; enum?: string[] };
  minLength?: number;
  maxLength?: number;
  /** As written: it may be no JavaScript regular expression. */
  pattern?: string;
  contentMediaType?: string;
  contentEncoding?: string;
  items?: Schema;
  prefixItems?: Schema[];
  contains?: Schema;
  minContains?: number;
  maxContains?: number;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: boolean | Schema;
  unevaluatedProperties?: boolean | Schema;
  patternProperties?: Record<string, Schema>;
  propertyNames?: Schema;
  minProperties?: number;
  maxProperties?: number;
  dependentRequired?: Record<string, string[]>;
  dependentSchemas?: Record<string, Schema>;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  not?: Schema;
  if?: Schema;
  then?: Schema;
  else?: Schema;
  /** Each value of `mapping` is a `$ref`. */
  discriminator?: { propertyName: string; mapping?: Record<string, string> };
  /** `node` is a `nodeType`, or what `attribute` and `wrapped` say. `order` names the properties as they are written. */
  xml?: { name?: string; prefix?: string; namespace?: string; node?: string; order?: string[] };
}

export interface ListedOperation extends OperationObject {
  /** What the overlay calls it: the operationId, or `METHOD /path` where that is missing or repeated. */
  key: string;
  /** Upper case. */
  method: string;
  path: string;
  /** Its place in the document, for problems. */
  at: string[];
}

const SCHEMAS = "#/components/schemas/";

/** Schema names hold only `[A-Za-z0-9._-]`, so a reference needs no escapes. */
export function refTo(name: string): string {
  return SCHEMAS + name;
}

export function refName(ref: string): string {
  return ref.slice(SCHEMAS.length);
}

/** Follows `$ref` to the end. Keywords beside a `$ref` win over the target's. */
export function resolve(document: Document, schema: Schema): Schema {
  const { $ref, ...siblings } = schema;
  if ($ref === undefined) return schema;
  const target = resolve(document, document.components.schemas[refName($ref)] ?? {});
  return Object.keys(siblings).length === 0 ? target : { ...target, ...siblings };
}

export function listTypes({ type }: Schema): SchemaType[] {
  return type === undefined ? [] : [type].flat();
}

/** Sorted by path, then method. */
export function listOperations(document: Document): ListedOperation[] {
  const found = Object.entries(document.paths).flatMap(([path, item]) => [
    ...METHODS.flatMap((method) => {
      const operation = item[method];
      return operation ? [{ ...operation, method: method.toUpperCase(), path, at: ["paths", path, method] }] : [];
    }),
    ...Object.entries(item.additionalOperations ?? {}).map(([method, operation]) => ({
      ...operation,
      method: method.toUpperCase(),
      path,
      at: ["paths", path, "additionalOperations", method],
    })),
  ]);
  const uses = new Map<string | undefined, number>();
  for (const { operationId } of found) uses.set(operationId, (uses.get(operationId) ?? 0) + 1);
  return found.map((operation) => {
    const { operationId, method, path } = operation;
    // zod drops a `__proto__` key, so no overlay could list that id.
    const isUsable = operationId && operationId !== "__proto__" && uses.get(operationId) === 1;
    return { ...operation, key: isUsable ? operationId : `${method} ${path}` };
  });
}
