import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { agree, type Connection, type ConnectOptions, connect, decline } from "../../../../test/support/clients.ts";
import { opmint } from "../../../../test/support/opmint.ts";
import { findRequired } from "../../../../test/support/required.ts";
import { MASTER_KEY, startMeilisearch } from "../meilisearch.ts";

const MEILISEARCH = findRequired("MEILISEARCH_BIN", "meilisearch");
const SHARED = process.env.OPMINT_SHARED ?? "";
if (!SHARED) console.warn("Skipping the Meilisearch example: set OPMINT_SHARED to the folder with corpus/.");

const OVERLAY = join(import.meta.dirname, "../../meilisearch.overlay.yaml");
const MAX_EDITED_LINES = 10;

function readLines(file: string): string[] {
  const lines = readFileSync(file, "utf8").split("\n");
  return lines.filter((line) => !/^\s*(#|$)/.test(line));
}

/** Counts the lines to add, remove or change: the edit distance. */
function countEdits(before: string[], after: string[]): number {
  let above = Array.from({ length: after.length + 1 }, (_, index) => index);
  for (const [row, line] of before.entries()) {
    const costs = [row + 1];
    for (const [column, other] of after.entries()) {
      costs.push(Math.min(above[column] + (line === other ? 0 : 1), above[column + 1] + 1, costs[column] + 1));
    }
    above = costs;
  }
  return above[after.length];
}

describe.skipIf(!MEILISEARCH || !SHARED)("a server for Meilisearch", () => {
  const books = { index_uid: "books" };
  let dir: string;
  let draft: string[];
  let meilisearch: Awaited<ReturnType<typeof startMeilisearch>>;
  let server: Connection;

  function start(env: Record<string, string>, options?: ConnectOptions) {
    const base = {
      MEILISEARCH_URL: meilisearch.url,
      MEILISEARCH_BEARER: MASTER_KEY,
      MEILISEARCH_TOOL_MODE: "operations",
    };
    return connect("2.x", { bin: join(dir, "out/dist/main.js"), env: { ...base, ...env } }, options);
  }
  const WRITING = { MEILISEARCH_ALLOW_WRITES: "true" };

  /** Meilisearch answers a write with a task, and does the work later. */
  async function write(tool: string, args: object) {
    const result = await server.call(tool, { ...args, confirm: true });
    expect(result.isError, result.text).toBe(false);
    const readStatus = async () => (await server.call("get_task", { task_id: result.json().taskUid })).json().status;
    await vi.waitFor(async () => expect(await readStatus()).toBe("succeeded"), { timeout: 30_000, interval: 300 });
  }

  beforeAll(async () => {
    dir = mkdtempSync(join(tmpdir(), "meilisearch-mcp-"));
    meilisearch = await startMeilisearch(MEILISEARCH ?? "meilisearch");
    // A draft quotes the tags' descriptions, and the example holds none of the document's prose.
    const document = JSON.parse(readFileSync(join(SHARED, "corpus/meilisearch.json"), "utf8"));
    writeFileSync(join(dir, "meilisearch.json"), JSON.stringify({ ...document, tags: [] }));
    await opmint(dir, "init", "meilisearch.json", "--name", "meilisearch", "--out", "out");
    const overlay = join(dir, "out/meilisearch.overlay.yaml");
    draft = readLines(overlay);
    copyFileSync(OVERLAY, overlay);
    await opmint(dir, "gen", "out");
    await opmint(dir, "build", "out");

    server = await start(WRITING, { elicit: agree });
    const body = Array.from({ length: 7 }, (_, index) => ({ id: index + 1, title: `Größe ${index + 1}` }));
    await write("replace_documents", { ...books, body });
  }, 600_000);

  afterAll(async () => {
    await server?.close();
    await meilisearch?.stop();
    rmSync(dir, { recursive: true, force: true });
  });

  test("has an overlay that is the draft with at most ten lines edited, and no guess left to review", () => {
    const lines = readLines(OVERLAY);
    expect(countEdits(draft, lines)).toBeLessThanOrEqual(MAX_EDITED_LINES);
    expect(lines.filter((line) => /^\s*review/.test(line))).toEqual([]);
  });

  test("searches by POST while it is read-only, and pages by following the hints", async () => {
    const reading = await start({});
    onTestFinished(() => reading.close());
    const pages: number[][] = [];
    let next: string | undefined = JSON.stringify({ ...books, q: "größe", limit: 3 });
    while (next && pages.length < 5) {
      const result = await reading.call("search_with_post", JSON.parse(next));
      pages.push(result.json().hits.map(({ id }) => id));
      next = /search_with_post (\{.*\})/.exec(result.text)?.[1];
    }
    expect(pages.slice(0, 3)).toEqual([[1, 2, 3], [4, 5, 6], [7]]);
    expect(next).toBeUndefined();
  });

  test("lists the keys without their values", async () => {
    const { results } = await (await meilisearch.get("/keys")).json();
    const listed = await server.call("list_api_keys");
    expect(listed.text).toContain("Default Admin API Key");
    for (const { uid, key } of results) {
      const one = await server.call("get_api_key", { key: uid });
      expect(one.isError, one.text).toBe(false);
      expect(JSON.stringify([listed, one])).not.toContain(key);
    }
  });

  test("mints a key that is shown once", async () => {
    const wanted = { name: "minted", actions: ["search"], indexes: ["books"], expiresAt: null, confirm: true };
    const { key } = (await server.call("create_api_key", wanted)).json();
    expect(server.questions.at(-1)).toContain("POST /keys");
    expect((await meilisearch.get("/indexes/books/search", key)).status).toBe(200);
    const listed = await server.call("list_api_keys");
    expect(listed.text).toContain("minted");
    expect(listed.text + server.stderr()).not.toContain(key);
  });

  test("asks before it deletes an index", async () => {
    const doomed = { index_uid: "doomed", confirm: true };
    await write("create_index", { uid: doomed.index_uid });
    const declining = await start(WRITING, { elicit: decline });
    onTestFinished(() => declining.close());
    expect((await declining.call("delete_index", doomed)).text).toMatch(/^\[declined\]/);
    expect((await meilisearch.get("/indexes/doomed")).status).toBe(200);

    await write("delete_index", doomed);
    expect((await meilisearch.get("/indexes/doomed")).status).toBe(404);
  });
});
