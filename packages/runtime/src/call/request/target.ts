import { Failure } from "../../contract/failure.ts";
import type { Body, Route, WireInput } from "../../contract/operation.ts";
import { isObject, type JsonObject, toJson } from "../../util/json.ts";
import { own } from "../../util/paths.ts";
import { encodeForm } from "./form.ts";
import { expandPath, VARIABLE } from "./path.ts";
import { refuseOtherRoutes, splitTemplate } from "./routes.ts";
import { expand, joinPairs, percentEncode, scalarText, serializePairs } from "./styles.ts";

function encodeWholeQuery(body: Body, value: unknown): string {
  if (value === undefined) return "";
  if (body.format === "form" && isObject(value)) return encodeForm(body, value);
  return percentEncode(body.format === "json" ? toJson(value) : scalarText(value));
}

function expandQuery(route: Route, values: JsonObject): string {
  if (route.querystring) return encodeWholeQuery(route.querystring, Object.values(values)[0]);
  const pairs = Object.entries(values).flatMap(([name, value]) =>
    serializePairs(name, value, own(route.encoding?.query, name) ?? {}, percentEncode),
  );
  return joinPairs(pairs);
}

/** A pair such as `page={number}`. It is left out if its value is not given. */
function expandPair(route: Route, pair: string, { path, query }: WireInput): string {
  const [, key, name] = /^([^={]+)=\{([^{}]+)\}$/.exec(pair) ?? [];
  if (key && name && own(path, name) === undefined) {
    const [wireName = key] = new URLSearchParams(key).keys();
    return joinPairs(serializePairs(wireName, own(query, name), own(route.encoding?.query, name) ?? {}, percentEncode));
  }
  let isComplete = true;
  const filled = pair.replace(VARIABLE, (_, variable: string) => {
    const value = own(path, variable) ?? own(query, variable);
    const text = expand(variable, value, own(route.encoding?.path, variable) ?? {}, percentEncode);
    if (text === undefined) isComplete = false;
    return text ?? "";
  });
  return isComplete ? filled : "";
}

function checkFixedValue(name: string, fixed: string, given: unknown): void {
  if (given === undefined || given === null || [given].flat().map(scalarText).join() === fixed) return;
  throw new Failure("invalid", `Nothing was sent. For this operation ${name} is always ${toJson(fixed)}.`);
}

/** The query that the route's own template gives, and then the other parameters. None is sent twice. */
function buildQuery(route: Route, template: string, input: WireInput): string {
  const remaining = new Map(Object.entries(input.query ?? {}));
  const pairs: string[] = [];
  for (const pair of template.split("&")) {
    const names = Array.from(pair.matchAll(VARIABLE), ([, name = ""]) => name);
    if (names.length > 0) {
      pairs.push(expandPair(route, pair, input));
      for (const name of names) if (own(input.path, name) === undefined) remaining.delete(name);
      continue;
    }
    const [[name, fixed] = ["", ""]] = new URLSearchParams(pair);
    const isReplaced = fixed === "" && remaining.get(name) !== undefined;
    if (isReplaced) continue;
    checkFixedValue(name, fixed, remaining.get(name));
    remaining.delete(name);
    pairs.push(pair);
  }
  pairs.push(expandQuery(route, Object.fromEntries(remaining)));
  return pairs.filter(Boolean).join("&");
}

/** Gives the request's path and query. They are this operation's own, or the call is refused. */
export function expandTarget(route: Route, input: WireInput): { path: string; query: string } {
  const template = splitTemplate(route.path);
  const path = expandPath(route, template.path, input.path ?? {});
  const query = buildQuery(route, template.query, input);
  refuseOtherRoutes(route, path, query);
  return { path, query };
}
