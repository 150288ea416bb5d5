import { posix } from "node:path";
import {
  asObject,
  isObject,
  type JsonObject,
  mapSorted,
  parsePointer,
  toFragment,
  toRecord,
  valueAt,
} from "../util/json.ts";
import { formatPath, type Path, type Problem } from "../util/problems.ts";
import type { SpecFiles } from "./files.ts";
import { type Kind, mapChildren } from "./grammar.ts";
import { LIMITS } from "./limits.ts";
import { locate, type Place } from "./locate.ts";
import { checkLimits } from "./parse.ts";
import { isUrl, publicUrl } from "./read.ts";

type Homes = { [Each in Kind]?: readonly string[] } & { schema: readonly string[] };

const SWAGGER_HOMES: Homes = { schema: ["definitions"], parameter: ["parameters"], response: ["responses"] };
const OPENAPI_HOMES: Homes = {
  schema: ["components", "schemas"],
  parameter: ["components", "parameters"],
  body: ["components", "requestBodies"],
  response: ["components", "responses"],
  header: ["components", "headers"],
};

/** Keys of a pointer that say nothing about the schema at its end. */
const STRUCTURE =
  /^(components|schemas?|definitions|\$defs|properties|paths|content|responses|(all|any|one)Of|\w+\/[\w.+-]+)$/;

const keyOf = ({ file, path }: Place): string => file.url.href + toFragment(path);

/** Keeps a reference readable, and inside the document, so that a stored bundle needs no other file. */
const dangling = (ref: string): string => (ref.startsWith("#") ? ref : `#/${ref.replace("#", "")}`);

/**
 * Makes one self-contained document, in the same OpenAPI version, whose every `$ref` names one of its components.
 * A schema from anywhere else becomes a component, and anything else is copied into place. A `$ref` that leads
 * nowhere stays, since a repair may still supply its target.
 */
export function bundle(files: SpecFiles): { document: JsonObject; problems: Problem[] } {
  const { root } = files;
  const homes = "swagger" in asObject(root.value) ? SWAGGER_HOMES : OPENAPI_HOMES;
  const problems = new Map<string, Problem>();
  const names = new Map<string, string>();
  const taken = new Set<string>();
  const hoisted: [string, Place][] = [];
  const inlined = new Map<string, unknown>();
  let nesting = 0;

  function targetOf(ref: string, from: Place): Place | undefined {
    const found = locate(files, ref, from);
    if (!found || "file" in found) return found;
    // A bare word that is no file was meant as a name, and leads nowhere like any other unknown name.
    if (/^\w+$/.test(ref) || valueAt(root.value, [...homes.schema, ref])) return undefined;
    // One missing file or refused host is one problem, however many references lead to it.
    if (problems.has(found.message)) return undefined;
    const { source } = from.file;
    problems.set(found.message, {
      file: source.file,
      line: source.lineOf([...from.path, "$ref"]),
      place: formatPath(from.path),
      message: `cannot follow $ref ${isUrl(ref) && URL.canParse(ref) ? publicUrl(ref) : ref}: ${found.message}`,
      fix: found.fix,
    });
    return undefined;
  }

  function isComponent(kind: Kind, { file, path }: Place): boolean {
    const home = homes[kind];
    return file === root && path.length - 1 === home?.length && home.every((key, index) => key === path[index]);
  }

  function hoist(target: Place, name: string): void {
    names.set(keyOf(target), name);
    taken.add(name);
    hoisted.push([name, target]);
  }

  function schemaRef(ref: string, from: Place): string {
    const target = targetOf(ref, from);
    if (!target) {
      // The name may still be a component's: bare, under the other version's section, or as seen from another file.
      const name = /^(#\/(definitions|components\/schemas)\/)?[^#/]+$/.test(ref) && (parsePointer(ref).at(-1) ?? ref);
      return name ? toFragment([...homes.schema, name]) : dangling(ref);
    }
    if (isComponent("schema", target)) return toFragment(target.path);
    if (!names.has(keyOf(target))) {
      const words = target.path.map(String).filter((key) => !STRUCTURE.test(key));
      const stem = words.join("_") || posix.parse(target.file.url.pathname).name;
      let name = stem;
      for (let count = 2; taken.has(name); count++) name = `${stem}_${count}`;
      hoist(target, name);
    }
    return toFragment([...homes.schema, names.get(keyOf(target)) ?? ""]);
  }

  /** `Pet: { $ref: pet.yaml }` gives that file's schema the name `Pet`. */
  function claimNames(schemas: JsonObject, { file, path }: Place): void {
    for (const name of Object.keys(schemas).sort()) {
      const place = { file, path: [...path, name] };
      names.set(keyOf(place), name);
      taken.add(name);
      const { $ref, ...siblings } = asObject(schemas[name]);
      const target = typeof $ref === "string" && Object.keys(siblings).length === 0 && targetOf($ref, place);
      if (target && target.file !== file && !names.has(keyOf(target))) hoist(target, name);
    }
  }

  function linkSchema(schema: JsonObject, place: Place): JsonObject {
    if (typeof schema.$ref === "string") schema.$ref = schemaRef(schema.$ref, place);
    const { discriminator } = schema;
    if (isObject(discriminator) && isObject(discriminator.mapping)) {
      const mapping = mapSorted(discriminator.mapping, (ref) =>
        typeof ref === "string" && /[#/]|\.(ya?ml|json)$/.test(ref) ? schemaRef(ref, place) : ref,
      );
      schema.discriminator = { ...discriminator, mapping };
    }
    return schema;
  }

  function inline(kind: Kind, target: Place): unknown {
    const key = `${kind} ${keyOf(target)}`;
    if (!inlined.has(key) && nesting < LIMITS.depth) {
      // Marked before it is read, so that a cycle ends as a reference that leads nowhere.
      inlined.set(key, undefined);
      nesting++;
      inlined.set(key, visit(kind, valueAt(target.file.value, target.path), target));
      nesting--;
    }
    return inlined.get(key);
  }

  function visit(kind: Kind, node: unknown, place: Place): unknown {
    const at = (key: Path[number]): Place => ({ file: place.file, path: [...place.path, key] });
    if (Array.isArray(node)) return node.flatMap((item, index) => visit(kind, item, at(index)));
    if (!isObject(node)) return node;
    if (kind === "namedSchemas") claimNames(node, place);
    const copy = mapChildren(kind, node, (childKind, child, key) => visit(childKind, child, at(key)));
    if (kind === "schema") return linkSchema(copy, place);

    const { $ref, ...siblings } = copy;
    const target = typeof $ref === "string" && targetOf($ref, place);
    if (!target) return typeof $ref === "string" ? { ...siblings, $ref: dangling($ref) } : copy;
    if (isComponent(kind, target)) return { ...siblings, $ref: toFragment(target.path) };
    const content = inline(kind, target) ?? { $ref: dangling(String($ref)) };
    return isObject(content) ? { ...content, ...siblings } : content;
  }

  const document = asObject(visit("document", root.value, { file: root, path: [] }));
  const schemas = toRecord(Object.entries(asObject(valueAt(document, homes.schema))));
  // The list grows while it is read. A queue, unlike recursion, takes a chain of references of any length.
  for (const [name, target] of hoisted)
    schemas[name] = visit("schema", valueAt(target.file.value, target.path), target);
  if (homes === SWAGGER_HOMES) document.definitions = schemas;
  else document.components = { ...asObject(document.components), schemas };
  if (inlined.size > 0) checkLimits(document, root.source.file);
  return { document, problems: [...problems.values()] };
}
