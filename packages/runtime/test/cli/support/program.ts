import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { bundle } from "../../../../generator/src/bundle/bundle.ts";

/** The shared helpers import vitest for functions that the server does not use. */
const withoutVitest = {
  name: "without-vitest",
  setup(bundler) {
    bundler.onResolve({ filter: /^vitest$/ }, ({ path }) => ({ path, namespace: "empty" }));
    bundler.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "module.exports = {};" }));
  },
};

/** Bundles `main.ts` as `opmint build` would, into a folder that is also its working directory. */
export function useProgram() {
  const dir = mkdtempSync(join(tmpdir(), "opmint-cli-"));
  const bin = join(dir, "main.mjs");
  beforeAll(() =>
    bundle({
      absWorkingDir: import.meta.dirname,
      entryPoints: ["main.ts"],
      outdir: dir,
      outExtension: { ".js": ".mjs" },
      // Only signing in imports it, in a chunk that no command loads.
      external: ["cloudflare:workers"],
      plugins: [withoutVitest],
    }),
  );
  afterAll(() => rmSync(dir, { recursive: true, force: true }));

  function launch(command, args, env) {
    const child = spawn(command, args, { cwd: dir, env: { PATH: process.env.PATH, API_MAX_RETRIES: "0", ...env } });
    onTestFinished(() => child.kill("SIGKILL"));
    return child;
  }

  /** `done` is the run's end; `child` is there to be signalled. */
  function start(words, env = {}, input = "") {
    const child = launch(process.execPath, [bin, ...(typeof words === "string" ? words.split(" ") : words)], env);
    child.stdin.on("error", () => {}).end(input);
    const done = Promise.all([buffer(child.stdout), text(child.stderr), once(child, "close")]).then(
      ([bytes, stderr, [code]]) => ({ bytes, stdout: String(bytes), stderr, code }),
    );
    return { child, done };
  }

  /** Runs under util-linux's `script`, which gives it a real terminal, and types `keys` at the first question. */
  async function onTerminal(script, words, env, keys) {
    const child = launch(script, ["-qefc", `exec "$NODE" main.mjs ${words}`, "/dev/null"], {
      ...env,
      NODE: process.execPath,
    });
    let screen = "";
    child.stdout.on("data", (chunk) => {
      screen += chunk;
      if (screen.endsWith("[y/N] ")) child.stdin.write(keys);
    });
    const [code] = await once(child, "close");
    return { screen, code };
  }

  return { dir, bin, start, onTerminal, run: (...given) => start(...given).done };
}
