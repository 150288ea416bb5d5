import { Queues } from "../../util/queues.ts";
import type { Log } from "../log.ts";
import { MINUTE_MS, memoryStore, type Store } from "../store.ts";
import type { Backend } from "./backend.ts";

const RETRY_MS = 500;
const GENERATION = "generation";
const GENERATION_TTL_MS = 7 * 24 * 60 * MINUTE_MS;

/** `onLost` is for a backend that learns of an outage between calls. */
export type OpenBackend = (onLost: (error: unknown) => void) => Backend;

/** A store that several processes share. An outage is logged as `<name>-down`, and its end as `<name>-up`. */
export function sharedStore(name: string, log: Log, open: OpenBackend): Store {
  const backend = open(noteOutage);
  const fallback = memoryStore();
  const callers = new Queues();
  let connected: Promise<void> | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let isDown = false;
  let isClosed = false;
  let sweptAt = 0;

  /** Random, not a count: after a restore or a flush, a count would repeat and revive old cache entries. */
  function renewGeneration(): Promise<void> {
    return backend.put(GENERATION, crypto.randomUUID(), GENERATION_TTL_MS);
  }

  /** The new generation stands for the writes that this process could not announce while it was away. */
  async function connect(): Promise<void> {
    await renewGeneration();
    if (isDown) log("info", `${name}-up`);
    isDown = false;
  }

  function noteOutage(error: unknown): void {
    if (isClosed) return;
    if (!isDown) log("error", `${name}-down`, { error: String(error) });
    isDown = true;
    connected = undefined;
    clearTimeout(retry);
    retry = setTimeout(() => use(async () => {}).catch(() => {}), RETRY_MS);
    // Workers' timers are plain numbers.
    retry.unref?.();
  }

  function sweepIfDue(): void {
    if (Date.now() - sweptAt < MINUTE_MS) return;
    sweptAt = Date.now();
    backend.sweep?.().catch((error) => log("warn", "sweep-failed", { error: String(error) }));
  }

  async function use<Value>(work: () => Promise<Value>): Promise<Value> {
    try {
      connected ??= connect();
      await connected;
      sweepIfDue();
      return await work();
    } catch (error) {
      noteOutage(error);
      throw error;
    }
  }

  /** For those who can do without the store, and need not wait for one that is down. */
  async function useIfUp<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
    if (isDown) return undefined;
    return use(work).catch(() => undefined);
  }

  return {
    async takeRate(caller, perMinute) {
      // In turn, or this process's own calls would race for each place in the window.
      const waitMs = await callers.run(caller, () => useIfUp(() => backend.takeRate(caller, perMinute)));
      return waitMs ?? fallback.takeRate(caller, perMinute);
    },
    async peekRate(caller, perMinute) {
      const waitMs = await useIfUp(() => backend.peekRate(caller, perMinute));
      return waitMs ?? fallback.peekRate(caller, perMinute);
    },
    issueNonce: (nonce, ttlMs) => use(() => backend.put(`consent:${nonce}`, "1", ttlMs)),
    redeemNonce: (nonce) => use(async () => (await backend.take(`consent:${nonce}`)) !== undefined),
    generation: () =>
      useIfUp(async () => {
        const generation = await backend.get(GENERATION);
        if (generation === undefined) await renewGeneration();
        return generation;
      }),
    // Tried even when the store seems down: another replica may already have it back, and be caching.
    noteWrite: () => use(renewGeneration).catch(() => {}),
    tryLock: (lock, owner, ttlMs) => use(() => backend.add(`lock:${lock}`, owner, ttlMs)),
    // If the store is down, the lock expires.
    unlock: (lock, owner) => use(() => backend.removeIfEqual(`lock:${lock}`, owner)).catch(() => {}),
    putRecord: (key, text, ttlMs) => use(() => backend.put(`record:${key}`, text, ttlMs)),
    getRecord: (key) => use(() => backend.get(`record:${key}`)),
    takeRecord: (key) => use(() => backend.take(`record:${key}`)),
    close() {
      isClosed = true;
      clearTimeout(retry);
      return backend.close();
    },
  };
}
