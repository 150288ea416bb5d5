import { LRUCache } from "lru-cache";

/** What replicas must agree on. */
export interface Store {
  /** Counts a request in the caller's sliding minute. Gives 0, or the milliseconds until there is room. */
  takeRate(caller: string, perMinute: number): Promise<number>;
  /** Like `takeRate`, but counts nothing. */
  peekRate(caller: string, perMinute: number): Promise<number>;
  /** Open nonces are kept, not used ones, so a store that forgets lets nothing be replayed. Rejects when it is down. */
  issueNonce(nonce: string, ttlMs: number): Promise<void>;
  /** True once for each issued nonce. Rejects when that cannot be known. */
  redeemNonce(nonce: string): Promise<boolean>;
  /** Changes with every write. `undefined` when that cannot be known, and the cache is then passed by. */
  generation(): Promise<string | undefined>;
  noteWrite(): Promise<void>;
  /** Takes the lock unless someone holds it. It frees itself after `ttlMs`. Rejects when the store is down. */
  tryLock(name: string, owner: string, ttlMs: number): Promise<boolean>;
  /** Frees the lock if `owner` still holds it. Never rejects. */
  unlock(name: string, owner: string): Promise<void>;
  /** Keeps text until `ttlMs` has passed. Like the two below, it rejects when the store is down. */
  putRecord(key: string, text: string, ttlMs: number): Promise<void>;
  getRecord(key: string): Promise<string | undefined>;
  /** Reads and removes in one step: of callers who take a record at once, exactly one gets it. */
  takeRecord(key: string): Promise<string | undefined>;
  close(): Promise<void>;
}

export const MINUTE_MS = 60_000;
/** Counted by size, because with `max` the library allocates every slot at the start. */
const BOUNDED = { maxSize: 50_000, sizeCalculation: () => 1 };
const MAX_RECORD_CHARACTERS = 64 * 2 ** 20;

export function memoryStore(): Store {
  const windows = new LRUCache<string, number[]>(BOUNDED);
  const nonces = new LRUCache<string, true>(BOUNDED);
  const locks = new Map<string, { owner: string; expiresAt: number }>();
  const records = new LRUCache<string, string>({
    maxSize: MAX_RECORD_CHARACTERS,
    sizeCalculation: (text, key) => text.length + key.length,
  });
  let writes = 0;

  return {
    async takeRate(caller, perMinute) {
      const now = performance.now();
      const times = windows.get(caller) ?? [];
      windows.set(caller, times);
      while (times[0] !== undefined && times[0] <= now - MINUTE_MS) times.shift();
      const [oldest] = times;
      if (oldest !== undefined && times.length >= perMinute) return oldest + MINUTE_MS - now;
      times.push(now);
      return 0;
    },
    async peekRate(caller, perMinute) {
      const blocking = windows.get(caller)?.at(-perMinute);
      return blocking === undefined ? 0 : Math.max(0, blocking + MINUTE_MS - performance.now());
    },
    // The signed state carries the expiry.
    async issueNonce(nonce) {
      nonces.set(nonce, true);
    },
    redeemNonce: async (nonce) => nonces.delete(nonce),
    generation: async () => String(writes),
    async noteWrite() {
      writes++;
    },
    async tryLock(name, owner, ttlMs) {
      const held = locks.get(name);
      if (held && held.expiresAt > Date.now()) return false;
      locks.set(name, { owner, expiresAt: Date.now() + ttlMs });
      return true;
    },
    async unlock(name, owner) {
      if (locks.get(name)?.owner === owner) locks.delete(name);
    },
    async putRecord(key, text, ttlMs) {
      records.set(key, text, { ttl: ttlMs });
    },
    getRecord: async (key) => records.get(key),
    async takeRecord(key) {
      const text = records.get(key);
      records.delete(key);
      return text;
    },
    close: async () => {},
  };
}
