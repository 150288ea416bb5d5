import {
  asFlag,
  asList,
  asObject,
  asProse,
  asText,
  asTexts,
  compact,
  compare,
  isObject,
  type JsonObject,
  mapSorted,
} from "../util/json.ts";
import type { Problems } from "../util/problems.ts";
import { follow } from "./follow.ts";
import { type Matched, matchPathKey } from "./path-parameters.ts";
import { OVERLOAD_MARK } from "./prepare.ts";
import { DANGLING, type SchemaReader } from "./schemas.ts";
import { readSecurity, readServers } from "./servers.ts";
import {
  type Content,
  type Encoding,
  LOCATIONS,
  METHODS,
  type MediaType,
  type OperationObject,
  type Parameter,
  type RequestBody,
  type Response,
  STYLES,
} from "./types.ts";

export interface Context {
  document: JsonObject;
  schemas: SchemaReader;
  problems: Problems;
  /** `GET /pets`, for warnings. */
  owner: string;
}

export function readOperation(raw: JsonObject, path: string, item: JsonObject, context: Context): OperationObject {
  const servers = [readServers(raw.servers), readServers(item.servers)].find((list) => list.length > 0);
  const { template, parameters } = readParameters(
    [...asList(item.parameters), ...asList(raw.parameters)],
    path,
    context,
  );
  const description = asProse(raw.description);
  const pathDescription = description ? undefined : (asProse(item.description) ?? asProse(item.summary));
  const hasSiblings = METHODS.filter((method) => item[method]).length > 1;
  return compact({
    operationId: asText(raw.operationId)?.trim() || undefined,
    summary: asProse(raw.summary),
    description: description ?? pathDescription,
    isDescriptionShared: (pathDescription !== undefined && hasSiblings) || undefined,
    deprecated: asFlag(raw.deprecated) || undefined,
    tags: [...new Set(asTexts(raw.tags))],
    template: template === path ? undefined : template,
    isOverload: asFlag(item[OVERLOAD_MARK]) || undefined,
    parameters,
    requestBody: readRequestBody(raw.requestBody, context),
    responses: mapSorted(raw.responses, (response, status) =>
      status.startsWith("x-") ? undefined : readResponse(response, context),
    ),
    security: readSecurity(raw.security),
    servers,
  });
}

function followOrWarn(node: unknown, { document, problems, owner }: Context): JsonObject | undefined {
  const target = follow(document, node);
  if (!target && isObject(node)) problems.warn(DANGLING, `${node.$ref} in ${owner}`);
  return target;
}

/** A later parameter replaces an earlier one of the same name and location, as an operation's does its path's. */
function readParameters(nodes: unknown[], path: string, context: Context): Matched {
  const byPlace = new Map<string, Parameter>();
  for (const node of nodes) {
    const parameter = readParameter(followOrWarn(node, context), context);
    if (!parameter) continue;
    const { name, in: location } = parameter;
    const comparableName = location === "header" ? name.toLowerCase() : name;
    byPlace.set(`${location} ${comparableName}`, parameter);
  }
  const { template, parameters } = matchPathKey(path, [...byPlace.values()], context);
  const position = ({ name, in: location }: Parameter): number =>
    location === "path" ? template.indexOf(`{${name}}`) : 0;
  parameters.sort(
    (a, b) => LOCATIONS.indexOf(a.in) - LOCATIONS.indexOf(b.in) || position(a) - position(b) || compare(a.name, b.name),
  );
  return { template, parameters };
}

/** Azure's marker says that a path value is sent as it is, and GitHub's that it keeps its slashes. */
function readPathMarkers(raw: JsonObject): Pick<Parameter, "allowReserved" | "slashes"> {
  if (asFlag(raw["x-ms-skip-url-encoding"])) return { allowReserved: true };
  return asFlag(raw["x-multi-segment"]) ? { slashes: true } : {};
}

function readParameter(raw: JsonObject | undefined, context: Context): Parameter | undefined {
  if (!raw) return undefined;
  const name = asText(raw.name);
  const location = LOCATIONS.find((known) => known === asText(raw.in)?.trim().toLowerCase());
  if (!name || !location) {
    context.problems.warn(
      "A parameter with no name or no known location is left out",
      `${name ?? "one"} in ${context.owner}`,
    );
    return undefined;
  }
  const content = raw.schema === undefined ? readContent(raw.content, context) : undefined;
  // Documents converted by hand often keep Swagger's `type` on the parameter itself.
  const schema = raw.schema ?? { type: raw.type, format: raw.format, items: raw.items, enum: raw.enum };
  const { contentType: _, ...encoding } = readEncoding(raw, context);
  if (location === "path") Object.assign(encoding, readPathMarkers(raw));
  return compact({
    name,
    in: location,
    description: asProse(raw.description),
    required: location === "path" || asFlag(raw.required) || undefined,
    deprecated: asFlag(raw.deprecated) || undefined,
    ...encoding,
    schema: content ? undefined : context.schemas.read(schema, context.owner),
    content,
  });
}

function readEncoding(node: unknown, { problems, owner }: Context): Encoding {
  const raw = asObject(node);
  const written = asText(raw.style)?.trim();
  const style = STYLES.find((known) => known.toLowerCase() === written?.toLowerCase());
  if (written && !style) problems.warn("An unknown style is taken as the default", `${written} in ${owner}`);
  return compact({
    style,
    explode: asFlag(raw.explode),
    allowReserved: asFlag(raw.allowReserved),
    contentType: asText(raw.contentType),
  });
}

function readContent(raw: unknown, context: Context): Content | undefined {
  const { schemas, owner } = context;
  const content = mapSorted(raw, (node): MediaType => {
    const { schema, itemSchema, encoding, prefixEncoding, itemEncoding } = asObject(node);
    return compact({
      schema: schema === undefined ? undefined : schemas.read(schema, owner),
      itemSchema: itemSchema === undefined ? undefined : schemas.read(itemSchema, owner),
      encoding: isObject(encoding) ? mapSorted(encoding, (field) => readEncoding(field, context)) : undefined,
      prefixEncoding: Array.isArray(prefixEncoding)
        ? prefixEncoding.map((part) => readEncoding(part, context))
        : undefined,
      itemEncoding: isObject(itemEncoding) ? readEncoding(itemEncoding, context) : undefined,
    });
  });
  return Object.keys(content).length > 0 ? content : undefined;
}

function readRequestBody(node: unknown, context: Context): RequestBody | undefined {
  if (!isObject(node)) return undefined;
  const raw = followOrWarn(node, context) ?? { content: { "application/json": { schema: {} } } };
  const content = readContent(raw.content, context);
  if (!content) return undefined;
  return compact({ description: asProse(raw.description), required: asFlag(raw.required) || undefined, content });
}

function readResponse(node: unknown, context: Context): Response {
  const raw = followOrWarn(node, context) ?? {};
  const headers = mapSorted(raw.headers, (header) => {
    const { description, schema } = followOrWarn(header, context) ?? {};
    return compact({ description: asProse(description), schema: context.schemas.read(schema, context.owner) });
  });
  return compact({
    description: asProse(raw.description) ?? "",
    headers: Object.keys(headers).length > 0 ? headers : undefined,
    content: readContent(raw.content, context),
  });
}
