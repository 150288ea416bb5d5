import { randomUUID } from "node:crypto";
import type { Redis } from "ioredis";
import type { Log } from "../log.ts";
import { MINUTE_MS, memoryStore, type Store } from "../store.ts";
import { createConnection } from "./connection.ts";

/** One step, on Redis's clock, so that neither a race nor a replica's clock can widen the window. With no id it only looks. */
const TAKE_RATE = `
local time = redis.call("TIME")
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call("ZREMRANGEBYSCORE", KEYS[1], "-inf", now - ${MINUTE_MS})
local surplus = redis.call("ZCARD", KEYS[1]) - tonumber(ARGV[1])
if surplus >= 0 then
  return redis.call("ZRANGE", KEYS[1], surplus, surplus, "WITHSCORES")[2] + ${MINUTE_MS} - now
end
if ARGV[2] == "" then
  return 0
end
redis.call("ZADD", KEYS[1], now, ARGV[2])
redis.call("PEXPIRE", KEYS[1], ${MINUTE_MS})
return 0`;

/** One step, so that a lock which has expired and gone to another is left alone. */
const UNLOCK = `
if redis.call("GET", KEYS[1]) == ARGV[1] then
  redis.call("DEL", KEYS[1])
end`;

/** Keeps all of its keys under `prefix`. */
export function redisStore(url: string, prefix: string, log: Log): Store {
  const generationKey = `${prefix}:generation`;
  // Random, not a count: after a restore or a flush, a count would repeat and revive old cache entries.
  const renewGeneration = (redis: Redis): Promise<unknown> => redis.set(generationKey, randomUUID());
  // A new connection renews it too, for the writes that this replica could not announce while it had none.
  const connection = createConnection(url, log, renewGeneration);
  const fallback = memoryStore();

  const useIfUp = async <Value>(work: (redis: Redis) => Promise<Value>): Promise<Value | undefined> => {
    if (connection.isDown) return undefined;
    return connection.use(work).catch(() => undefined);
  };

  return {
    async takeRate(caller, perMinute) {
      const waitMs = await useIfUp((redis) =>
        redis.eval(TAKE_RATE, 1, `${prefix}:rate:${caller}`, perMinute, randomUUID()),
      );
      return typeof waitMs === "number" ? waitMs : fallback.takeRate(caller, perMinute);
    },
    async peekRate(caller, perMinute) {
      const waitMs = await useIfUp((redis) => redis.eval(TAKE_RATE, 1, `${prefix}:rate:${caller}`, perMinute, ""));
      return typeof waitMs === "number" ? waitMs : fallback.peekRate(caller, perMinute);
    },
    async issueNonce(nonce, ttlMs) {
      await connection.use((redis) => redis.set(`${prefix}:consent:${nonce}`, 1, "PX", ttlMs));
    },
    redeemNonce: (nonce) => connection.use(async (redis) => (await redis.del(`${prefix}:consent:${nonce}`)) === 1),
    generation: () =>
      useIfUp(async (redis) => {
        const generation = await redis.get(generationKey);
        if (generation === null) await renewGeneration(redis);
        return generation ?? undefined;
      }),
    async noteWrite() {
      // Tried even when Redis seems down: another replica may already have it back, and be caching.
      await connection.use(renewGeneration).catch(() => {});
    },
    async tryLock(name, owner, ttlMs) {
      const answer = await connection.use((redis) => redis.set(`${prefix}:lock:${name}`, owner, "PX", ttlMs, "NX"));
      return answer === "OK";
    },
    async unlock(name, owner) {
      // If Redis is down, the lock expires.
      await connection.use((redis) => redis.eval(UNLOCK, 1, `${prefix}:lock:${name}`, owner)).catch(() => {});
    },
    async putRecord(key, text, ttlMs) {
      await connection.use((redis) => redis.set(`${prefix}:record:${key}`, text, "PX", Math.ceil(ttlMs)));
    },
    getRecord: (key) => connection.use(async (redis) => (await redis.get(`${prefix}:record:${key}`)) ?? undefined),
    takeRecord: (key) => connection.use(async (redis) => (await redis.getdel(`${prefix}:record:${key}`)) ?? undefined),
    close: async () => connection.close(),
  };
}
