// Places in a reply, as `_skip` names them: JSON Pointers whose step into a list may be `id=7` in place of an index.
import { isObject } from "../util/json.ts";
import { own } from "../util/paths.ts";
import type { Steps } from "../util/shrink.ts";

const MAX_ID_LENGTH = 64;

export function readAt(root: unknown, path: Steps): unknown {
  let value = root;
  for (const step of path) {
    if (Array.isArray(value)) value = value[Number(step)];
    else if (isObject(value)) value = own(value, String(step));
    else return undefined;
  }
  return value;
}

function nameById(item: unknown): string | undefined {
  const id = readAt(item, ["id"]);
  const isScalar = typeof id === "string" || typeof id === "number" || typeof id === "bigint";
  return isScalar && String(id).length <= MAX_ID_LENGTH ? `id=${id}` : undefined;
}

/** By id where that is unique: a list may gain items before the next call, and an index would then find another one. */
function nameItem(items: readonly unknown[], index: number): string {
  const name = nameById(items[index]);
  if (name === undefined) return String(index);
  const isUnique = items.filter((item) => nameById(item) === name).length === 1;
  return isUnique ? name : String(index);
}

function findIndex(items: readonly unknown[], name: string): number {
  if (/^\d+$/.test(name)) return Number(name);
  return items.findIndex((item) => nameById(item) === name);
}

export function formatPointer(root: unknown, path: Steps): string {
  let pointer = "";
  let value = root;
  for (const step of path) {
    const name = Array.isArray(value) ? nameItem(value, Number(step)) : String(step);
    pointer += `/${name.replaceAll("~", "~0").replaceAll("/", "~1")}`;
    value = readAt(value, [step]);
  }
  return pointer;
}

/** `undefined` if the reply has no such place. */
export function resolvePointer(root: unknown, pointer: string): Steps | undefined {
  const path: (string | number)[] = [];
  let value = root;
  for (const escaped of pointer.split("/").slice(1)) {
    const name = escaped.replaceAll("~1", "/").replaceAll("~0", "~");
    const step = Array.isArray(value) ? findIndex(value, name) : name;
    value = readAt(value, [step]);
    if (value === undefined) return undefined;
    path.push(step);
  }
  return path;
}
