import { METHODS } from "./document.ts";
import { follow } from "./follow.ts";
import { mapSchemas } from "./grammar.ts";
import {
  childOf,
  compact,
  flagOf,
  isObject,
  type JsonObject,
  listOf,
  mapSorted,
  objectOf,
  recordOf,
  textOf,
  textsOf,
} from "./json.ts";

const JSON_TYPE = "application/json";
const URLENCODED = "application/x-www-form-urlencoded";
const MULTIPART = "multipart/form-data";
const DELIMITED: Record<string, string> = { ssv: "spaceDelimited", pipes: "pipeDelimited", tsv: "tabDelimited" };
const FLOWS: Record<string, string> = { application: "clientCredentials", accessCode: "authorizationCode" };

const isForm = (type: string): boolean => [URLENCODED, MULTIPART].some((form) => type.toLowerCase().startsWith(form));
const isInBody = (parameter: JsonObject): boolean => parameter.in === "body" || parameter.in === "formData";

function movedRef(ref: string): string {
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
    servers: serversOf(swagger, schemes),
    paths: isObject(swagger.paths) ? mapSorted(swagger.paths, (item) => pathItemOf(swagger, item)) : swagger.paths,
    components: {
      schemas: definitions,
      parameters: mapSorted(parameters, (node) => (isInBody(objectOf(node)) ? undefined : parameterOf(node))),
      responses: mapSorted(responses, (response) => responseOf(response, textsOf(produces))),
      securitySchemes: mapSorted(securityDefinitions, securitySchemeOf),
    },
  };
  const relink = (schema: JsonObject): JsonObject =>
    typeof schema.$ref === "string" ? { ...schema, $ref: movedRef(schema.$ref) } : schema;
  return objectOf(mapSchemas("document", document, relink));
}

function serversOf(swagger: JsonObject, schemes: unknown): JsonObject[] {
  const host = textOf(swagger.host)?.replace(/\/$/, "");
  const path = textOf(swagger.basePath)?.replace(/^\/?/, "/").replace(/\/$/, "") ?? "";
  if (!host) return path ? [{ url: path }] : [];
  if (host.includes("://")) return [{ url: host + path }];
  const listed = textsOf(schemes).map((scheme) => scheme.toLowerCase());
  return [{ url: `${listed.includes("http") && !listed.includes("https") ? "http" : "https"}://${host}${path}` }];
}

function pathItemOf(swagger: JsonObject, item: unknown): unknown {
  if (!isObject(item)) return item;
  const converted: JsonObject = { ...item };
  if (item.parameters) converted.parameters = plainParameters(swagger, item.parameters);
  for (const method of METHODS) {
    const operation = item[method];
    if (isObject(operation)) converted[method] = operationOf(swagger, operation, listOf(item.parameters));
  }
  return converted;
}

function plainParameters(swagger: JsonObject, list: unknown): unknown[] {
  return listOf(list)
    .filter((node) => !isInBody(follow(swagger, node) ?? {}))
    .map(parameterOf);
}

function operationOf(swagger: JsonObject, operation: JsonObject, inherited: unknown[]): JsonObject {
  const { consumes = swagger.consumes, produces, schemes, parameters, responses, ...rest } = operation;
  const inBody = [...inherited, ...listOf(parameters)].map((node) => follow(swagger, node) ?? {}).filter(isInBody);
  const ownServers = serversOf(swagger, schemes ?? swagger.schemes);
  return compact({
    ...rest,
    servers: ownServers[0]?.url === serversOf(swagger, swagger.schemes)[0]?.url ? undefined : ownServers,
    parameters: parameters === undefined ? undefined : plainParameters(swagger, parameters),
    requestBody: requestBodyOf(inBody, textsOf(consumes)),
    // A shared response has the document's media types, so an operation with its own needs a copy.
    responses: mapSorted(responses, (response) =>
      responseOf((produces && follow(swagger, response)) || response, textsOf(produces ?? swagger.produces)),
    ),
  });
}

/** A parameter's or header's own keywords are its schema. */
function schemaOf(parameter: JsonObject): unknown {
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
function styleOf(parameter: JsonObject): JsonObject {
  if (parameter.type !== "array" && objectOf(parameter.schema).type !== "array") return {};
  const format = textOf(parameter.collectionFormat)?.trim().toLowerCase() ?? "csv";
  // An unknown format passes on as an unknown style, which gets a warning.
  if (format !== "csv" && format !== "multi") return { style: childOf(DELIMITED, format) ?? format, explode: false };
  return parameter.in === "query" || parameter.in === "formData" ? { style: "form", explode: format === "multi" } : {};
}

function parameterOf(node: unknown): unknown {
  if (!isObject(node)) return node;
  if (typeof node.$ref === "string") return { ...node, $ref: movedRef(node.$ref) };
  const { name, description, required, deprecated } = node;
  return compact({ name, in: node.in, description, required, deprecated, ...styleOf(node), schema: schemaOf(node) });
}

function requestBodyOf(parameters: JsonObject[], consumes: string[]): JsonObject | undefined {
  const body = parameters.findLast((parameter) => parameter.in === "body");
  if (body) {
    const content = contentOf(consumes, { schema: schemaOf(body) });
    return compact({ description: body.description, required: body.required, content });
  }
  const fields = [...new Map(parameters.map((field) => [textOf(field.name) ?? "", field]))];
  if (fields.length === 0) return undefined;

  const required = fields.filter(([, field]) => flagOf(field.required)).map(([name]) => name);
  const properties = recordOf(
    fields.map(([name, field]) => [name, compact({ ...objectOf(schemaOf(field)), description: field.description })]),
  );
  const styles = fields.map(([name, field]) => [name, styleOf(field)] as const).filter(([, style]) => style.style);
  const hasFile = fields.some(([, field]) => [field.type, objectOf(field.items).type].includes("file"));
  // Only multipart can carry a file, whatever `consumes` says.
  const types = hasFile ? [MULTIPART] : consumes.filter(isForm);
  const media = compact({
    schema: compact({ type: "object", properties, required: required.length > 0 ? required : undefined }),
    encoding: styles.length > 0 ? recordOf(styles) : undefined,
  });
  return { required: required.length > 0, content: contentOf(types.length > 0 ? types : [URLENCODED], media) };
}

function contentOf(types: string[], media: JsonObject): JsonObject {
  return recordOf((types.length > 0 ? types : [JSON_TYPE]).map((type) => [type, media]));
}

function responseOf(node: unknown, produces: string[]): unknown {
  if (!isObject(node)) return node;
  if (typeof node.$ref === "string") return { ...node, $ref: movedRef(node.$ref) };
  const { schema, headers, examples, ...rest } = node;
  const headerOf = (header: unknown): JsonObject =>
    compact({ description: objectOf(header).description, schema: schemaOf(objectOf(header)) });
  return compact({
    ...rest,
    headers: headers === undefined ? undefined : mapSorted(headers, headerOf),
    content: schema === undefined ? undefined : contentOf(produces, { schema }),
  });
}

function securitySchemeOf(node: unknown): unknown {
  if (!isObject(node)) return node;
  const { type, flow, authorizationUrl, tokenUrl, scopes, ...rest } = node;
  if (type === "basic") return { ...rest, type: "http", scheme: "basic" };
  if (type !== "oauth2") return node;
  const name = textOf(flow) ?? "implicit";
  return {
    ...rest,
    type,
    flows: { [textOf(childOf(FLOWS, name)) ?? name]: compact({ authorizationUrl, tokenUrl, scopes }) },
  };
}
