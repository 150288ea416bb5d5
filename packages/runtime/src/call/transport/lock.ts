import { Failure } from "../../contract/failure.ts";
import { sha256 } from "../../util/hash.ts";
import type { Scope } from "../scope.ts";
import { sleep } from "./sleep.ts";

const FIRST_PAUSE_MS = 10;
const MAX_PAUSE_MS = 200;
/** With less time than this, an update would be cut off with its outcome unknown. */
const MIN_WORK_MS = 1000;
/** A lock outlasts its call by this much, and then frees itself in case its replica died. */
const EXPIRY_MARGIN_MS = 2000;

export type Unlock = () => Promise<void>;

/** Waits until no other call, on any replica, holds `target`. Gives `undefined` if the store is down. */
export async function lockTarget({ runtime, deadline, signal }: Scope, target: string): Promise<Unlock | undefined> {
  const { store } = runtime;
  // The store is given no argument in the clear.
  const name = await sha256(target, "base64url");
  const owner = crypto.randomUUID();
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(pauseMs * 2, MAX_PAUSE_MS)) {
    const ttlMs = Math.max(deadline - Date.now(), 0) + EXPIRY_MARGIN_MS;
    const isTaken = await store.tryLock(name, owner, ttlMs).catch(() => undefined);
    if (isTaken === undefined) return undefined;
    if (isTaken) return () => store.unlock(name, owner);

    if (Date.now() + pauseMs + MIN_WORK_MS > deadline) {
      throw new Failure("timeout", "Nothing was changed: another update of the same thing did not end in time.");
    }
    // At random, so that those who wait do not all come back at once.
    await sleep(pauseMs * Math.random(), signal).catch(() => {
      throw new Failure("timeout", "Nothing was changed: the call was cancelled while it waited for another update.");
    });
  }
}
