import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "esbuild";
import { WORKER_ENTRY } from "../util/worker-entry.ts";

const STANDARD_ENTRY = "standard-worker";

/** What to bundle as the Worker. A package needs no file for it, so one from any release gets it. */
export function findWorkerEntry(dir: string): string | undefined {
  const own = join(dir, "src", `${WORKER_ENTRY}.ts`);
  if (existsSync(own)) return own;
  const hasStandardLayout = ["generated", "custom"].every((folder) => existsSync(join(dir, "src", folder, "index.ts")));
  return hasStandardLayout ? STANDARD_ENTRY : undefined;
}

const SOURCE = `
import { createWorker } from "opmint/runtime";
import * as custom from "./custom/index.ts";
import api from "./generated/index.ts";

const { worker, McpServer } = createWorker(api, custom.default);
export { worker as default, McpServer };
`;

export function standardWorker(dir: string): Plugin {
  return {
    name: STANDARD_ENTRY,
    setup(bundler) {
      bundler.onResolve({ filter: new RegExp(`^${STANDARD_ENTRY}$`) }, ({ path, kind }) =>
        kind === "entry-point" ? { path, namespace: STANDARD_ENTRY } : undefined,
      );
      bundler.onLoad({ filter: /./, namespace: STANDARD_ENTRY }, () => ({
        contents: SOURCE,
        resolveDir: join(dir, "src"),
      }));
    },
  };
}
