import { Redis } from "ioredis";
import type { Log } from "../log.ts";

const TIMEOUT_MS = 2000;
const RECONNECT_MS = 500;

interface Client {
  redis: Redis;
  ready: Promise<unknown>;
}

export interface Connection {
  /** Whether the last attempt failed. Those who can do without Redis then need not wait for it. */
  readonly isDown: boolean;
  /** Runs `work` at most once, connecting first if need be. */
  use<Value>(work: (redis: Redis) => Promise<Value>): Promise<Value>;
  close(): void;
}

/**
 * A connection that never keeps the process alive, which the library's own reconnecting would.
 * `onConnect` runs on each new one before anything else.
 */
export function createConnection(url: string, log: Log, onConnect: (redis: Redis) => Promise<unknown>): Connection {
  let current: Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let isDown = false;

  function drop(redis: Redis, error: unknown): void {
    if (current?.redis !== redis) return;
    current = undefined;
    redis.disconnect();
    if (!isDown) log("error", "redis-down", { error: String(error) });
    isDown = true;
    retry = setTimeout(() => use(async () => {}).catch(() => {}), RECONNECT_MS).unref();
  }

  function open(): Client {
    clearTimeout(retry);
    // By `href`, since the library would take `REDISS://` for no TLS.
    const redis = new Redis(new URL(url).href, {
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
    const ready = redis.connect().then(async () => {
      redis.stream.unref();
      await onConnect(redis);
      if (isDown) log("info", "redis-up");
      isDown = false;
    });
    return { redis, ready };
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

  return {
    use,
    get isDown() {
      return isDown;
    },
    close() {
      clearTimeout(retry);
      current?.redis.disconnect();
      current = undefined;
    },
  };
}
