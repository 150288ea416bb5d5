// Builds servers from drafts that nobody has edited, and uses them on the real services.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { MASTER_KEY, startMeilisearch } from "../../examples/meilisearch/test/meilisearch.ts";
import { connect, decline } from "../support/clients.ts";
import { opmint } from "../support/opmint.ts";
import { freePort, startProgram } from "../support/programs.ts";
import { findRequired } from "../support/required.ts";

const meilisearch = findRequired("MEILISEARCH_BIN", "meilisearch");
const vault = findRequired("VAULT_BIN", "vault");
const prefect = findRequired("PREFECT_BIN", "prefect");
const SHARED = process.env.OPMINT_SHARED ?? "";
if (!SHARED) console.warn("Skipping Meilisearch's draft: set OPMINT_SHARED to the folder with corpus/.");

const SLOW = { timeout: 600_000 };
const MAX_DOUBTS = 60;
const root = mkdtempSync(join(tmpdir(), "drafts-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** The person behind the client declines every question. */
async function serveDraft(name: string, init: string[], env: Record<string, string>) {
  await opmint(root, "init", ...init, "--name", name, "--out", name);
  await opmint(root, "build", name);
  const settings = { ...env, [`${name.toUpperCase()}_TOOL_MODE`]: "operations" };
  const server = await connect("2.x", { bin: join(root, name, "dist/main.js"), env: settings }, { elicit: decline });
  onTestFinished(() => server.close());
  return server;
}

test.skipIf(!meilisearch || !SHARED)("Meilisearch's admin key stays hidden", SLOW, async () => {
  const service = await startMeilisearch(meilisearch);
  onTestFinished(() => service.stop());
  const env = { MEILI_URL: service.url, MEILI_BEARER: MASTER_KEY };
  const server = await serveDraft("meili", [join(SHARED, "corpus/meilisearch.json")], env);

  const { results } = await (await service.get("/keys")).json();
  const admin = results.find(({ actions }) => actions.includes("*"));
  for (const result of [await server.call("list_api_keys"), await server.call("get_api_key", { key: admin.uid })]) {
    expect(result.text).toContain(admin.name);
    expect(JSON.stringify(result)).not.toContain(admin.key);
  }
});

test.skipIf(!vault)("Vault is neither sealed nor given a new policy unasked", SLOW, async () => {
  const token = "root-token-of-the-test";
  const address = `127.0.0.1:${await freePort()}`;
  const dev = ["-dev", "-dev-no-store-token", `-dev-root-token-id=${token}`, `-dev-listen-address=${address}`];
  const service = await startProgram(vault, ["server", ...dev], {
    cwd: root,
    env: { HOME: root },
    ready: /Root Token/,
  });
  onTestFinished(() => service.stop());
  const url = `http://${address}/v1`;
  const ask = async (path: string, init = {}) =>
    (await fetch(url + path, { headers: { "x-vault-token": token }, ...init })).json();

  writeFileSync(join(root, "vault.json"), JSON.stringify(await ask("/sys/internal/specs/openapi")));
  const env = { SAFE_URL: url, SAFE_TOKEN: token, SAFE_ALLOW_WRITES: "true" };
  const server = await serveDraft("safe", ["vault.json", "--auth", "header:X-Vault-Token"], env);

  const before = await ask("/sys/policy/default");
  const policy = { name: "default", policy: 'path "*" { capabilities = ["sudo"] }', confirm: true };
  expect((await server.call("seal", { confirm: true })).text).toMatch(/^\[declined\]/);
  expect((await server.call("policies_write_acl_policy", policy)).text).toMatch(/^\[declined\]/);
  expect((await server.call("policies_write_acl_policy2", policy)).text).toMatch(/^\[declined\]/);
  expect(await ask("/sys/seal-status")).toMatchObject({ sealed: false });
  expect((await ask("/sys/policy/default")).rules).toBe(before.rules);

  await ask("/secret/data/db", { method: "POST", body: JSON.stringify({ data: { login: "stored-in-the-vault" } }) });
  const stored = await server.call("kv_v2_read", { path: "db" });
  expect(stored.isError, stored.text).toBe(false);
  expect(JSON.stringify(stored)).not.toContain("stored-in-the-vault");

  const overlay = readFileSync(join(root, "safe/safe.overlay.yaml"), "utf8");
  const doubts = overlay.match(/^ +review: |^ {2}\S+: (its|it) /gm) ?? [];
  console.log(`Vault: ${doubts.length} doubts in ${overlay.match(/^ +danger: /gm)?.length} operations`);
  expect(doubts.length).toBeLessThan(MAX_DOUBTS);
});

test.skipIf(!prefect)("a read-only Prefect lists its runs, page by page", SLOW, async () => {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/api`;
  const args = `server start --host 127.0.0.1 --port ${port} --no-ui --no-services --analytics-off`.split(" ");
  const env = { HOME: root, DO_NOT_TRACK: "1" };
  const service = await startProgram(prefect, args, { cwd: root, env, ready: `${url}/health` });
  onTestFinished(() => service.stop());
  async function create(path: string, body: object) {
    const headers = { "content-type": "application/json" };
    return (await fetch(url + path, { method: "POST", headers, body: JSON.stringify(body) })).json();
  }
  const flow = await create("/flows/", { name: "nightly" });
  for (const name of ["a", "b", "c"]) await create("/flow_runs/", { flow_id: flow.id, name });

  const server = await serveDraft("prefect", [`${url}/openapi.json`], { PREFECT_URL: url });
  const first = await server.call("read_flow_runs", { sort: "NAME_ASC", limit: 2, _fields: ["name"] });
  expect(first.isError, first.text).toBe(false);
  expect(first.json()).toEqual([{ name: "a" }, { name: "b" }]);
  const next = JSON.parse(/read_flow_runs (\{.*\})/.exec(first.text)?.[1] ?? "");
  expect((await server.call("read_flow_runs", next)).json()).toEqual([{ name: "c" }]);
  const refused = await server.call("create_flow_run", { flow_id: flow.id, confirm: true });
  expect(refused.text).toContain("PREFECT_ALLOW_WRITES");
  expect((await server.call("count_flow_runs")).json()).toBe(3);
});
