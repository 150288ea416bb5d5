import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, timed, workDir } from "../support/tools.mjs";

const bin = join(root, "packages/generator/bin/opmint.js");
const opmint = (cwd, ...args) => timed(process.execPath, [bin, ...args], { cwd });

const SHIPPED = join(root, "packages/gotify-mcp");

/** All operations are offered, and every call reaches the API. */
function settings(prefix, url, more) {
  const values = { URL: url, TOOLSETS: "all", TOOL_MODE: "operations", CACHE_TTL_SEC: "0", PER_MINUTE: "0", ...more };
  const own = Object.entries(values).map(([name, value]) => [`${prefix}_${name}`, value]);
  return { ...Object.fromEntries(own), XDG_CACHE_HOME: workDir("compile-cache") };
}

function mainOf(dir) {
  const [main] = Object.values(JSON.parse(readFileSync(join(dir, "package.json"), "utf8")).bin);
  return join(dir, main);
}

/** Gotify is the package that we ship, with its overlay, a token and so its redaction. The others are as `init` drafts them. */
export default {
  name: "opmint",
  prepare({ name, file, url }) {
    const dir = workDir(name, "opmint");
    rmSync(dir, { recursive: true });
    const isShipped = name === "Gotify";
    const home = isShipped ? join(dir, "packages/gotify-mcp") : dir;
    if (isShipped) {
      const filter = (path) => !/node_modules|dist/.test(path.slice(root.length));
      for (const part of ["specs/gotify", "packages/gotify-mcp"])
        cpSync(join(root, part), join(dir, part), { recursive: true, filter });
    } else {
      opmint(root, "init", file, "--name", "api", "--out", dir, "--no-build");
      opmint(root, "build", dir);
    }
    const env = isShipped ? { ...settings("GOTIFY", url), GOTIFY_TOKEN: "a-client-token" } : settings("API", url);
    return {
      launch: { args: [mainOf(isShipped ? SHIPPED : dir)], env },
      generate() {
        rmSync(join(home, "src/generated"), { recursive: true });
        return opmint(dir, "gen");
      },
    };
  },
};

/** For the jobs: the shipped Gotify server and the overlays in examples/, in `search` mode, with writes and a folder. */
export const opmintExample = {
  name: "opmint",
  prepare({ name, service, file, url, folder }) {
    const more = { TOOL_MODE: "search", ALLOW_WRITES: "true", FILES_DIR: folder };
    const env = settings(service.toUpperCase(), url, more);
    if (service === "Gotify") return { launch: { args: [mainOf(SHIPPED)], env } };

    const example = service.toLowerCase();
    const dir = join(workDir(name), "opmint");
    opmint(root, "init", file, "--name", example, "--out", dir, "--no-build");
    const overlay = `${example}.overlay.yaml`;
    cpSync(join(root, "examples", example, overlay), join(dir, overlay));
    opmint(dir, "gen");
    opmint(root, "build", dir);
    return { launch: { args: [mainOf(dir)], env } };
  },
};
