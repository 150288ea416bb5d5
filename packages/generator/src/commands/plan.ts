import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { applyRenames, findRenames, type Rename } from "../changes/renames.ts";
import { storedSurface } from "../changes/stored.ts";
import { buildSurface, SURFACE_FILE, type Surface } from "../changes/surface.ts";
import { loadSpec } from "../document/load.ts";
import type { Document } from "../document/types.ts";
import { guesser } from "../draft/index.ts";
import { buildModel } from "../model/index.ts";
import type { Model } from "../model/types.ts";
import type { LoadedOverlay } from "../overlay/load.ts";
import type { Problems } from "../util/problems.ts";
import type { OnProgress } from "./progress.ts";

/** An overlay and its document, read and agreed as far as they can be. */
export interface Inputs extends LoadedOverlay {
  document: Document;
  /** The surface that the last `gen` wrote. */
  previous: Surface | undefined;
  renames: Rename[];
}

/** A missing or damaged file is generated again, so it only means that there is nothing to compare with. */
function readPreviousSurface(dir: string): Surface | undefined {
  try {
    return storedSurface.parse(JSON.parse(readFileSync(join(dir, SURFACE_FILE), "utf8")));
  } catch {
    return undefined;
  }
}

export async function readInputs(loaded: LoadedOverlay, problems: Problems, onProgress?: OnProgress): Promise<Inputs> {
  const { overlay, specFile, outputDir } = loaded;
  if (!existsSync(specFile)) {
    problems.overlay(
      ["spec"],
      `${overlay.spec} does not exist`,
      "Correct the path, or fetch the document with `opmint pull`.",
    );
    problems.throwIfAny();
  }
  onProgress?.(`Reading ${overlay.spec}`);
  const document = await loadSpec(specFile, problems, { repairs: overlay.repairs, source: overlay.source });
  const previous = readPreviousSurface(outputDir);
  const renames = findRenames(document, overlay, previous);
  applyRenames(document, overlay, renames);
  for (const { from, to } of renames) {
    problems.warn(
      "A renamed operationId keeps its entry and tool; `opmint gen --draft` renames the entry",
      `${from} to ${to}`,
    );
  }
  return { ...loaded, document, previous, renames };
}

export function analyse(
  { document, overlay, renames }: Inputs,
  problems: Problems,
): { model: Model; surface: Surface } {
  const model = buildModel(document, overlay, problems, guesser);
  return { model, surface: buildSurface(model, new Map(renames.map(({ from, to }) => [from, to]))) };
}

/** Every generated file, by its path in the package. The emitters load late, since they bring the compiler. */
export async function renderPackage(model: Model, surface: Surface, dir: string): Promise<Map<string, string>> {
  const [{ emit }, { format }, { renderPackageFiles }] = await Promise.all([
    import("../emit/index.ts"),
    import("../emit/format.ts"),
    import("../scaffold/package-files.ts"),
  ]);
  const parts = await Promise.all([
    format(new Map([[SURFACE_FILE, JSON.stringify(surface)]])),
    emit(model),
    renderPackageFiles(model, dir),
  ]);
  return new Map(parts.flatMap((files) => [...files]));
}
