import type { Encoding, Route } from "@opmint/runtime/contract";
import type { ListedOperation, Parameter } from "../../document/types.ts";
import type { Normaliser } from "../../schema/normaliser.ts";
import type { Property } from "../../schema/types.ts";
import { compact } from "../../util/json.ts";
import type { Problems } from "../../util/problems.ts";
import { recordIfAny } from "../../util/values.ts";
import type { Readers } from "../context.ts";
import type { Wire } from "../types.ts";

const PARAMETER_PARTS = ["path", "query", "header", "cookie"] as const;

/** OpenAPI says to ignore parameters for these headers. */
const IGNORED_HEADERS = new Set(["accept", "content-type", "authorization"]);
/** The HTTP client sets these itself. */
const CONNECTION_HEADERS = new Set([
  "accept-encoding",
  "connection",
  "content-length",
  "expect",
  "host",
  "keep-alive",
  "transfer-encoding",
  "upgrade",
]);
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

/** Where a credential's key is sent. */
export interface KeyPlace {
  in: string;
  name: string;
}

interface DescribedParameters {
  request: Wire;
  encoding: Route["encoding"];
  /** OpenAPI 3.2's parameter for the whole query string. It replaces the query parameters. */
  querystring: Parameter | undefined;
}

export function describeParameters(
  operation: ListedOperation,
  keys: KeyPlace[],
  { requests, problems }: Readers,
): DescribedParameters {
  const querystring = operation.parameters.find((parameter) => parameter.in === "querystring");
  const offered: Parameter[] = [];
  for (const parameter of operation.parameters) {
    if (!isOffered(parameter, operation, keys, problems)) continue;
    if (querystring && parameter.in === "query") continue;
    offered.push(parameter === querystring ? { ...parameter, in: "query" } : parameter);
  }

  const request: Wire = {};
  const encodings: [part: string, encodings: Record<string, Encoding>][] = [];
  for (const part of PARAMETER_PARTS) {
    const parameters = offered.filter((parameter) => parameter.in === part);
    if (parameters.length === 0) continue;
    const properties = parameters.map((parameter) => toProperty(parameter, requests));
    request[part] = { schema: { kind: "object", properties }, required: properties.some(({ required }) => required) };

    // A whole query string is encoded as a body is, by its media type.
    if (querystring && part === "query") continue;
    const unusual = collectUnusualEncodings(parameters);
    if (unusual) encodings.push([part, unusual]);
  }
  return { request, encoding: recordIfAny(encodings), querystring };
}

function isOffered(parameter: Parameter, { key }: ListedOperation, keys: KeyPlace[], problems: Problems): boolean {
  const isHeader = parameter.in === "header";
  const foldCase = (name: string): string => (isHeader ? name.toLowerCase() : name);
  const name = foldCase(parameter.name);
  const carriesCredential = keys.some((place) => place.in === parameter.in && foldCase(place.name) === name);
  if (carriesCredential) return false;
  if (!isHeader) return true;
  if (!HEADER_NAME.test(name)) {
    problems.warn(
      "A header whose name HTTP cannot carry is no argument",
      `${JSON.stringify(parameter.name)} in ${key}`,
    );
    return false;
  }
  return !IGNORED_HEADERS.has(name) && !CONNECTION_HEADERS.has(name);
}

function toProperty(parameter: Parameter, requests: Normaliser): Property {
  const { name, description, required, content } = parameter;
  const raw = parameter.schema ?? Object.values(content ?? {})[0]?.schema ?? {};
  const schema = description ? requests.read({ description }, raw) : requests.read(raw);
  return { name, schema, required: parameter.in === "path" || required === true, ids: [] };
}

export function collectUnusualEncodings(parameters: Parameter[]): Record<string, Encoding> | undefined {
  const unusual: [name: string, encoding: Encoding][] = [];
  for (const parameter of parameters) {
    const encoding = describeEncoding(parameter);
    if (Object.keys(encoding).length > 0) unusual.push([parameter.name, encoding]);
  }
  return recordIfAny(unusual);
}

/** Gives only what differs from OpenAPI's defaults. */
function describeEncoding(parameter: Parameter): Encoding {
  const { in: part, style, explode, allowReserved, slashes, empty, content } = parameter;
  const defaultStyle = part === "query" || part === "cookie" ? "form" : "simple";
  const defaultExplode = ["form", "cookie"].includes(style ?? defaultStyle);
  return compact({
    style: style === defaultStyle ? undefined : style,
    explode: explode === defaultExplode ? undefined : explode,
    allowReserved: allowReserved || undefined,
    slashes: slashes || undefined,
    empty: empty || undefined,
    contentType: Object.keys(content ?? {})[0],
  });
}
