// Makes an operation's parameters agree with its path key.

import { compact } from "../util/json.ts";
import type { Problems } from "../util/problems.ts";
import { readPathKey, type Variable } from "./path-key.ts";
import { listTypes, type Parameter } from "./types.ts";

interface Reporter {
  problems: Problems;
  owner: string;
}

export interface Matched {
  template: string;
  parameters: Parameter[];
}

function findParameter(parameters: Parameter[], location: Parameter["in"], name: string): Parameter | undefined {
  return parameters.find((parameter) => parameter.in === location && parameter.name === name);
}

function applyVariable(parameter: Parameter, variable: Variable): Parameter {
  const { schema } = parameter;
  const takesPattern = variable.pattern && schema && listTypes(schema).includes("string");
  // In RFC 6570, `{list*}` only explodes a list.
  const isList = schema?.type === "array" && variable.written.endsWith("*") && !variable.written.startsWith("/");
  return compact({
    ...parameter,
    schema: takesPattern ? { pattern: variable.pattern, ...schema } : schema,
    slashes: parameter.slashes || (variable.slashes && !isList) || undefined,
    allowReserved: parameter.allowReserved || variable.allowReserved,
    empty: variable.empty || undefined,
    variable: variable.written === parameter.name ? undefined : variable.written,
  });
}

/** In `?page={number}` either name may be the query parameter's. */
function findQueryParameter(name: string, { template, parameters }: Matched): Parameter | undefined {
  if (findParameter(parameters, "path", name)) return undefined;
  const pair = template.split(/[?&]/).find((text) => text.endsWith(`={${name}}`));
  const key = pair?.slice(0, pair.indexOf("=")) ?? name;
  return findParameter(parameters, "query", name) ?? findParameter(parameters, "query", key);
}

/** A query parameter whose value stands in the key need not be given, and can have no other value. */
function applyFixedValue(parameter: Parameter, template: string): Parameter {
  if (parameter.in !== "query") return parameter;
  const [, query = ""] = /\?([^#]*)/.exec(template) ?? [];
  const value = new URLSearchParams(query).get(parameter.name);
  if (!value || value.includes("{")) return parameter;
  const { required: _, ...optional } = parameter;
  if (parameter.schema?.type !== "string") return optional;
  return { ...optional, schema: { ...parameter.schema, enum: [value] } };
}

export function matchPathKey(key: string, declared: Parameter[], { problems, owner }: Reporter): Matched {
  const pathNames = new Set(declared.filter((parameter) => parameter.in === "path").map(({ name }) => name));
  const { template, inPath, inQuery, listed } = readPathKey(key, pathNames);
  const matched = { template, parameters: declared };
  const parameters = new Set(declared.filter((parameter) => parameter.in !== "path"));
  const unused = new Set(pathNames);

  for (const name of new Set(listed)) {
    if (findParameter(declared, "query", name)) continue;
    const { schema = { type: "string" }, description } = findParameter(declared, "path", name) ?? {};
    parameters.add(compact<Parameter>({ name, in: "query", description, schema }));
    unused.delete(name);
  }

  const variables = new Map([...inPath, ...inQuery].map((variable) => [variable.name, variable]));
  for (const [name, variable] of variables) {
    const isOnlyInQuery = !inPath.some((other) => other.name === name);
    const inItsPlace = isOnlyInQuery ? findQueryParameter(name, matched) : undefined;
    if (inItsPlace) {
      parameters.delete(inItsPlace);
      parameters.add({ ...inItsPlace, variable: variable.written });
      matched.template = matched.template.replaceAll(`{${name}}`, () => `{${inItsPlace.name}}`);
      continue;
    }
    const own = findParameter(declared, "path", name);
    if (!own) problems.warn("An undeclared path variable is taken as a string", `${name} in ${owner}`);
    parameters.add(applyVariable(own ?? { name, in: "path", required: true, schema: { type: "string" } }, variable));
    unused.delete(name);
  }
  for (const name of unused)
    problems.warn("A path parameter that is not in its path is left out", `${name} in ${owner}`);

  return { ...matched, parameters: [...parameters].map((parameter) => applyFixedValue(parameter, matched.template)) };
}
