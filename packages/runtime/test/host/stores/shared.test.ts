import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { openStore } from "../../../src/host/stores/open.ts";
import { FOLDER, POSTGRESQL, STORAGES } from "../../support/storages.ts";
import { STORE_CHECKS } from "../../support/store-suite.ts";

async function open(url, prefix = "api-mcp") {
  const log = vi.fn();
  const store = await openStore(url, prefix, log);
  onTestFinished(() => store.close());
  return Object.assign(store, { log });
}

describe.each(STORAGES)("$name", (kind) => {
  const test = it.skipIf(kind.isMissing);

  test("passes the checks for every store", async () => {
    const { url } = await kind.start();
    // All at once, so that replicas also race to prepare an empty storage.
    const checks = Object.entries(STORE_CHECKS).map(async ([name, check]) => {
      const stores = [await open(url, name), await open(url, name)];
      await check(stores);
      expect(stores.flatMap(({ log }) => log.mock.calls)).toEqual([]);
    });
    await Promise.all(checks);
  });

  test("removes expired entries, fails closed while it is down, and keeps the rest", async () => {
    const storage = await kind.start();
    const store = await open(storage.url);
    await store.issueNonce("open", 60_000);
    const kept = await storage.count();
    await Promise.all(["a", "b", "c"].map((key) => store.putRecord(key, "text", 1)));
    await new Promise((resolve) => setTimeout(resolve, 20));
    await (await open(storage.url)).generation();
    await expect.poll(storage.count, { timeout: 10_000 }).toBe(kept);

    await storage.stop();
    await expect(store.redeemNonce("open")).rejects.toThrow();
    await expect(store.getRecord("a")).rejects.toThrow();
    await expect(store.tryLock("lock", "anna", 1000)).rejects.toThrow();
    expect([await store.generation(), await store.takeRate("anna", 1)]).toEqual([undefined, 0]);
    expect(await store.takeRate("anna", 1)).toBeGreaterThan(0);

    await storage.restart();
    await expect.poll(store.generation, { timeout: 10_000 }).toBeDefined();
    expect(await store.redeemNonce("open")).toBe(true);
  });
});

it("a window in a folder slides, and a refused request takes no room in it", async () => {
  const store = await open((await FOLDER.start()).url);
  const now = vi.spyOn(Date, "now");
  onTestFinished(() => now.mockRestore());
  const waits = [];
  for (const seconds of [0, 40, 50, 60, 61, 100, 9000, 9001, 9002]) {
    now.mockReturnValue(seconds * 1000);
    waits.push((await store.takeRate("anna", 2)) / 1000);
  }
  expect(waits).toEqual([0, 0, 10, 0, 39, 0, 0, 0, 58]);
});

it("a folder may be relative, is private, and refuses an entry from a later release", async () => {
  const { folder } = await FOLDER.start();
  const store = await open(`file:${relative(".", folder)}`);
  await store.putRecord("key", "the text", 60_000);
  const own = join(folder, "api-mcp");
  const paths = readdirSync(own).map((name) => join(own, name));
  const path = paths.find((file) => readFileSync(file, "utf8").includes("the text"));
  expect([statSync(own).mode & 0o777, statSync(path).mode & 0o777]).toEqual([0o700, 0o600]);

  writeFileSync(path, readFileSync(path, "utf8").replace('"version":1', '"version":2'));
  await expect(store.takeRecord("key")).rejects.toThrow(/format 2/);
  expect(readFileSync(path, "utf8")).toContain("the text");
});

it.skipIf(POSTGRESQL.isMissing)("other roles see no row, and an entry from a later release is refused", async () => {
  const storage = await POSTGRESQL.start();
  const store = await open(storage.url);
  await store.putRecord("key", "the text", 60_000);
  await storage.query("CREATE ROLE anon; GRANT ALL ON opmint_store TO anon");
  const [, seen] = await storage.query("SET ROLE anon; SELECT * FROM opmint_store");
  expect(seen).toHaveLength(0);

  await storage.query("UPDATE opmint_store SET version = 2");
  await expect(store.getRecord("key")).rejects.toThrow(/format 2/);
});
