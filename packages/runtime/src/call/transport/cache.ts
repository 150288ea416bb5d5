import { LRUCache } from "lru-cache";
import type { Store } from "../../host/store.ts";
import type { HttpReply, HttpRequest } from "../../host/transport.ts";

const MAX_BYTES = 16 * 2 ** 20;
/** Stands for an entry's headers and bookkeeping, so that empty replies are bounded too. */
const ENTRY_OVERHEAD_BYTES = 2048;

export interface CacheSlot {
  reply: HttpReply | undefined;
  fill(reply: HttpReply): void;
}

export interface ReadCache {
  /** `undefined` when nothing may be cached. */
  findSlot(caller: string, request: HttpRequest): Promise<CacheSlot | undefined>;
  clear(): Promise<void>;
}

export function createCache(ttlSeconds: number, store: Store): ReadCache {
  if (!ttlSeconds) return { findSlot: async () => undefined, clear: () => store.noteWrite() };
  const replies = new LRUCache<string, HttpReply>({
    ttl: ttlSeconds * 1000,
    maxSize: MAX_BYTES,
    sizeCalculation: (reply, key) => reply.body.length + key.length + ENTRY_OVERHEAD_BYTES,
  });
  return {
    async findSlot(caller, { url, headers }) {
      // Taken before the request, so that a read overtaken by a write is filed where nobody looks.
      const generation = await store.generation();
      if (generation === undefined) return undefined;
      const key = JSON.stringify([generation, caller, url, ...headers]);
      return { reply: replies.get(key), fill: (reply) => replies.set(key, reply) };
    },
    clear() {
      replies.clear();
      return store.noteWrite();
    },
  };
}
