import { Failure } from "../../contract/failure.ts";
import type { Body, Route } from "../../contract/operation.ts";
import { isObject, type JsonObject, toJson } from "../../util/json.ts";
import { own } from "../../util/paths.ts";
import { encodeForm } from "./form.ts";
import { expand, joinPairs, percentEncode, scalarText, serializePairs } from "./styles.ts";

const VARIABLE = /\{([^{}]+)\}/g;
const SLASH_OUTSIDE_VARIABLES = /\/(?![^{}]*\})/;
const DOT_SEGMENT = /^(\.|%2e){1,2}$/i;

function refusePathValue(name: string): never {
  throw new Failure(
    "invalid",
    `Nothing was sent. The path value ${name} cannot be empty, "." or "..": it would address something else.`,
  );
}

/** Each variable takes at least one character. A regular expression would backtrack on a long value. */
function matchesSegment(template: string, segment: string): boolean {
  const [first = "", ...between] = template.split(/\{[^{}]+\}/);
  const last = between.pop();
  if (last === undefined) return segment === first;
  if (!segment.startsWith(first) || !segment.endsWith(last)) return false;
  let position = first.length;
  for (const literal of between) {
    const found = segment.indexOf(literal, position + 1);
    if (found === -1) return false;
    position = found + literal.length;
  }
  return position < segment.length - last.length;
}

function matchesTemplate(template: string, path: string): boolean {
  const templates = template.split(SLASH_OUTSIDE_VARIABLES);
  const segments = path.split("/");
  if (templates.length !== segments.length) return false;
  return templates.every((part, index) => matchesSegment(part, segments[index] ?? ""));
}

/** Routers decode a path before they match it, so `%40me` reaches `@me`. An encoded slash stays inside its segment. */
function decodeAsRouter(path: string): string {
  return path.replace(/(%(?!2f)[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
}

function expandSegment(route: Route, segment: string, values: JsonObject): string {
  let lastName: string | undefined;
  const filled = segment.replace(VARIABLE, (_, name: string) => {
    const value = own(values, name);
    const text = expand(name, value, own(route.encoding?.path, name) ?? {}, percentEncode);
    if (!text || value === "" || value === "." || value === "..") refusePathValue(name);
    lastName = name;
    return text;
  });
  // Values that are harmless alone can still add up to a dot segment, as ["."] does.
  if (lastName && DOT_SEGMENT.test(filled)) refusePathValue(lastName);
  return filled;
}

/** Fills in a path template. The result is this operation's own path, or the call is refused. */
export function expandPath(route: Route, template: string, values: JsonObject): string {
  const segments = template.split(SLASH_OUTSIDE_VARIABLES);
  const path = segments.map((segment) => expandSegment(route, segment, values)).join("/");
  for (const other of route.shadowedBy ?? []) {
    if (!matchesTemplate(other, path) && !matchesTemplate(other, decodeAsRouter(path))) continue;
    throw new Failure(
      "invalid",
      `Nothing was sent. These path values would reach another operation, ${route.method} ${other}.`,
    );
  }
  return path;
}

function encodeWholeQuery(body: Body, value: unknown): string {
  if (value === undefined) return "";
  if (body.format === "form" && isObject(value)) return encodeForm(body, value);
  return percentEncode(body.format === "json" ? toJson(value) : scalarText(value));
}

export function expandQuery(route: Route, values: JsonObject): string {
  if (route.querystring) return encodeWholeQuery(route.querystring, Object.values(values)[0]);
  const pairs = Object.entries(values).flatMap(([name, value]) =>
    serializePairs(name, value, own(route.encoding?.query, name) ?? {}, percentEncode),
  );
  return joinPairs(pairs);
}
