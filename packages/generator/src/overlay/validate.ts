import { nearest } from "@opmint/runtime/contract";
import { asObject, getChild, type JsonObject, setChild, valueAt } from "../util/json.ts";
import { type Path, type Problems, ProblemsError } from "../util/problems.ts";
import { explainIssue, flattenIssues, getIssuePath, type Issue, isOperationEntry } from "./issues.ts";
import { buildOverlayJsonSchema, listAllowedKeys } from "./json-schema.ts";
import { type Overlay, overlaySchema } from "./schema.ts";

/**
 * Reports each faulty part and takes it out of `raw`, until the rest is a valid overlay. The checks against the
 * document can then go on, so one run shows every problem.
 */
export function validateOverlay(raw: JsonObject, problems: Problems): Overlay {
  // A removal can cause a new fault at the same place, which is not the author's and is not reported.
  const changedPlaces = new Set<string>();
  for (;;) {
    const result = overlaySchema.safeParse(raw);
    if (result.success) return result.data;
    const issues = flattenIssues(result.error.issues, raw);

    const unknownKeyIssues = issues.filter((issue) => issue.code === "unrecognized_keys");
    if (unknownKeyIssues.length > 0) {
      const schema = buildOverlayJsonSchema();
      for (const issue of unknownKeyIssues) {
        const path = getIssuePath(issue);
        correctKeys(asObject(valueAt(raw, path)), issue.keys, listAllowedKeys(schema, path), path, problems);
      }
      continue;
    }

    for (const issue of issues) {
      const path = getIssuePath(issue);
      if (changedPlaces.has(toPlaceId(path))) continue;
      const { message, fix } = explainIssue(issue, raw);
      problems.overlay(path, message, fix);
    }
    for (const path of listPathsToRemove(issues)) {
      const canGoOn = removeFault(raw, path, changedPlaces);
      if (!canGoOn) throw new ProblemsError(problems.list());
    }
  }
}

function toPlaceId(path: Path): string {
  return path.join("\0");
}

/** Later list items come first, so that no removal shifts another. */
function listPathsToRemove(issues: Issue[]): Path[] {
  const paths = new Map(issues.map(getIssuePath).map((path) => [toPlaceId(path), path]));
  return [...paths.values()].reverse();
}

/** A mistyped key is read as the intended one, so that the intended one is not also reported as missing. */
function correctKeys(parent: JsonObject, keys: string[], allowed: string[], path: Path, problems: Problems): void {
  for (const key of keys) {
    const at = [...path, key];
    const value = parent[key];
    delete parent[key];
    // A key that is allowed here and still unrecognised belongs to the other form of an operation's entry.
    if (allowed.includes(key)) {
      problems.overlay(at, "cannot stand beside `skip`", "Remove one of the two.");
      continue;
    }
    const intended = nearest(key, allowed);
    if (!intended) {
      problems.overlay(at, "is an unknown key", `Remove it. The keys here are ${allowed.join(", ")}.`);
      continue;
    }
    problems.overlay(at, "is an unknown key", `Did you mean \`${intended}\`?`);
    if (!(intended in parent)) parent[intended] = value;
  }
}

/** Removes a faulty value, or whatever holds a missing one. Returns false when the overlay cannot do without it. */
function removeFault(raw: JsonObject, path: Path, changedPlaces: Set<string>): boolean {
  const key = path.at(-1);
  if (key === undefined) return false;
  const parentPath = path.slice(0, -1);
  changedPlaces.add(toPlaceId(path));
  changedPlaces.add(toPlaceId(parentPath));

  const parent = valueAt(raw, parentPath);
  const isAlreadyRemoved = typeof parent !== "object" || parent === null;
  if (isAlreadyRemoved) return true;
  if (isOperationEntry(path)) {
    setChild(parent, key, { skip: "Its entry is faulty." });
    return true;
  }
  if (key === "danger" || key === "skip") {
    // Any legal value will do for these two, because an overlay with a fault generates nothing.
    setChild(parent, key, "write");
    return true;
  }
  if (getChild(parent, key) === undefined) return removeFault(raw, parentPath, changedPlaces);
  if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else Reflect.deleteProperty(parent, key);
  return true;
}
