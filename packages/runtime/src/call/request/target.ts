import { Failure } from "../../contract/failure.ts";
import type { Route } from "../../contract/operation.ts";
import { isObject, type JsonObject, toJson } from "../../util/json.ts";
import { own } from "../../util/paths.ts";
import { encodeForm } from "./body.ts";
import { expand, joinPairs, percentEncode, scalarText, serializePairs } from "./styles.ts";

const VARIABLE = /\{([^{}]+)\}/g;

function retargets(name: string): Failure {
  return new Failure(
    "invalid",
    `Nothing was sent. The path value ${name} cannot be empty, "." or "..": it would address something else.`,
  );
}

function fits(template: string, path: string): boolean {
  const literals = template.split(/\{[^{}]+\}/).map((literal) => literal.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`^${literals.join("[^/]+")}$`).test(path);
}

/** Fills in a path template. The result is this operation's own path, or the call is refused. */
export function expandPath(route: Route, template: string, values: JsonObject): string {
  const segments = template.split(/\/(?![^{}]*\})/).map((segment) => {
    let last: string | undefined;
    const filled = segment.replace(VARIABLE, (_, name: string) => {
      const value = own(values, name);
      const text = expand(name, value, own(route.encoding?.path, name) ?? {}, percentEncode);
      if (!text || value === "" || value === "." || value === "..") throw retargets(name);
      last = name;
      return text;
    });
    // Values that are harmless alone can still add up to a dot segment, as ["."] does.
    if (last && /^(\.|%2e){1,2}$/i.test(filled)) throw retargets(last);
    return filled;
  });
  const path = segments.join("/");
  const other = route.shadowedBy?.find((candidate) => fits(candidate, path) || fits(candidate, decodeMarks(path)));
  if (other)
    throw new Failure(
      "invalid",
      `Nothing was sent. These path values would reach another operation, ${route.method} ${other}.`,
    );
  return path;
}

/** Routers decode a path before they match it, so `%40me` reaches `@me`. An encoded slash stays inside its segment. */
function decodeMarks(path: string): string {
  return path.replace(/(%(?!2f)[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
}

export function expandQuery(route: Route, values: JsonObject): string {
  if (route.querystring) {
    const [whole] = Object.values(values);
    if (whole === undefined) return "";
    if (route.querystring.format === "form" && isObject(whole)) return encodeForm(route.querystring, whole);
    return percentEncode(route.querystring.format === "json" ? toJson(whole) : scalarText(whole));
  }
  return joinPairs(
    Object.entries(values).flatMap(([name, value]) =>
      serializePairs(name, value, own(route.encoding?.query, name) ?? {}, percentEncode),
    ),
  );
}
