import type { Body, Encoding, Route } from "@opmint/runtime/contract";
import type { ListedOperation, MediaType, Parameter } from "../document/types.ts";
import { soleObject } from "../schema/inspect.ts";
import type { Normaliser } from "../schema/normaliser.ts";
import type { NamedSchemas, ObjectSchema, Property, Schema } from "../schema/types.ts";
import { compact } from "../util/json.ts";
import type { Problems } from "../util/problems.ts";
import { ifAny, recordIfAny } from "../util/values.ts";
import { type BodyChoice, bodyChoices, buildAcceptHeader, isJson, stripMediaParameters } from "./media.ts";
import type { Endpoint, Wire } from "./types.ts";

const PARAMETER_PARTS = ["path", "query", "header", "cookie"] as const;

/** OpenAPI says to ignore the first three as parameters. The others belong to the connection. */
const RESERVED_HEADERS = new Set([
  ...["accept", "content-type", "authorization"],
  ...[
    "accept-encoding",
    "connection",
    "content-length",
    "expect",
    "host",
    "keep-alive",
    "transfer-encoding",
    "upgrade",
  ],
]);

/** Past this, the names alone would overfill a tool's definition, so the body is one argument. */
const MAX_FLAT_BYTES = 40_000;

export interface Readers {
  requests: Normaliser;
  replies: Normaliser;
  problems: Problems;
}

export interface EndpointOptions {
  /** Where the operation's credentials travel. A parameter in the same place is no argument. */
  keys: { in: string; name: string }[];
  contentType?: string | undefined;
}

export interface DescribedEndpoint {
  operation: ListedOperation;
  endpoint: Endpoint;
  route: Pick<Route, "encoding" | "querystring" | "body" | "accept">;
  /** The media types that the body may have. */
  contentTypes: string[];
}

function isOffered(
  parameter: Parameter,
  { key }: ListedOperation,
  { keys }: EndpointOptions,
  problems: Problems,
): boolean {
  const fold = (name: string): string => (parameter.in === "header" ? name.toLowerCase() : name);
  const name = fold(parameter.name);
  if (keys.some((one) => one.in === parameter.in && fold(one.name) === name)) return false;
  if (parameter.in !== "header") return true;
  if (/^[\w!#$%&'*+.^`|~-]+$/.test(name)) return !RESERVED_HEADERS.has(name);
  problems.warn("A header whose name HTTP cannot carry is no argument", `${JSON.stringify(parameter.name)} in ${key}`);
  return false;
}

function propertyOf(parameter: Parameter, requests: Normaliser): Property {
  const { name, description, required, content } = parameter;
  const raw = parameter.schema ?? Object.values(content ?? {})[0]?.schema ?? {};
  const schema = description ? requests.read({ description }, raw) : requests.read(raw);
  return { name, schema, required: parameter.in === "path" || required === true, ids: [] };
}

/** Only what differs from OpenAPI's defaults. */
function encodingOf({ in: place, style, explode, allowReserved, content }: Parameter): Encoding {
  const usual = place === "query" || place === "cookie" ? "form" : "simple";
  const explodes = ["form", "cookie"].includes(style ?? usual);
  return compact({
    style: style === usual ? undefined : style,
    explode: explode === explodes ? undefined : explode,
    allowReserved: allowReserved || undefined,
    contentType: Object.keys(content ?? {})[0],
  });
}

function bodyOf({ format, contentType, media }: BodyChoice, required = false): Body {
  const fields = format === "form" || format === "multipart" ? Object.entries(media.encoding ?? {}) : [];
  const encoding = recordIfAny(fields.filter(([, field]) => Object.keys(field).length > 0));
  return compact({ format, contentType, required: required || undefined, encoding });
}

function repliesOf({ responses }: ListedOperation, replies: Normaliser): Endpoint["replies"] {
  const successes = ifAny(Object.keys(responses).filter((status) => /^2(\d\d|XX)$/i.test(status)));
  const schemaOf = ({ schema, itemSchema }: MediaType): Schema =>
    itemSchema ? { kind: "array", items: replies.read(itemSchema) } : replies.read(schema ?? {});
  return (successes ?? ["default"]).flatMap((status) => {
    const content = Object.entries(responses[status]?.content ?? {});
    const chosen = ifAny(content.filter(([type]) => isJson(type))) ?? content;
    if (chosen.length === 0) return [{ status }];
    return chosen.map(([contentType, media]) => ({ status, contentType, schema: schemaOf(media) }));
  });
}

/** The object whose properties become arguments, if the schema is one. Flat arguments cannot spell a null body. */
export function flatObject(schema: Schema, named: NamedSchemas): ObjectSchema | undefined {
  const object = soleObject(schema, named);
  if (!object || object.map) return undefined;
  return object.properties.reduce((sum, { name }) => sum + name.length + 24, 0) <= MAX_FLAT_BYTES ? object : undefined;
}

export function describeEndpoint(
  operation: ListedOperation,
  options: EndpointOptions,
  readers: Readers,
): DescribedEndpoint {
  const { requests, problems } = readers;
  const { key, operationId, method, path, requestBody } = operation;
  const whole = operation.parameters.find((parameter) => parameter.in === "querystring");
  const parameters = operation.parameters
    .filter((parameter) => isOffered(parameter, operation, options, problems) && !(whole && parameter.in === "query"))
    .map((parameter): Parameter => (parameter === whole ? { ...parameter, in: "query" } : parameter));

  const request: Wire = {};
  const encoding: { [In in (typeof PARAMETER_PARTS)[number]]?: Record<string, Encoding> } = {};
  for (const part of PARAMETER_PARTS) {
    const own = parameters.filter((parameter) => parameter.in === part);
    if (own.length === 0) continue;
    const properties = own.map((parameter) => propertyOf(parameter, requests));
    request[part] = { schema: { kind: "object", properties }, required: properties.some(({ required }) => required) };
    const unusual = own
      .map((one) => [one.name, encodingOf(one)] as const)
      .filter(([, how]) => Object.keys(how).length > 0);
    if (unusual.length > 0 && !(whole && part === "query")) encoding[part] = Object.fromEntries(unusual);
  }

  const choices = bodyChoices(requestBody?.content ?? {}, requests);
  const body =
    choices.find(
      ({ declared }) => stripMediaParameters(declared) === stripMediaParameters(options.contentType ?? ""),
    ) ?? choices[0];
  if (body)
    request.body = {
      schema: flatObject(body.schema, requests.named) ?? body.schema,
      required: requestBody?.required === true,
    };
  else if (requestBody) problems.warn("A body with no media type is not sent", key);

  const [querystring] = bodyChoices(whole?.content ?? {}, requests);
  const replies = repliesOf(operation, readers.replies);
  return {
    operation,
    endpoint: compact({ key, operationId, method, path, request, contentType: body?.contentType, replies }),
    route: {
      encoding: recordIfAny(Object.entries(encoding)),
      querystring: querystring && bodyOf(querystring),
      body: body && bodyOf(body, requestBody?.required),
      accept: buildAcceptHeader(replies.flatMap(({ contentType }) => contentType ?? [])),
    },
    contentTypes: choices.map(({ declared }) => declared),
  };
}
