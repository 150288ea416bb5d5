import { expect, onTestFinished, test, vi } from "vitest";
import { memoryStore } from "../../src/host/store.ts";

test("the window slides, and a refused request takes no room in it", async () => {
  const now = vi.spyOn(performance, "now");
  onTestFinished(() => now.mockRestore());
  const store = memoryStore();
  const waits = [];
  for (const seconds of [0, 40, 50, 60, 61, 100]) {
    now.mockReturnValue(seconds * 1000);
    waits.push((await store.takeRate("anna", 2)) / 1000);
  }
  expect(waits).toEqual([0, 0, 10, 0, 39, 0]);
});

test("only an issued nonce can be redeemed, and only once", async () => {
  const store = memoryStore();
  await store.issueNonce("a", 1000);
  expect(await Promise.all(["a", "a", "b"].map(store.redeemNonce))).toEqual([true, false, false]);
});

test("a lock has one owner, until that owner frees it or it expires", async () => {
  const store = memoryStore();
  await store.tryLock("expired", "anna", -1);
  expect(await store.tryLock("expired", "ben", 60_000)).toBe(true);
  await store.unlock("expired", "anna");
  expect(await store.tryLock("expired", "cleo", 60_000)).toBe(false);
  await store.unlock("expired", "ben");
  expect(await store.tryLock("expired", "cleo", 60_000)).toBe(true);
});
