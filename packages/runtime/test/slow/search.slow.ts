// Measures search as a client sees it: each document becomes a server, with the overlay that `init` drafts.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { startGitea } from "../../../../examples/gitea/test/gitea.ts";
import { connect } from "../../../../test/support/clients.ts";
import { opmint } from "../../../../test/support/opmint.ts";
import { findProgram } from "../../../../test/support/programs.ts";

const QUERIES = join(import.meta.dirname, "../search/queries");
const GOTIFY = join(import.meta.dirname, "../../../gotify-mcp/dist/main.js");
/** A guard against getting worse. The figures are in docs/tool-modes.md. */
const FLOOR = 0.85;

const shared = process.env.OPMINT_SHARED;
if (!shared) console.warn("Skipping the search measurement: set OPMINT_SHARED to a folder with the corpus.");
const gitea = findProgram("GITEA_BIN", "gitea");

async function documentOf(api) {
  if (api === "gitea") {
    const server = await startGitea(gitea);
    onTestFinished(server.stop);
    return `${server.url}/swagger.v1.json`;
  }
  const corpus = resolve(shared, "corpus");
  return join(
    corpus,
    readdirSync(corpus).find((file) => file.startsWith(`${api}.`)),
  );
}

async function serverFor(api) {
  const env = (prefix) => ({
    [`${prefix}_URL`]: "http://unused.invalid",
    [`${prefix}_TOOL_MODE`]: "search",
    [`${prefix}_TOOLSETS`]: "all",
  });
  if (api === "gotify") return { bin: GOTIFY, env: env("GOTIFY") };
  const dir = mkdtempSync(join(tmpdir(), "opmint-search-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  await opmint(dir, "init", await documentOf(api), "--name", "api", "--out", "server", "--no-build");
  await opmint(dir, "build", "server");
  return { bin: join(dir, "server/dist/main.js"), env: env("API") };
}

/** The place of each query's first right answer among the first five, or 0. */
async function placesFor(api, queries) {
  const client = await connect("2.x", await serverFor(api));
  onTestFinished(client.close);
  const places = [];
  for (const [query, tools] of queries) {
    for (const name of tools) expect.soft((await client.call("describe_tool", { name })).isError, name).toBe(false);
    const hits = (await client.call("search_tools", { query, limit: 5 })).json();
    places.push(hits.findIndex(({ name }) => tools.includes(name)) + 1);
  }
  return places;
}

function report(label, places, misses = []) {
  const found = places.filter(Boolean).length;
  const first = places.filter((place) => place === 1).length;
  console.log(
    [`${label}: ${found} of ${places.length} in the first five, ${first} first`, ...misses].join("\n  missed: "),
  );
  return found / places.length;
}

describe.skipIf(!shared).each(["tuning", "held-out"])("%s", (set) => {
  const all = [];
  for (const file of readdirSync(join(QUERIES, set))) {
    const api = basename(file, ".yaml");
    test.skipIf(api === "gitea" && !gitea)(api, async () => {
      // Any of a query's tools is a right answer.
      const queries = Object.entries(parse(readFileSync(join(QUERIES, set, file), "utf8")));
      expect(queries.length).toBeGreaterThanOrEqual(30);
      const places = await placesFor(api, queries);
      all.push(...places);
      report(
        api,
        places,
        queries.flatMap(([query], index) => (places[index] ? [] : query)),
      );
    });
  }

  test("together", () => {
    expect(report(set, all)).toBeGreaterThanOrEqual(FLOOR);
  });
});
