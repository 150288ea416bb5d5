import {
  asList,
  asObject,
  asProse,
  asText,
  compact,
  compare,
  isObject,
  type JsonObject,
  mapSorted,
  toRecord,
} from "../util/json.ts";
import type { Problems } from "../util/problems.ts";
import { refuseLongChains } from "./chains.ts";
import { type Context, readOperation } from "./operations.ts";
import { DANGLING, SchemaReader } from "./schemas.ts";
import { readSecurity, readSecurityScheme, readServers } from "./servers.ts";
import { type Document, METHODS, type OperationObject, type PathItem, type Schema } from "./types.ts";

/** Gives a bundled 3.1 document the guarantees of `Document`. What is sloppy gets a warning and its likeliest meaning. */
export function normalise(document: JsonObject, problems: Problems): Document {
  const info = asObject(document.info);
  const components = asObject(document.components);
  const schemas = new SchemaReader(asObject(components.schemas), problems, { keepsOrder: takesXml(document) });
  const tags = asList(document.tags)
    .filter(isObject)
    .map((tag) => compact({ name: asText(tag.name) ?? "", description: asProse(tag.description) }));
  return compact({
    openapi: "3.1.0",
    info: compact({
      title: asProse(info.title) ?? "",
      version: asText(info.version) ?? "",
      description: asProse(info.description),
    }),
    servers: readServers(document.servers),
    tags: tags.sort((a, b) => compare(a.name, b.name)),
    security: readSecurity(document.security),
    paths: readPaths({ document, schemas, problems, owner: "paths" }),
    components: {
      schemas: readNamedSchemas(schemas, problems),
      securitySchemes: mapSorted(components.securitySchemes, (raw, name) => {
        const scheme = readSecurityScheme(raw);
        if (!scheme) problems.warn("An incomplete security scheme is left out", name);
        return scheme;
      }),
    },
  });
}

function takesXml({ paths, components }: JsonObject): boolean {
  const listValues = (map: unknown): unknown[] => Object.values(asObject(map));
  const operations = listValues(paths).flatMap(listValues);
  const inOperations = operations.map((operation) => asObject(operation).requestBody);
  const bodies = [...inOperations, ...listValues(asObject(components).requestBodies)];
  return bodies.some((body) => Object.keys(asObject(asObject(body).content)).some((type) => /xml/i.test(type)));
}

function readPaths(context: Context): Record<string, PathItem> {
  const paths = toRecord<PathItem>([]);
  const entries = Object.entries(asObject(context.document.paths))
    .filter(([key]) => !key.startsWith("x-"))
    .map(([key, item]) => ({ key, path: key.trim().replace(/^\/?/, "/"), item }))
    .sort((a, b) => compare(a.path, b.path) || compare(a.key, b.key));
  for (const { key, path, item } of entries) {
    if (path !== key) context.problems.warn("A path is read as if it began with a slash", key);
    if (!isObject(item)) context.problems.warn("A path that is not a map is left out", key);
    else if (typeof item.$ref === "string") context.problems.warn(DANGLING, `${item.$ref} in ${key}`);
    paths[path] = { ...readPathItem(asObject(item), path, context), ...paths[path] };
  }
  return paths;
}

function readPathItem(raw: JsonObject, path: string, context: Context): PathItem {
  function read(node: unknown, method: string): OperationObject | undefined {
    const owner = `${method.toUpperCase()} ${path}`;
    // A method is sent as it is written, so it must be an HTTP token.
    if (isObject(node) && typeof node.$ref !== "string" && /^[\w-]+$/.test(method)) {
      return readOperation(node, path, raw, { ...context, owner });
    }
    if (node !== undefined) context.problems.warn("An operation that cannot be read is left out", owner);
    return undefined;
  }
  const item: PathItem = {};
  for (const method of METHODS) item[method] = read(raw[method], method);
  if (isObject(raw.additionalOperations)) item.additionalOperations = mapSorted(raw.additionalOperations, read);
  return compact(item);
}

function readNamedSchemas(reader: SchemaReader, problems: Problems): Record<string, Schema> {
  const schemas = reader.components();
  refuseLongChains(schemas, problems);
  return schemas;
}
