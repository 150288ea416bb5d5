import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, timed, workDir } from "../support/tools.mjs";

const bin = join(root, "packages/generator/bin/opmint.js");
const opmint = (cwd, ...args) => timed(process.execPath, [bin, ...args], { cwd });

/** Like for like: every operation is listed, and every call reaches the API. */
function settings(prefix, url) {
  const values = { URL: url, TOOLSETS: "all", TOOL_MODE: "operations", CACHE_TTL_SEC: "0", PER_MINUTE: "0" };
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`${prefix}_${name}`, value]));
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
    const built = isShipped ? join(root, "packages/gotify-mcp") : dir;
    const [main] = Object.values(JSON.parse(readFileSync(join(built, "package.json"), "utf8")).bin);
    const env = isShipped ? { ...settings("GOTIFY", url), GOTIFY_TOKEN: "a-client-token" } : settings("API", url);
    return {
      launch: { args: [join(built, main)], env },
      tool: /^list_applications$|get_apps$/,
      generate() {
        rmSync(join(home, "src/generated"), { recursive: true });
        return opmint(dir, "gen");
      },
    };
  },
};
