import { isObject } from "../util/json.ts";
import { fail, formatPath, type Problems } from "../util/problems.ts";
import { LIMITS } from "./limits.ts";
import { refName, type Schema } from "./types.ts";

/** By a named schema: the names that it refers to. */
type Links = ReadonlyMap<string, readonly string[]>;

/** The schemas that describe the same value as this one. */
function listComposed({ allOf = [], anyOf = [], oneOf = [] }: Schema): Schema[] {
  return [...allOf, ...anyOf, ...oneOf];
}

function listAllInner(schema: Schema): Schema[] {
  const maps = [schema.properties, schema.patternProperties, schema.dependentSchemas];
  const { items, contains, additionalProperties, unevaluatedProperties, propertyNames, not, then } = schema;
  const singles = [items, contains, additionalProperties, unevaluatedProperties, propertyNames, not, then];
  return [
    ...listComposed(schema),
    ...(schema.prefixItems ?? []),
    ...maps.flatMap((map) => Object.values(map ?? {})),
    ...[...singles, schema.if, schema.else].filter((inner): inner is Schema => isObject(inner)),
  ];
}

function findLinks(schemas: Record<string, Schema>, listInner: (schema: Schema) => Schema[]): Links {
  const links = new Map<string, string[]>();
  for (const [name, root] of Object.entries(schemas)) {
    const reached = new Set([root]);
    const refs = new Set<string>();
    for (const schema of reached) {
      if (schema.$ref) refs.add(schema.$ref);
      for (const ref of Object.values(schema.discriminator?.mapping ?? {})) refs.add(ref);
      for (const inner of listInner(schema)) reached.add(inner);
    }
    links.set(name, [...refs].map(refName));
  }
  return links;
}

/** A name from which more than `limit` references follow one another. A reference that closes a cycle is not counted. */
function findLongChain(links: Links, limit: number): string | undefined {
  const lengths = new Map<string, number>();
  const opened = new Set<string>();
  const stack = [...links.keys()].reverse();
  for (let name = stack.at(-1); name !== undefined; name = stack.at(-1)) {
    const targets = links.get(name) ?? [];
    if (!opened.has(name)) {
      opened.add(name);
      for (const target of targets) if (!opened.has(target)) stack.push(target);
      continue;
    }
    stack.pop();
    if (lengths.has(name)) continue;
    const length = targets.reduce((longest, target) => Math.max(longest, (lengths.get(target) ?? -1) + 1), 0);
    if (length > limit) return name;
    lengths.set(name, length);
  }
  return undefined;
}

/** Later steps follow references by recursion, so a document with a very long chain of them is refused here. */
export function refuseLongChains(schemas: Record<string, Schema>, problems: Problems): void {
  const kinds = [
    { listInner: listComposed, limit: LIMITS.composedReferences, through: "`$ref`, `allOf`, `anyOf` or `oneOf` alone" },
    { listInner: listAllInner, limit: LIMITS.references, through: "properties and items" },
  ];
  for (const { listInner, limit, through } of kinds) {
    const name = findLongChain(findLinks(schemas, listInner), limit);
    if (name === undefined) continue;
    const path = ["components", "schemas", name];
    const source = problems.sources.document;
    fail({
      file: source?.file ?? "document",
      line: source?.lineOf(path),
      place: formatPath(path),
      message: `starts a chain of more than ${limit.toLocaleString("en")} references through ${through}`,
      fix: "Shorten the chain, in the document or with a repair.",
    });
  }
}
