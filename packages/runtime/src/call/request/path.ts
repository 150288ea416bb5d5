import { Failure } from "../../contract/failure.ts";
import type { Encoding, Route } from "../../contract/operation.ts";
import type { JsonObject } from "../../util/json.ts";
import { own } from "../../util/paths.ts";
import { type Escape, expand, percentEncode, scalarText } from "./styles.ts";

export const VARIABLE = /\{([^{}]+)\}/g;
const SLASH_OUTSIDE_VARIABLES = /\/(?![^{}]*\})/;
const DOT_SEGMENT = /^(\.|%2e){1,2}$/i;
/** Some servers decode these before they resolve dots, and some drop what follows a semicolon. */
const ANY_SEPARATOR = /\/|%2f|%5c|%3b/i;

function refusePathValue(name: string, encoding: Encoding = {}): never {
  const fault = encoding.slashes ? 'be empty, or have a segment that is empty, "." or ".."' : 'be empty, "." or ".."';
  throw new Failure(
    "invalid",
    `Nothing was sent. The path value ${name} cannot ${fault}: it would address something else.`,
  );
}

/** `allowReserved`. What would end the path or the segment's name (`?#[];`) is still encoded. */
const keepReserved: Escape = (text) => text.replace(/%(?![\da-f]{2})|[^%:@!$&'()*+,=]+/gi, percentEncode);

/** A slash at the start is the template's own. One at the end names a folder, and stays where the path ends there. */
function expandSpanning(name: string, value: string, encoding: Encoding, isLast: boolean): string {
  const segments = value.replace(/^\/|\/$/g, "").split("/");
  if (segments.includes("")) refusePathValue(name, encoding);
  const text = segments.map(encoding.allowReserved ? keepReserved : percentEncode).join("/");
  if (text.split(ANY_SEPARATOR).some((segment) => DOT_SEGMENT.test(segment))) refusePathValue(name, encoding);
  return isLast && value.endsWith("/") ? `${text}/` : text;
}

function expandVariable(name: string, value: unknown, encoding: Encoding, isLast: boolean): string {
  const { slashes, empty, style = "simple", contentType } = encoding;
  if (empty && (value === "" || (slashes && value === "/"))) return "";
  if (slashes && style === "simple" && !contentType) {
    if (typeof value === "string") return expandSpanning(name, value, encoding, isLast);
    if (Array.isArray(value)) return expandSpanning(name, value.map(scalarText).join("/"), encoding, isLast);
  }
  const text = expand(name, value, encoding, percentEncode);
  if (!text || value === "" || value === "." || value === "..") refusePathValue(name);
  return text;
}

function expandSegment(route: Route, segment: string, values: JsonObject, isLast: boolean): string {
  let lastName: string | undefined;
  const filled = segment.replace(VARIABLE, (variable, name: string, offset: number) => {
    lastName = name;
    const endsPath = isLast && offset + variable.length === segment.length;
    return expandVariable(name, own(values, name), own(route.encoding?.path, name) ?? {}, endsPath);
  });
  // Values that are harmless alone can still add up to a dot segment, as ["."] does.
  if (lastName && filled.split("/").some((part) => DOT_SEGMENT.test(part))) refusePathValue(lastName);
  if (lastName && filled === "" && !isLast) refusePathValue(lastName);
  return filled;
}

/** Fills in a template that has no query. */
export function expandPath(route: Route, template: string, values: JsonObject): string {
  const hasClosingSlash = template.endsWith("/");
  const segments = template.replace(/\/$/, "").split(SLASH_OUTSIDE_VARIABLES);
  const filled = segments.map((segment, index) => expandSegment(route, segment, values, index === segments.length - 1));
  const path = filled.join("/");
  return hasClosingSlash && !path.endsWith("/") ? `${path}/` : path;
}
