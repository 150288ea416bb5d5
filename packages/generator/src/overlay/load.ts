import { dirname, resolve } from "node:path";
import { nearest } from "@opmint/runtime/contract";
import { createSource } from "../document/lines.ts";
import { parseText } from "../document/parse.ts";
import { isUrl, readLocal } from "../document/read.ts";
import { asObject, deepCopy, getChild, isObject, type JsonObject, setChild, toRecord, valueAt } from "../util/json.ts";
import { fail, type Path, type Problems, ProblemsError, type Source } from "../util/problems.ts";
import { explain, flatten, getIssuePath } from "./issues.ts";
import { keysAt, overlayJsonSchema } from "./json-schema.ts";
import { OVERLAY_VERSION, type Overlay, overlaySchema } from "./schema.ts";

export interface LoadedOverlay {
  file: string;
  text: string;
  overlay: Overlay;
  /** The overlay's `spec` and `output` as absolute paths. */
  specFile: string;
  outputDir: string;
}

/** Faulty parts are reported and left out, so that the checks against the document can run on the rest. */
export async function loadOverlay(path: string, problems: Problems): Promise<LoadedOverlay> {
  const file = resolve(path);
  return parseOverlay(readLocal(file), file, problems);
}

export function parseOverlay(text: string, file: string, problems: Problems): LoadedOverlay {
  const raw = parseText(text, file, { strict: true });
  const source = createSource(file, text);
  problems.sources.overlay = source;
  const overlay = salvage(checkFormat(raw, source), problems);
  if (isUrl(overlay.spec)) {
    problems.overlay(
      ["spec"],
      "must be a file, since generating is offline",
      "Put the URL in `source`, name a file here, and run `opmint pull`.",
    );
    problems.throwIfAny();
  }
  // These are looked up by names from the document, which may be `constructor`.
  for (const names of [overlay.operations, overlay.credentials, overlay.toolsets, overlay.tools])
    Object.setPrototypeOf(names, null);
  const beside = (path: string): string => resolve(dirname(file), path.replaceAll("\\", "/"));
  return { file, text, overlay, specFile: beside(overlay.spec), outputDir: beside(overlay.output) };
}

function checkFormat(raw: unknown, { file, lineOf }: Source): JsonObject {
  if (!isObject(raw)) fail({ file, message: raw === undefined ? "is empty" : "is not an overlay: it must be a map" });
  if ("openapi" in raw || "swagger" in raw) {
    fail({
      file,
      message: "is an API document, not an overlay",
      fix: "Give the overlay, or start one with `opmint init`.",
    });
  }
  if ("overlay" in raw && "actions" in raw) {
    fail({
      file,
      message: "is a standard OpenAPI Overlay",
      fix: "Put its `actions` under `repairs` in opmint's overlay.",
    });
  }
  if (raw.version !== undefined && Number(raw.version) !== OVERLAY_VERSION) {
    fail({
      file,
      line: lineOf(["version"]),
      place: "version",
      message: `overlay format version ${raw.version} is unknown; this opmint reads version ${OVERLAY_VERSION}`,
      fix: `Upgrade opmint if the overlay was written for a newer one. Otherwise write \`version: ${OVERLAY_VERSION}\`.`,
    });
  }
  // A section whose entries are all commented out is empty, not wrong.
  const filled = toRecord(Object.entries(asObject(deepCopy(raw))).filter(([, value]) => value !== null));
  if (raw.operations === null) filled.operations = {};
  if (raw.version !== undefined) filled.version = OVERLAY_VERSION;
  return filled;
}

function salvage(raw: JsonObject, problems: Problems): Overlay {
  // Where something was taken out: faults that follow from that are not the author's.
  const reported = new Set<string>();
  for (;;) {
    const result = overlaySchema.safeParse(raw);
    if (result.success) return result.data;
    const issues = flatten(result.error.issues, raw);
    const unknown = issues.flatMap((issue) =>
      issue.code === "unrecognized_keys" ? [{ path: getIssuePath(issue), keys: issue.keys }] : [],
    );
    if (unknown.length > 0) {
      const schema = overlayJsonSchema();
      for (const { path, keys } of unknown)
        correctKeys(asObject(valueAt(raw, path)), keys, keysAt(schema, path), path, problems);
      continue;
    }
    for (const issue of issues) {
      if (reported.has(getIssuePath(issue).join("\0"))) continue;
      const { message, fix } = explain(issue, raw);
      problems.overlay(getIssuePath(issue), message, fix);
    }
    // Later list items go first, so that no removal shifts another.
    const paths = new Map(issues.map(getIssuePath).map((path) => [path.join("\0"), path]));
    for (const path of [...paths.values()].reverse()) {
      if (!takeOut(raw, path, reported)) throw new ProblemsError(problems.list());
    }
  }
}

/** A mistyped key is read as the one it meant, so that it is not also reported as missing. */
function correctKeys(parent: JsonObject, keys: string[], known: string[], path: Path, problems: Problems): void {
  for (const key of keys) {
    const meant = known.includes(key) ? undefined : nearest(key, known);
    if (known.includes(key)) problems.overlay([...path, key], "cannot stand beside `skip`", "Remove one of the two.");
    else
      problems.overlay(
        [...path, key],
        "is an unknown key",
        meant ? `Did you mean \`${meant}\`?` : `Remove it. The keys here are ${known.join(", ")}.`,
      );
    if (meant && !(meant in parent)) parent[meant] = parent[key];
    delete parent[key];
  }
}

/** Removes a faulty value, or the nearest thing around a missing one. False when the overlay cannot do without it. */
function takeOut(raw: JsonObject, path: Path, reported: Set<string>): boolean {
  const [parent, key = ""] = [valueAt(raw, path.slice(0, -1)), path.at(-1)];
  if (path.length === 0) return false;
  reported.add(path.join("\0")).add(path.slice(0, -1).join("\0"));
  if (typeof parent !== "object" || parent === null) return true;
  if (path.length === 2 && path[0] === "operations") setChild(parent, key, { skip: "Its entry is faulty." });
  // Any legal value will do for these two: an overlay with a fault generates nothing.
  else if (key === "danger" || key === "skip") setChild(parent, key, "write");
  else if (getChild(parent, key) === undefined) return takeOut(raw, path.slice(0, -1), reported);
  else if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else Reflect.deleteProperty(parent, key);
  return true;
}
