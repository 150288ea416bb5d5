// What is measured of opmint alone: budgets, size, growth and HTTP.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import opmint from "../contenders/opmint.mjs";
import { bareProxy } from "../contenders/peers.mjs";
import { withClient } from "../support/client.mjs";
import { multiplied, PROBES } from "../support/documents.mjs";
import { tokensOf } from "../support/tokens.mjs";
import { root } from "../support/tools.mjs";
import { measureReply, setReplySize } from "./calls.mjs";
import { measureHttp } from "./http.mjs";
import { measureGeneration, measureStart, warmUp } from "./start.mjs";

const SHIPPED = ["gotify-mcp", "ntfy-mcp"];

export async function measureBudgets(url, largest) {
  const [gotify, ntfy] = SHIPPED.map((name) => [join(root, "packages", name, "dist/main.js")]);
  const lists = {
    "Gotify's default": { args: gotify, env: { GOTIFY_URL: url, GOTIFY_TOKEN: "a-client-token" } },
    "`send_message` alone": { args: gotify, env: { GOTIFY_URL: url, GOTIFY_APP_TOKEN: "an-application-token" } },
    "`search` mode": {
      args: largest.args,
      env: { ...largest.env, API_TOOL_MODE: "search" },
    },
    ntfy: { args: ntfy, env: { NTFY_BASE_URL: url } },
  };
  const tokens = {};
  for (const [name, launch] of Object.entries(lists)) {
    tokens[name] = await withClient(launch, async (client) => tokensOf((await client.request("tools/list", {})).tools));
  }
  return tokens;
}

export function measureSizes() {
  return SHIPPED.map((name) => {
    const cwd = join(root, "packages", name);
    const [{ unpackedSize }] = JSON.parse(
      execFileSync("npm", ["pack", "--dry-run", "--json", "--ignore-scripts"], { cwd }),
    );
    const { dependencies = {} } = JSON.parse(readFileSync(join(cwd, "package.json"), "utf8"));
    return { name, MB: unpackedSize / 1e6, dependencies: Object.keys(dependencies).length };
  });
}

/** Servers for three and thirty copies of Gotify's operations. */
export function prepareMultiples(url) {
  return [3, 30].map((count) => {
    const document = multiplied(count, url);
    return { name: `${document.operations.toLocaleString("en")} tools`, ...opmint.prepare(document) };
  });
}

/** Ten times the operations, and replies of 4,000 and 40,000 entries. */
export async function measureScale([small, large], url, rounds) {
  await setReplySize(url, 10);
  for (const server of [small, large]) await warmUp(server, PROBES.Gotify);
  const roomy = {
    ...small,
    launch: { ...small.launch, env: { ...small.launch.env, API_MAX_RESPONSE_BYTES: "50000000" } },
  };
  const replies = [];
  for (const entries of [4000, 40_000])
    replies.push((await measureReply([roomy], url, entries, { rounds, isWhole: true }))[small.name]);
  return {
    start: Object.values(await measureStart([small, large], rounds)),
    generation: Object.values(await measureGeneration([small, large], 1)),
    replies,
  };
}

export function measureHosted(multiples, url, rounds) {
  const hosted = multiples.map(({ name, launch: { args, env } }) => ({
    name: `opmint, ${name}`,
    tool: "v0_get_apps",
    serve: (port) => ({ args: [...args, "http"], env: { ...env, API_MCP_PORT: port } }),
  }));
  const { name, launch } = bareProxy(url);
  const proxy = { name, tool: "get_apps", serve: (port) => ({ args: [...launch.args, port] }) };
  return measureHttp([...hosted, proxy], url, rounds);
}
