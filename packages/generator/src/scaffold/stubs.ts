import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Model } from "../model/types.ts";
import { readText } from "../util/package-json.ts";
import { render } from "./render.ts";

export const CUSTOM_TOOLS_FOLDER = "src/custom/tools";

/** A stub fails with these words. */
const UNWRITTEN = "This tool is declared in the overlay, but its code is not written yet.";

export interface Stubs {
  /** A stub for each declared tool that has no file, by its path in the package. */
  missing: Map<string, string>;
  /** The files that are still stubs. */
  unwritten: string[];
}

export function planStubs({ tools }: Model, dir: string): Stubs {
  const stubs: Stubs = { missing: new Map(), unwritten: [] };
  for (const { name } of tools.filter(({ kind }) => kind === "custom")) {
    const path = `${CUSTOM_TOOLS_FOLDER}/${name}.ts`;
    if (existsSync(join(dir, path))) {
      if (readText(join(dir, path)).includes(UNWRITTEN)) stubs.unwritten.push(path);
      continue;
    }
    for (const [, text] of render("stub", ["tool.ts"], { name, message: UNWRITTEN })) stubs.missing.set(path, text);
  }
  return stubs;
}
