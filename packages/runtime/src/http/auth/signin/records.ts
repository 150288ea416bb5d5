import type { Runtime } from "../../../call/scope.ts";
import { lockTarget } from "../../../call/transport/lock.ts";
import { Failure } from "../../../contract/failure.ts";
import type { Service } from "../../../service/index.ts";
import { sha256 } from "../../../util/hash.ts";

/** Text by name, in the store that replicas share. All fail closed. */
export interface Records {
  put(name: string, text: string, ttlMs: number): Promise<void>;
  get(name: string): Promise<string | undefined>;
  /** Of callers who take a record at once, exactly one gets it. */
  take(name: string): Promise<string | undefined>;
}

/** Part of each key, so a record of another format is never found. */
const FORMAT = 1;

export const DAY_MS = 86_400_000;
/** How long a person has at the API's own page, and a client has to use its code. */
export const STEP_MS = 600_000;
/** A sign-in ends when its client has not refreshed for this long. */
export const IDLE_MS = 30 * DAY_MS;

function failClosed(): never {
  throw new Failure("server", "The store of sign-ins cannot be reached.");
}

/** Names are hashed without the server's secret, which by default does not outlast the process. */
export function openRecords({ store }: Runtime, kind: string): Records {
  const buildKey = async (name: string): Promise<string> =>
    `signin-${kind}:${FORMAT}:${await sha256(name, "base64url")}`;
  return {
    put: async (name, text, ttlMs) => store.putRecord(await buildKey(name), text, ttlMs).catch(failClosed),
    get: async (name) => store.getRecord(await buildKey(name)).catch(failClosed),
    take: async (name) => store.takeRecord(await buildKey(name)).catch(failClosed),
  };
}

/** Runs `work` while nothing else, on any replica, changes this sign-in. */
export async function whileLocked<Value>(service: Service, id: string, work: () => Promise<Value>): Promise<Value> {
  const unlock = (await lockTarget(service.scope("signin", { caller: { id } }), `signin ${id}`)) ?? failClosed();
  try {
    return await work();
  } finally {
    await unlock();
  }
}
