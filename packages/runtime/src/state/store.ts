import { LRUCache } from "lru-cache";

/** What replicas must agree on. */
export interface Store {
  /** Counts a request in the caller's sliding minute. Gives 0, or the milliseconds until there is room. */
  takeRate(caller: string, perMinute: number): Promise<number>;
  /** True only the first time. Rejects when that cannot be known. */
  useOnce(nonce: string, ttlMs: number): Promise<boolean>;
  /** Changes with every write. `undefined` when that cannot be known, and the cache is then passed by. */
  generation(): Promise<string | undefined>;
  noteWrite(): Promise<void>;
  close(): Promise<void>;
}

const MINUTE_MS = 60_000;
const MAX_CALLERS = 100_000;

export function memoryStore(): Store {
  const windows = new LRUCache<string, number[]>({ maxSize: MAX_CALLERS, sizeCalculation: () => 1 });
  // Not an LRU: to forget a nonce early would let it be used again.
  const expiries = new Map<string, number>();
  let writes = 0;

  return {
    async takeRate(caller, perMinute) {
      const now = performance.now();
      const times = windows.get(caller) ?? [];
      windows.set(caller, times);
      while (times[0] !== undefined && times[0] <= now - MINUTE_MS) times.shift();
      if (times[0] !== undefined && times.length >= perMinute) return times[0] + MINUTE_MS - now;
      times.push(now);
      return 0;
    },
    async useOnce(nonce, ttlMs) {
      const now = Date.now();
      for (const [used, expiry] of expiries) {
        if (expiry > now) break;
        expiries.delete(used);
      }
      if (expiries.has(nonce)) return false;
      expiries.set(nonce, now + ttlMs);
      return true;
    },
    generation: async () => String(writes),
    async noteWrite() {
      writes++;
    },
    close: async () => {},
  };
}
