import { existsSync, readFileSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { convertSpec, readSpec } from "../document/load.ts";
import { parseText } from "../document/parse.ts";
import { isUrl, publicUrl, readLocal } from "../document/read.ts";
import { requireOperations, storedText } from "../document/store.ts";
import { findOverlays } from "../overlay/discover.ts";
import { OverlayEditor } from "../overlay/edit.ts";
import { loadOverlay } from "../overlay/load.ts";
import { isObject } from "../util/json.ts";
import { fail, Problems, ProblemsError } from "../util/problems.ts";
import { parseHeaderFlags } from "./auth-flags.ts";
import { replaceFile, saveOverlay } from "./files.ts";
import type { OnProgress } from "./progress.ts";

export interface PullOptions {
  /** The overlay, or the folder that holds it. Left out, the current project's only one. */
  overlay?: string | undefined;
  /** A file or URL. Left out, the overlay's `source`. */
  from?: string | undefined;
  /** Hosts that a `$ref` may reach, besides the one that the document comes from. */
  allowHosts?: readonly string[] | undefined;
  /** Each as `Name: value`. They are sent when the document is fetched, and never stored. */
  headers?: readonly string[] | undefined;
  onProgress?: OnProgress | undefined;
}

export interface Pulled {
  /** The stored document. */
  file: string;
  /** As the overlay now records it. */
  source: string;
  changed: boolean;
}

/** Replaces the stored document. Throws `ProblemsError`, with nothing written, unless the new one is a usable document. */
export async function pull({
  overlay: path,
  from,
  allowHosts,
  headers,
  onProgress,
}: PullOptions = {}): Promise<Pulled> {
  const [file = "", ...others] = findOverlays(path === undefined ? [] : [path]);
  if (others.length > 0) {
    fail({ file: path ?? process.cwd(), message: "has several overlays", fix: "Name the one to pull." });
  }
  // The overlay's other faults are for `gen` to report: the new document may be what mends them.
  const { overlay, text, specFile } = await loadOverlay(file, new Problems());
  const location = from?.trim() ?? locateSource(file, overlay.source);
  if (existsSync(specFile) && !isApiDocument(specFile)) {
    fail({
      file: specFile,
      message: "is not an API document, and pull would replace it",
      fix: "Correct the overlay's `spec`, or delete the file.",
    });
  }

  onProgress?.("Reading the new document");
  const spec = await readSpec(location, allowHosts, parseHeaderFlags(headers));
  requireOperations(await convertSpec(spec, new Problems()), spec);
  const source = describeSource(file, location, spec.root.url);

  const editor = new OverlayEditor(text, file);
  const isNewSource = from !== undefined && source !== overlay.source && resolve(dirname(file), source) !== specFile;
  if (isNewSource) editor.set("source", source, "spec");
  const edited = isNewSource ? editor.text : undefined;

  const stored = storedText(spec, specFile);
  const changed = !existsSync(specFile) || readFileSync(specFile, "utf8") !== stored;
  if (changed) replaceFile(specFile, stored);
  if (edited) saveOverlay(file, edited);
  return { file: specFile, source, changed };
}

function locateSource(overlayFile: string, source: string | undefined): string {
  if (!source) fail({ file: overlayFile, message: "has no `source` to pull from", fix: "Give --from <file or URL>." });
  return isUrl(source) ? source : resolve(dirname(overlayFile), source);
}

/** As the overlay records it: a URL without its credentials, or a path from the overlay's folder. */
function describeSource(overlayFile: string, location: string, url: string | URL): string {
  if (isUrl(location)) return publicUrl(location);
  return relative(dirname(overlayFile), fileURLToPath(url)).replaceAll(sep, "/");
}

/** A damaged document counts too, since pulling is how it is mended. It is known by its name. */
function isApiDocument(file: string): boolean {
  try {
    const value = parseText(readLocal(file), file);
    if (isObject(value)) return "openapi" in value || "swagger" in value;
  } catch (error) {
    if (!(error instanceof ProblemsError)) throw error;
  }
  return /\.(json|ya?ml)$/i.test(file);
}
