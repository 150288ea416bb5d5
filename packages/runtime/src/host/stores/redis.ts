import { Redis } from "ioredis";
import { MINUTE_MS } from "../store.ts";
import { type Backend, TIMEOUT_MS } from "./backend.ts";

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

const REMOVE_IF_EQUAL = `
if redis.call("GET", KEYS[1]) == ARGV[1] then
  redis.call("DEL", KEYS[1])
end`;

interface Client {
  redis: Redis;
  ready: Promise<unknown>;
}

/** Keeps all of its keys under `prefix`. */
export function redisBackend(url: string, prefix: string, onLost: (error: unknown) => void): Backend {
  let current: Client | undefined;

  function drop(redis: Redis, error: unknown): void {
    if (current?.redis !== redis) return;
    current = undefined;
    redis.disconnect();
    onLost(error);
  }

  /** A connection that never keeps the process alive, which the library's own reconnecting would. */
  function open(): Client {
    // By `href`, since the library would take `REDISS://` for no TLS.
    const redis = new Redis(new URL(url).href, {
      keyPrefix: `${prefix}:`,
      lazyConnect: true,
      retryStrategy: null,
      enableOfflineQueue: false,
      enableReadyCheck: false,
      connectTimeout: TIMEOUT_MS,
      commandTimeout: TIMEOUT_MS,
      disconnectTimeout: 0,
      // Older servers and proxies speak only this one.
      protocol: 2,
    });
    redis.on("error", (error) => drop(redis, error));
    redis.on("end", () => drop(redis, "The connection was closed."));
    return { redis, ready: redis.connect().then(() => redis.stream.unref()) };
  }

  async function use<Value>(work: (redis: Redis) => Promise<Value>): Promise<Value> {
    current ??= open();
    const { redis, ready } = current;
    try {
      await ready;
      return await work(redis);
    } catch (error) {
      drop(redis, error);
      throw error;
    }
  }

  async function countRate(caller: string, perMinute: number, id: string): Promise<number> {
    return Number(await use((redis) => redis.eval(TAKE_RATE, 1, `rate:${caller}`, perMinute, id)));
  }

  return {
    takeRate: (caller, perMinute) => countRate(caller, perMinute, crypto.randomUUID()),
    peekRate: (caller, perMinute) => countRate(caller, perMinute, ""),
    get: async (key) => (await use((redis) => redis.get(key))) ?? undefined,
    async put(key, text, ttlMs) {
      await use((redis) => redis.set(key, text, "PX", Math.ceil(ttlMs)));
    },
    add: async (key, text, ttlMs) =>
      (await use((redis) => redis.set(key, text, "PX", Math.ceil(ttlMs), "NX"))) === "OK",
    take: async (key) => (await use((redis) => redis.getdel(key))) ?? undefined,
    async removeIfEqual(key, text) {
      await use((redis) => redis.eval(REMOVE_IF_EQUAL, 1, key, text));
    },
    async close() {
      const closing = current;
      current = undefined;
      closing?.redis.disconnect();
    },
  };
}
