// This folder reads, checks and edits the overlay: the file in which a person decides what a server exposes.

import { dirname, resolve } from "node:path";
import { createSource } from "../document/lines.ts";
import { parseText } from "../document/parse.ts";
import { isUrl, readLocal } from "../document/read.ts";
import { asObject, deepCopy, isObject, type JsonObject, toRecord } from "../util/json.ts";
import { fail, type Problems, type Source } from "../util/problems.ts";
import { OVERLAY_VERSION, type Overlay } from "./schema.ts";
import { validateOverlay } from "./validate.ts";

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
  checkFormat(raw, source);
  const overlay = validateOverlay(normaliseTopLevel(raw), problems);
  if (isUrl(overlay.spec)) {
    problems.overlay(
      ["spec"],
      "must be a file, since generating is offline",
      "Put the URL in `source`, name a file here, and run `opmint pull`.",
    );
    problems.throwIfAny();
  }
  // These are looked up by names from the document, which may be `constructor`.
  for (const names of [overlay.operations, overlay.credentials, overlay.toolsets, overlay.tools]) {
    Object.setPrototypeOf(names, null);
  }
  const toAbsolute = (path: string): string => resolve(dirname(file), path.replaceAll("\\", "/"));
  return { file, text, overlay, specFile: toAbsolute(overlay.spec), outputDir: toAbsolute(overlay.output) };
}

/** Stops at once on a file that is no overlay, or is one of another version. */
function checkFormat(raw: unknown, { file, lineOf }: Source): asserts raw is JsonObject {
  if (raw === undefined) fail({ file, message: "is empty" });
  if (!isObject(raw)) fail({ file, message: "is not an overlay: it must be a map" });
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
}

/** Gives a copy that validation may change. A section whose entries are all commented out is empty, not wrong. */
function normaliseTopLevel(raw: JsonObject): JsonObject {
  const sections = Object.entries(asObject(deepCopy(raw)));
  const copy = toRecord(sections.filter(([, value]) => value !== null));
  if (raw.operations === null) copy.operations = {};
  if (raw.version !== undefined) copy.version = OVERLAY_VERSION;
  return copy;
}
