import { getChild, isObject, parsePointer, toFragment, valueAt } from "../util/json.ts";
import type { Path } from "../util/problems.ts";
import type { Refusal, SpecFile, SpecFiles } from "./files.ts";

export interface Place {
  file: SpecFile;
  path: Path;
}

const MAX_HOPS = 20;
const indexes = new WeakMap<SpecFile, Map<string, Path>>();

/** The schemas of a file that name themselves with `$id` or `$anchor`. */
function indexIdentifiers(file: SpecFile): Map<string, Path> {
  const known = indexes.get(file);
  if (known) return known;
  const index = new Map<string, Path>();
  function scan(value: unknown, path: Path): void {
    if (typeof value !== "object" || value === null) return;
    const id = getChild(value, "$id");
    const anchor = getChild(value, "$anchor");
    if (typeof id === "string") index.set(id.replace(/#$/, ""), path);
    if (typeof anchor === "string") index.set(`#${anchor}`, path);
    for (const [key, child] of Object.entries(value)) scan(child, [...path, key]);
  }
  if (/\$(id|anchor)\b/.test(file.text)) scan(file.value, []);
  indexes.set(file, index);
  return index;
}

/** A relative reference inside a schema with an `$id` is relative to that id. */
function findById(address: string, { file, path }: Place): Path | undefined {
  const index = indexIdentifiers(file);
  if (index.size === 0) return undefined;
  const base = path
    .map((_, length) => valueAt(file.value, [...path.slice(0, length + 1), "$id"]))
    .findLast((id) => typeof id === "string");
  if (index.has(address) || !URL.canParse(address, base)) return index.get(address);
  return index.get(new URL(address, base).href);
}

/** Where a `$ref` leads. Undefined when nothing is there, or when its file is still to be downloaded. */
export function locate(files: SpecFiles, ref: string, from: Place, hops = 0): Place | Refusal | undefined {
  const [address = "", fragment = ""] = ref.trim().split("#");
  const pointer = parsePointer(ref.trim());
  const embedded = address ? findById(address, from) : undefined;
  if (embedded) return descend(files, { file: from.file, path: embedded }, pointer, hops);

  if (!URL.canParse(address, from.file.url.href)) return { message: "it is not a valid address" };
  const file = address ? files.get(new URL(address, from.file.url), from.file) : from.file;
  if (!file || "message" in file) return file;
  const anchored = /^[^/]/.test(fragment) && indexIdentifiers(file).get(`#${fragment}`);
  if (anchored) return { file, path: anchored };

  let found = descend(files, { file, path: [] }, pointer, hops);
  // A schema that was pasted in with its own `$defs` still points to them from its own root.
  const isPasted = !address && ["$defs", "definitions"].includes(pointer[0] ?? "");
  for (let length = from.path.length; !found && isPasted && length > 0; length--) {
    found = descend(files, { file, path: from.path.slice(0, length) }, pointer, hops);
  }
  return found;
}

/** A pointer may pass through another `$ref` on its way. */
function descend(files: SpecFiles, start: Place, pointer: Path, hops: number): Place | Refusal | undefined {
  let { path } = start;
  let value = valueAt(start.file.value, path);
  for (const [index, key] of pointer.entries()) {
    if (getChild(value, key) === undefined) {
      if (!isObject(value) || typeof value.$ref !== "string" || hops > MAX_HOPS) return undefined;
      return locate(files, extendRef(value.$ref, pointer.slice(index)), { file: start.file, path }, hops + 1);
    }
    value = getChild(value, key);
    path = [...path, key];
  }
  return value === undefined ? undefined : { file: start.file, path };
}

function extendRef(ref: string, rest: Path): string {
  return ref.split("#")[0] + toFragment([...parsePointer(ref), ...rest]);
}
