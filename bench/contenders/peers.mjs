import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { bench, timed, workDir } from "../support/tools.mjs";

const binOf = (name) => join(bench, "node_modules/.bin", name);
const tool = /^get[-_]?apps$/i;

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

const generator = {
  name: "openapi-mcp-generator",
  prepare({ name, file, url }) {
    const dir = workDir(name, "openapi-mcp-generator");
    const generate = () =>
      timed(process.execPath, [binOf("openapi-mcp-generator"), "-i", file, "-o", dir, "-b", url, "--force"]);
    generate();
    if (!existsSync(join(dir, "node_modules")))
      timed("npm", ["install", "--omit=dev", "--ignore-scripts"], { cwd: dir });
    return { launch: compile(join(dir, "src/index.ts"), join(dir, "build/index.js")), tool, generate };
  },
};

const ivotoby = {
  name: "@ivotoby/openapi-mcp-server",
  prepare: ({ file, url }) => ({ launch: { args: [binOf("openapi-mcp-server"), "-s", file, "-u", url] }, tool }),
};

/** Orval's servers do not start as generated: JSON Schema has no `Blob`, and a raw body's schema is never declared. */
function repairOrval(file) {
  const repaired = readFileSync(file, "utf8")
    .replaceAll("zod.instanceof(Blob)", "zod.string()")
    .replace(/(?<=bodyParams: )\w+(RawBody|ReleaseAssetBody)/g, "zod.string()");
  writeFileSync(file, repaired);
}

const orval = {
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
    generate();
    repairOrval(join(dir, "src/tool-schemas.zod.ts"));
    return { launch: compile(join(dir, "src/server.ts"), join(dir, "server.mjs")), tool, generate };
  },
};

const fastmcp = {
  name: "FastMCP",
  prepare({ file, url }) {
    const command = process.env.FASTMCP_PYTHON ?? "python3";
    if (spawnSync(command, ["-c", "import fastmcp"]).status !== 0) throw new Error("not installed; set FASTMCP_PYTHON");
    const args = [join(import.meta.dirname, "fastmcp_server.py"), file, url];
    return { launch: { command, args, env: { FASTMCP_CHECK_FOR_UPDATES: "off" } }, tool };
  },
};

export const PEERS = [generator, ivotoby, orval, fastmcp];

export const BARE = {
  name: "bare Node",
  prepare: ({ url }) => ({ launch: { args: [join(import.meta.dirname, "bare.mjs"), url] }, tool }),
};
