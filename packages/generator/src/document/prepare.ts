// What must be moved to its usual place before references are followed.

import { asList, asObject, isObject, type JsonObject, parsePointer } from "../util/json.ts";
import { fingerprint } from "../util/values.ts";
import { METHODS } from "./types.ts";

/** Marks a path item that came from `x-ms-paths`. */
export const OVERLOAD_MARK = "x-opmint-overload";

/** Azure lists there the paths that differ from another only in their query. */
function mergeOverloads(document: JsonObject): JsonObject {
  const { "x-ms-paths": overloads, ...rest } = document;
  if (!isObject(overloads)) return document;
  const paths = new Map(Object.entries(asObject(document.paths)));
  for (const [key, item] of Object.entries(overloads)) {
    const usual = paths.get(key);
    paths.set(key, { ...asObject(item), ...asObject(usual), [OVERLOAD_MARK]: usual === undefined });
  }
  return { ...rest, paths: Object.fromEntries(paths) };
}

/** Gives the name for a scheme's URI. One that lies elsewhere is added to `schemes`, as a reference. */
function nameScheme(uri: string, schemes: JsonObject): string {
  const isUri = /#\/|\.(json|ya?ml)$/.test(uri) && !Object.hasOwn(schemes, uri);
  if (!isUri) return uri;
  const last = uri.includes("#") ? parsePointer(uri).at(-1) : /([^/]*)\.\w+$/.exec(uri)?.[1];
  const stem = last || "scheme";
  if (uri.startsWith("#/components/securitySchemes/")) return stem;
  const isTaken = Object.hasOwn(schemes, stem) && asObject(schemes[stem]).$ref !== uri;
  const name = isTaken ? `${stem}_${fingerprint(uri, 4)}` : stem;
  schemes[name] = { $ref: uri };
  return name;
}

/** OpenAPI 3.2 lets a security requirement give its scheme by URI. */
function nameSecuritySchemes(document: JsonObject): JsonObject {
  const components = asObject(document.components);
  const securitySchemes = { ...asObject(components.securitySchemes) };

  function renameInRequirement(requirement: unknown): unknown {
    if (!isObject(requirement)) return requirement;
    const entries = Object.entries(requirement).map(([uri, scopes]) => [nameScheme(uri, securitySchemes), scopes]);
    return Object.fromEntries(entries);
  }
  function renameIn(owner: unknown): unknown {
    if (!isObject(owner) || !Array.isArray(owner.security)) return owner;
    return { ...owner, security: asList(owner.security).map(renameInRequirement) };
  }
  function renameInPathItem(item: unknown): unknown {
    return mapMembers(item, (member, key) => {
      if (key === "additionalOperations") return mapMembers(member, renameIn);
      return METHODS.some((method) => method === key) ? renameIn(member) : member;
    });
  }

  const renamed = { ...asObject(renameIn(document)), paths: mapMembers(document.paths, renameInPathItem) };
  return { ...renamed, components: { ...components, securitySchemes } };
}

function mapMembers(node: unknown, change: (member: unknown, key: string) => unknown): unknown {
  if (!isObject(node)) return node;
  return Object.fromEntries(Object.entries(node).map(([key, member]) => [key, change(member, key)]));
}

export function prepare(value: unknown): unknown {
  if (!isObject(value)) return value;
  const document = mergeOverloads(value);
  return /^3\.2/.test(String(document.openapi)) ? nameSecuritySchemes(document) : document;
}
