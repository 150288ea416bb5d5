import {
  asFlag,
  asList,
  asObject,
  asText,
  asTexts,
  compact,
  getChild,
  isObject,
  type JsonObject,
  mapSorted,
  toRecord,
} from "../util/json.ts";
import { follow } from "./follow.ts";
import { mapSchemas } from "./grammar.ts";
import { METHODS } from "./types.ts";

const JSON_TYPE = "application/json";
const URLENCODED = "application/x-www-form-urlencoded";
const MULTIPART = "multipart/form-data";
const DELIMITED: Record<string, string> = { ssv: "spaceDelimited", pipes: "pipeDelimited", tsv: "tabDelimited" };
const FLOWS: Record<string, string> = { application: "clientCredentials", accessCode: "authorizationCode" };

const isForm = (type: string): boolean => [URLENCODED, MULTIPART].some((form) => type.toLowerCase().startsWith(form));
const isInBody = (parameter: JsonObject): boolean => parameter.in === "body" || parameter.in === "formData";

function convertRef(ref: string): string {
  return ref
    .replace(/^#\/definitions\//, "#/components/schemas/")
    .replace(/^#\/(?=parameters\/|responses\/)/, "#/components/");
}

/** Converts a bundled Swagger 2.0 document's structure to OpenAPI 3.1. Schema keywords are `upgradeSchema`'s job. */
export function fromSwagger(swagger: JsonObject): JsonObject {
  const { swagger: _, host, basePath, schemes, consumes, produces, ...fields } = swagger;
  const { definitions, parameters, responses, securityDefinitions, ...rest } = fields;
  const document = {
    openapi: "3.1.0",
    ...rest,
    servers: convertServers(swagger, schemes),
    paths: isObject(swagger.paths) ? mapSorted(swagger.paths, (item) => convertPathItem(swagger, item)) : swagger.paths,
    components: {
      schemas: definitions,
      parameters: mapSorted(parameters, (node) => (isInBody(asObject(node)) ? undefined : convertParameter(node))),
      responses: mapSorted(responses, (response) => convertResponse(response, asTexts(produces))),
      securitySchemes: mapSorted(securityDefinitions, convertSecurityScheme),
    },
  };
  const relink = (schema: JsonObject): JsonObject =>
    typeof schema.$ref === "string" ? { ...schema, $ref: convertRef(schema.$ref) } : schema;
  return asObject(mapSchemas("document", document, relink));
}

function convertServers(swagger: JsonObject, schemes: unknown): JsonObject[] {
  const host = asText(swagger.host)?.replace(/\/$/, "");
  const path = asText(swagger.basePath)?.replace(/^\/?/, "/").replace(/\/$/, "") ?? "";
  if (!host) return path ? [{ url: path }] : [];
  if (host.includes("://")) return [{ url: host + path }];
  const listed = asTexts(schemes).map((scheme) => scheme.toLowerCase());
  const isHttpOnly = listed.includes("http") && !listed.includes("https");
  return [{ url: `${isHttpOnly ? "http" : "https"}://${host}${path}` }];
}

function convertPathItem(swagger: JsonObject, item: unknown): unknown {
  if (!isObject(item)) return item;
  const converted: JsonObject = { ...item };
  if (item.parameters) converted.parameters = convertPlainParameters(swagger, item.parameters);
  for (const method of METHODS) {
    const operation = item[method];
    if (isObject(operation)) converted[method] = convertOperation(swagger, operation, asList(item.parameters));
  }
  return converted;
}

function convertPlainParameters(swagger: JsonObject, list: unknown): unknown[] {
  return asList(list)
    .filter((node) => !isInBody(follow(swagger, node) ?? {}))
    .map(convertParameter);
}

function convertOperation(swagger: JsonObject, operation: JsonObject, inherited: unknown[]): JsonObject {
  const { consumes = swagger.consumes, produces, schemes, parameters, responses, ...rest } = operation;
  const inBody = [...inherited, ...asList(parameters)].map((node) => follow(swagger, node) ?? {}).filter(isInBody);
  const ownServers = convertServers(swagger, schemes ?? swagger.schemes);
  return compact({
    ...rest,
    servers: ownServers[0]?.url === convertServers(swagger, swagger.schemes)[0]?.url ? undefined : ownServers,
    parameters: parameters === undefined ? undefined : convertPlainParameters(swagger, parameters),
    requestBody: convertRequestBody(inBody, asTexts(consumes)),
    // A shared response has the document's media types, so an operation with its own needs a copy.
    responses: mapSorted(responses, (response) =>
      convertResponse((produces && follow(swagger, response)) || response, asTexts(produces ?? swagger.produces)),
    ),
  });
}

/** A parameter's or header's own keywords are its schema. */
function extractSchema(parameter: JsonObject): unknown {
  const {
    name,
    in: _,
    description,
    required,
    collectionFormat,
    allowEmptyValue,
    deprecated,
    schema,
    ...keywords
  } = parameter;
  return schema ?? keywords;
}

/** Swagger's default, `csv`, is not OpenAPI's default for a query or a form. */
function convertStyle(parameter: JsonObject): JsonObject {
  if (parameter.type !== "array" && asObject(parameter.schema).type !== "array") return {};
  const format = asText(parameter.collectionFormat)?.trim().toLowerCase() ?? "csv";
  // An unknown format passes on as an unknown style, which gets a warning.
  if (format !== "csv" && format !== "multi") return { style: getChild(DELIMITED, format) ?? format, explode: false };
  if (parameter.in !== "query" && parameter.in !== "formData") return {};
  return { style: "form", explode: format === "multi" };
}

function convertParameter(node: unknown): unknown {
  if (!isObject(node)) return node;
  if (typeof node.$ref === "string") return { ...node, $ref: convertRef(node.$ref) };
  const { name, description, required, deprecated } = node;
  return compact({
    name,
    in: node.in,
    description,
    required,
    deprecated,
    "x-ms-skip-url-encoding": node["x-ms-skip-url-encoding"],
    "x-multi-segment": node["x-multi-segment"],
    ...convertStyle(node),
    schema: extractSchema(node),
  });
}

function convertRequestBody(parameters: JsonObject[], consumes: string[]): JsonObject | undefined {
  const body = parameters.findLast((parameter) => parameter.in === "body");
  if (body) {
    const content = buildContent(consumes, { schema: extractSchema(body) });
    return compact({ description: body.description, required: body.required, content });
  }
  const fields = [...new Map(parameters.map((field) => [asText(field.name) ?? "", field]))];
  if (fields.length === 0) return undefined;

  const required = fields.filter(([, field]) => asFlag(field.required)).map(([name]) => name);
  const properties = toRecord(
    fields.map(([name, field]) => [
      name,
      compact({ ...asObject(extractSchema(field)), description: field.description }),
    ]),
  );
  const styles = fields.map(([name, field]) => [name, convertStyle(field)] as const).filter(([, style]) => style.style);
  const hasFile = fields.some(([, field]) => [field.type, asObject(field.items).type].includes("file"));
  // Only multipart can carry a file, whatever `consumes` says.
  const types = hasFile ? [MULTIPART] : consumes.filter(isForm);
  const media = compact({
    schema: compact({ type: "object", properties, required: required.length > 0 ? required : undefined }),
    encoding: styles.length > 0 ? toRecord(styles) : undefined,
  });
  return { required: required.length > 0, content: buildContent(types.length > 0 ? types : [URLENCODED], media) };
}

function buildContent(types: string[], media: JsonObject): JsonObject {
  return toRecord((types.length > 0 ? types : [JSON_TYPE]).map((type) => [type, media]));
}

function convertResponse(node: unknown, produces: string[]): unknown {
  if (!isObject(node)) return node;
  if (typeof node.$ref === "string") return { ...node, $ref: convertRef(node.$ref) };
  const { schema, headers, examples, ...rest } = node;
  const convertHeader = (header: unknown): JsonObject =>
    compact({ description: asObject(header).description, schema: extractSchema(asObject(header)) });
  return compact({
    ...rest,
    headers: headers === undefined ? undefined : mapSorted(headers, convertHeader),
    content: schema === undefined ? undefined : buildContent(produces, { schema }),
  });
}

function convertSecurityScheme(node: unknown): unknown {
  if (!isObject(node)) return node;
  const { type, flow, authorizationUrl, tokenUrl, scopes, ...rest } = node;
  if (type === "basic") return { ...rest, type: "http", scheme: "basic" };
  if (type !== "oauth2") return node;
  const name = asText(flow) ?? "implicit";
  return {
    ...rest,
    type,
    flows: { [asText(getChild(FLOWS, name)) ?? name]: compact({ authorizationUrl, tokenUrl, scopes }) },
  };
}
