// What every shared store must do. Each check takes two stores over one empty storage, as two replicas would have.
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";

const MINUTE = 60_000;
const race = (stores, attempt) =>
  Promise.all(Array.from({ length: 50 }, (_, index) => attempt(stores[index % 2], `owner-${index}`)));

export const STORE_CHECKS = {
  async "of 50 simultaneous answers exactly one runs"([a, b]) {
    await a.issueNonce("open", MINUTE);
    expect((await race([a, b], (store) => store.redeemNonce("open"))).filter(Boolean)).toEqual([true]);
    expect(await b.redeemNonce("never issued")).toBe(false);
  },

  async "a record is read by all and taken by one"([a, b]) {
    const [key, text] = [`../${"ü'/".repeat(2000)}`, `"é\n😀${"x".repeat(300_000)}`];
    await a.putRecord(key, "old", MINUTE);
    await b.putRecord(key, text, 400 * 24 * 60 * MINUTE);
    expect(await a.getRecord(key)).toBe(text);
    expect((await race([a, b], (store) => store.takeRecord(key))).filter(Boolean)).toEqual([text]);
    expect(await b.getRecord(key)).toBeUndefined();
  },

  async "a lock has one owner, also when it is taken over"([a, b]) {
    await a.tryLock("lock", "dead", 1);
    await sleep(20);
    const taken = await race([a, b], (store, owner) => store.tryLock("lock", owner, MINUTE));
    expect(taken.filter(Boolean)).toEqual([true]);
    await b.unlock("lock", "dead");
    expect(await a.tryLock("lock", "late", MINUTE)).toBe(false);
    await b.unlock("lock", `owner-${taken.indexOf(true)}`);
    expect(await a.tryLock("lock", "late", MINUTE)).toBe(true);
  },

  async "limits are exact"([a, b]) {
    expect(await a.peekRate("anna", 1)).toBe(0);
    const waits = await race([a, b], (store) => store.takeRate("anna", 17));
    expect(waits.filter((waitMs) => waitMs === 0)).toHaveLength(17);
    expect(waits.filter((waitMs) => waitMs > MINUTE / 2 && waitMs <= MINUTE)).toHaveLength(33);
    expect(await b.peekRate("anna", 17)).toBeGreaterThan(0);
    expect([await b.peekRate("anna", 18), await b.takeRate("ben", 1)]).toEqual([0, 0]);
  },

  async "an expired entry cannot be used"([a, b]) {
    await Promise.all([a.issueNonce("brief", 1), a.putRecord("brief", "text", 0.5)]);
    await sleep(20);
    const found = [await b.redeemNonce("brief"), await b.getRecord("brief"), await b.takeRecord("brief")];
    expect(found).toEqual([false, undefined, undefined]);
  },

  async "a write on one changes the other's generation"([a, b]) {
    await a.generation();
    const before = await b.generation();
    expect([before, await b.generation()]).toEqual([expect.any(String), before]);
    await a.noteWrite();
    expect(await b.generation()).not.toBe(before);
  },
};
