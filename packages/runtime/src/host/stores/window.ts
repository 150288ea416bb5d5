import { MINUTE_MS } from "../store.ts";
import type { Backend, Entries } from "./backend.ts";

/** Long after a caller's last request has expired, its numbers start again. */
const NEXT_NUMBER_TTL_MS = 60 * MINUTE_MS;

/**
 * A sliding minute, for backends that have no counter of their own. A caller's requests are numbered, and each is an
 * entry for a minute. Request `n` may go once request `n - perMinute` has expired, and only one process can add it.
 * `measureTtl` gives the milliseconds that an entry has left, or 0.
 */
export function slidingWindow(
  entries: Entries,
  measureTtl: (key: string) => Promise<number>,
): Pick<Backend, "takeRate" | "peekRate"> {
  const nameEntry = (caller: string, number: number | "next"): string => `rate:${number}:${caller}`;

  /** Only a hint: another process may be ahead of it. */
  async function readNextNumber(caller: string): Promise<number> {
    return Number((await entries.get(nameEntry(caller, "next"))) ?? 0);
  }

  return {
    async takeRate(caller, perMinute) {
      for (let number = await readNextNumber(caller); ; number++) {
        const waitMs = await measureTtl(nameEntry(caller, number - perMinute));
        if (waitMs > 0) return waitMs;
        const isOurs = await entries.add(nameEntry(caller, number), "", MINUTE_MS);
        if (!isOurs) continue;
        await entries.put(nameEntry(caller, "next"), String(number + 1), NEXT_NUMBER_TTL_MS);
        return 0;
      }
    },
    async peekRate(caller, perMinute) {
      const number = await readNextNumber(caller);
      return measureTtl(nameEntry(caller, number - perMinute));
    },
  };
}
