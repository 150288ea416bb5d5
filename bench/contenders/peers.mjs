import { cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { binOf, cache, python } from "../support/cache.mjs";
import { timed, workDir } from "../support/tools.mjs";

/** Strips types as the peer's own `tsc` step would, but does not stop at its type errors. Dependencies stay in node_modules. */
function compile(entry, outfile) {
  buildSync({
    entryPoints: [entry],
    outfile,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    logLevel: "silent",
  });
  return { args: [outfile] };
}

export const generator = {
  name: "openapi-mcp-generator",
  prepare({ name, file, url }) {
    const dir = workDir(name, "openapi-mcp-generator");
    const generate = () =>
      timed(process.execPath, [binOf("openapi-mcp-generator"), "-i", file, "-o", dir, "-b", url, "--force"]);
    const generatedIn = generate();
    // Its servers need another zod than Orval's, and all share one installation.
    const shared = join(cache, "openapi-mcp-generator");
    if (!existsSync(join(shared, "node_modules/.package-lock.json"))) {
      cpSync(join(dir, "package.json"), join(shared, "package.json"));
      timed("npm", ["install", "--omit=dev", "--ignore-scripts", "--no-audit"], { cwd: shared });
    }
    symlinkSync(join(shared, "node_modules"), join(dir, "node_modules"));
    return { launch: compile(join(dir, "src/index.ts"), join(dir, "build/index.js")), generate, generatedIn };
  },
};

export const ivotoby = {
  name: "@ivotoby/openapi-mcp-server",
  prepare: ({ file, url }) => ({ launch: { args: [binOf("openapi-mcp-server"), "-s", file, "-u", url] } }),
};

/** Orval's servers do not start as generated: JSON Schema has no `Blob`, and a raw body's schema is never declared. */
function repairOrval(file) {
  const source = readFileSync(file, "utf8");
  const declared = new Set(source.match(/(?<=const )\w+/g));
  const repaired = source
    .replaceAll("zod.instanceof(Blob)", "zod.string()")
    .replace(/(?<=bodyParams: )[A-Z]\w*/g, (name) => (declared.has(name) ? name : "zod.string()"));
  writeFileSync(file, repaired);
}

export const orval = {
  name: "Orval",
  prepare({ name, file, url }) {
    const dir = workDir(name, "orval");
    const output = {
      mode: "single",
      client: "mcp",
      baseUrl: url,
      target: "src/handlers.ts",
      schemas: "src/http-schemas",
    };
    writeFileSync(
      join(dir, "orval.config.mjs"),
      `export default ${JSON.stringify({ api: { input: file, output } })};\n`,
    );
    const generate = () => {
      rmSync(join(dir, "src"), { recursive: true, force: true });
      // Its generator needs Node 22.
      return timed(process.env.ORVAL_NODE ?? process.execPath, [binOf("orval"), "--config", "orval.config.mjs"], {
        cwd: dir,
      });
    };
    const generatedIn = generate();
    repairOrval(join(dir, "src/tool-schemas.zod.ts"));
    return { launch: compile(join(dir, "src/server.ts"), join(dir, "server.mjs")), generate, generatedIn };
  },
};

export const fastmcp = {
  name: "FastMCP",
  prepare({ file, url }) {
    if (!existsSync(python)) throw new Error("not installed");
    const args = [join(import.meta.dirname, "fastmcp_server.py"), file, url];
    return { launch: { command: python, args, env: { FASTMCP_CHECK_FOR_UPDATES: "off" } } };
  },
};

export const PEERS = [generator, ivotoby, orval, fastmcp];

/** What Node itself costs: for a start, and for passing a call on. */
export const FLOOR = { name: "bare Node", listsOnly: true, launch: { args: [join(import.meta.dirname, "floor.cjs")] } };
export const bareProxy = (url) => ({
  name: "bare Node",
  launch: { args: [join(import.meta.dirname, "proxy.mjs"), url] },
});
