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
import { listNeededRefs } from "./needed.ts";
import { checkLimits } from "./parse.ts";
import { isUrl, publicUrl } from "./read.ts";

/** Where a document keeps the components of each kind. */
type ComponentSections = { [Each in Kind]?: readonly string[] } & { schema: readonly string[] };

const SWAGGER_SECTIONS: ComponentSections = {
  schema: ["definitions"],
  parameter: ["parameters"],
  response: ["responses"],
};
const OPENAPI_SECTIONS: ComponentSections = {
  schema: ["components", "schemas"],
  parameter: ["components", "parameters"],
  body: ["components", "requestBodies"],
  response: ["components", "responses"],
  header: ["components", "headers"],
};

/** Keys of a pointer that say nothing about the schema at its end. */
const STRUCTURE =
  /^(components|schemas?|definitions|\$defs|properties|paths|content|responses|(all|any|one)Of|\w+\/[\w.+-]+)$/;

const identifyPlace = ({ file, path }: Place): string => file.url.href + toFragment(path);

/** Keeps a reference readable, and inside the document, so that a stored bundle needs no other file. */
const toDanglingRef = (ref: string): string => (ref.startsWith("#") ? ref : `#/${ref.replace("#", "")}`);

/**
 * Makes one self-contained document, in the same OpenAPI version, whose every `$ref` names one of its components.
 * A schema from anywhere else becomes a component, and anything else is copied into place. A `$ref` that leads
 * nowhere stays, since a repair may still supply its target. A file that cannot be had is a problem only if a call
 * depends on it.
 */
export function bundle(files: SpecFiles): { document: JsonObject; problems: Problem[] } {
  const { root } = files;
  const sections = "swagger" in asObject(root.value) ? SWAGGER_SECTIONS : OPENAPI_SECTIONS;
  const unfollowed: { ref: string; cause: string; describe: () => Problem }[] = [];
  const names = new Map<string, string>();
  const taken = new Set<string>();
  const hoisted: [string, Place][] = [];
  const inlined = new Map<string, unknown>();
  let nesting = 0;

  function findTarget(ref: string, from: Place): Place | undefined {
    const found = locate(files, ref, from);
    if (!found || "file" in found) return found;
    // A bare word that is no file was meant as a name, and leads nowhere like any other unknown name.
    if (/^\w+$/.test(ref) || valueAt(root.value, [...sections.schema, ref])) return undefined;
    const { source } = from.file;
    const describe = (): Problem => ({
      file: source.file,
      line: source.lineOf([...from.path, "$ref"]),
      place: formatPath(from.path),
      message: `cannot follow $ref ${isUrl(ref) && URL.canParse(ref) ? publicUrl(ref) : ref}: ${found.message}`,
      fix: found.fix,
    });
    unfollowed.push({ ref, cause: found.message, describe });
    return undefined;
  }

  function isComponent(kind: Kind, { file, path }: Place): boolean {
    const section = sections[kind];
    if (!section || file !== root) return false;
    return path.length === section.length + 1 && section.every((key, index) => key === path[index]);
  }

  function hoist(target: Place, name: string): void {
    names.set(identifyPlace(target), name);
    taken.add(name);
    hoisted.push([name, target]);
  }

  function chooseName({ file, path }: Place): string {
    const words = path.map(String).filter((key) => !STRUCTURE.test(key));
    const stem = words.join("_") || posix.parse(file.url.pathname).name;
    let name = stem;
    for (let count = 2; taken.has(name); count++) name = `${stem}_${count}`;
    return name;
  }

  /** The name may still be a component's: bare, under the other version's section, or as seen from another file. */
  function rewriteUnresolvedRef(ref: string): string {
    const isName = /^(#\/(definitions|components\/schemas)\/)?[^#/]+$/.test(ref);
    if (!isName) return toDanglingRef(ref);
    return toFragment([...sections.schema, parsePointer(ref).at(-1) ?? ref]);
  }

  function rewriteSchemaRef(ref: string, from: Place): string {
    const target = findTarget(ref, from);
    if (!target) return rewriteUnresolvedRef(ref);
    if (isComponent("schema", target)) return toFragment(target.path);
    let name = names.get(identifyPlace(target));
    if (name === undefined) {
      name = chooseName(target);
      hoist(target, name);
    }
    return toFragment([...sections.schema, name]);
  }

  /** `Pet: { $ref: pet.yaml }` gives that file's schema the name `Pet`. */
  function claimNames(schemas: JsonObject, { file, path }: Place): void {
    for (const name of Object.keys(schemas).sort()) {
      const place = { file, path: [...path, name] };
      names.set(identifyPlace(place), name);
      taken.add(name);
      const { $ref, ...siblings } = asObject(schemas[name]);
      if (typeof $ref !== "string" || Object.keys(siblings).length > 0) continue;
      const target = findTarget($ref, place);
      if (target && target.file !== file && !names.has(identifyPlace(target))) hoist(target, name);
    }
  }

  function linkSchema(schema: JsonObject, place: Place): JsonObject {
    if (typeof schema.$ref === "string") schema.$ref = rewriteSchemaRef(schema.$ref, place);
    const { discriminator } = schema;
    if (isObject(discriminator) && isObject(discriminator.mapping)) {
      const mapping = mapSorted(discriminator.mapping, (ref) =>
        typeof ref === "string" && /[#/]|\.(ya?ml|json)$/.test(ref) ? rewriteSchemaRef(ref, place) : ref,
      );
      schema.discriminator = { ...discriminator, mapping };
    }
    return schema;
  }

  function inline(kind: Kind, target: Place): unknown {
    const key = `${kind} ${identifyPlace(target)}`;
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
    if (typeof $ref !== "string") return copy;
    const target = findTarget($ref, place);
    if (!target) return { ...siblings, $ref: toDanglingRef($ref) };
    if (isComponent(kind, target)) return { ...siblings, $ref: toFragment(target.path) };
    const content = inline(kind, target) ?? { $ref: toDanglingRef($ref) };
    return isObject(content) ? { ...content, ...siblings } : content;
  }

  function listProblems(bundled: JsonObject): Problem[] {
    if (unfollowed.length === 0) return [];
    const needed = listNeededRefs(bundled);
    // One missing file or refused host is one problem, however many references lead to it.
    const problems = new Map<string, Problem>();
    for (const { ref, cause, describe } of unfollowed) {
      const isNeeded = needed.has(toDanglingRef(ref)) || needed.has(rewriteUnresolvedRef(ref));
      if (isNeeded && !problems.has(cause)) problems.set(cause, describe());
    }
    return [...problems.values()];
  }

  const document = asObject(visit("document", root.value, { file: root, path: [] }));
  const schemas = toRecord(Object.entries(asObject(valueAt(document, sections.schema))));
  // The list grows while it is read. A queue, unlike recursion, takes a chain of references of any length.
  for (const [name, target] of hoisted) {
    schemas[name] = visit("schema", valueAt(target.file.value, target.path), target);
  }
  if (sections === SWAGGER_SECTIONS) document.definitions = schemas;
  else document.components = { ...asObject(document.components), schemas };
  if (inlined.size > 0) checkLimits(document, root.source.file);
  return { document, problems: listProblems(document) };
}
