// Runs a built server on the platforms other than Node.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import ts from "typescript";
import { onTestFinished } from "vitest";
import { freePort, startProgram } from "./programs.ts";

type Env = Record<string, unknown>;

export interface Hosted {
  /** The MCP endpoint. */
  url: string;
  output(): string;
}

/** A folder in which wrangler, Deno and Bun are installed, as `.ci/run` does. */
export const PLATFORMS = process.env.OPMINT_PLATFORMS ?? "";

export function makeScratch(): string {
  const scratch = mkdtempSync(join(tmpdir(), "opmint-platform-"));
  onTestFinished(() => rmSync(scratch, { recursive: true, force: true }));
  return scratch;
}

/** What the package's wrangler.jsonc says, as Miniflare takes it. */
export function readWorkerOptions(dir: string) {
  const { config } = ts.parseConfigFileTextToJson("", readFileSync(join(dir, "wrangler.jsonc"), "utf8"));
  const main = join(dir, config.main);
  const chunks = join(dirname(main), "chunks");
  const paths = [main, ...readdirSync(chunks).map((name) => join(chunks, name))];
  const [{ name, class_name: className }] = config.durable_objects.bindings;
  return {
    modulesRoot: dirname(main),
    modules: paths.map((path) => ({ type: "ESModule", path })),
    compatibilityDate: config.compatibility_date,
    compatibilityFlags: config.compatibility_flags,
    durableObjects: { [name]: { className, useSQLite: config.migrations[0].new_sqlite_classes.includes(className) } },
  };
}

/** Starts workerd until the test ends. */
export async function startWorkerd(options: object) {
  const { Miniflare } = createRequire(join(PLATFORMS, "index.js"))("miniflare");
  let output = "";
  const miniflare = new Miniflare({
    cf: false,
    host: "127.0.0.1",
    handleRuntimeStdio(...streams) {
      for (const stream of streams) {
        stream.setEncoding("utf8").on("data", (text) => {
          output += text;
        });
      }
    },
    ...options,
  });
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= miniflare.dispose());
  onTestFinished(stop);
  return { url: new URL("/mcp", await miniflare.ready).href, output: () => output, stop };
}

export function serveOnWorkerd(dir: string, bindings: Env, options: object = {}) {
  return startWorkerd({ ...readWorkerOptions(dir), bindings, ...options });
}

async function serveHandler(dir: string, env: Env, [program, ...flags]: string[], listen: string): Promise<Hosted> {
  const [port, scratch] = [await freePort(), makeScratch()];
  const main = join(scratch, "main.js");
  const lines = [
    `import handler from ${JSON.stringify(pathToFileURL(join(dir, "dist/index.js")))};`,
    `const address = { hostname: "127.0.0.1", port: ${port} };`,
    listen,
  ];
  writeFileSync(main, lines.join("\n"));
  const { output, stop } = await startProgram(join(PLATFORMS, "node_modules", program), [...flags, main], {
    env: { ...env, DENO_NO_UPDATE_CHECK: "1", DENO_DIR: scratch, DO_NOT_TRACK: "1", HOME: scratch },
    ready: `http://127.0.0.1:${port}/health`,
  });
  onTestFinished(async () => void (await stop("SIGKILL")));
  return { url: `http://127.0.0.1:${port}/mcp`, output };
}

export function serveOnDeno(dir: string, env: Env): Promise<Hosted> {
  const command = ["deno/deno", "run", "--allow-net=127.0.0.1", "--allow-env", "--allow-read", "--allow-sys"];
  return serveHandler(dir, env, command, "Deno.serve(address, handler.fetch);");
}

export function serveOnBun(dir: string, env: Env): Promise<Hosted> {
  const listen = "Bun.serve({ ...address, idleTimeout: 0, fetch: handler.fetch });";
  return serveHandler(dir, env, [".bin/bun", "run", "--no-install"], listen);
}
