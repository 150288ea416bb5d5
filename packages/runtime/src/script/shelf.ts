// Keeps waiting scripts in the store, sealed and bound to their caller, so that any replica can go on with one.
import type { Scope } from "../call/scope.ts";
import { Failure } from "../contract/failure.ts";
import { toJson } from "../util/json.ts";
import { LIMITS } from "./limits.ts";
import type { ScriptState } from "./state.ts";

const FORMAT = 1;

interface Stored {
  format: number;
  engine: string;
  /** The lock that counts this script toward its caller's limit, and its owner. */
  slot: [name: string, owner: string];
  state: ScriptState;
}

/** `name` is a handle, or stands for the call that will come again with its answer. */
export interface Shelf {
  put(name: string, state: ScriptState): Promise<void>;
  peek(name: string): Promise<ScriptState | undefined>;
  /** Of all who take a script at once, one gets it. So none of its writes is sent twice. */
  take(name: string): Promise<ScriptState | undefined>;
}

function refuseWithoutStore(): never {
  throw new Failure("network", "The server's store cannot be reached, and a script cannot wait without it.");
}

export function openShelf({ runtime: { store, sealer }, caller, name: tool }: Scope, engine: string): Shelf {
  const findKey = async (name: string): Promise<string> =>
    `script:${await sealer.sign(toJson([caller.id, tool, name]))}`;

  async function takeSlot(): Promise<Stored["slot"]> {
    const owner = crypto.randomUUID();
    for (let index = 0; index < LIMITS.pausedPerCaller; index++) {
      const name = `script-slot:${index}:${caller.id}`;
      if (await store.tryLock(name, owner, LIMITS.pausedMs).catch(refuseWithoutStore)) return [name, owner];
    }
    const advice = `Resume one, or wait: each is kept for ${LIMITS.pausedMs / 60_000} minutes.`;
    const problem = `The script had to wait, but you have ${LIMITS.pausedPerCaller} paused scripts, which is the limit.`;
    throw new Failure("rate-limit", `${problem} ${advice}`);
  }

  async function unseal(key: string, sealed: string | undefined): Promise<Stored | undefined> {
    const text = sealed && (await sealer.open(sealed, key));
    const stored: Stored | undefined = text ? JSON.parse(text) : undefined;
    return stored?.format === FORMAT ? stored : undefined;
  }

  async function take(name: string): Promise<ScriptState | undefined> {
    const key = await findKey(name);
    const stored = await unseal(key, await store.takeRecord(key).catch(refuseWithoutStore));
    if (stored) await store.unlock(...stored.slot);
    return stored && readState(stored);
  }

  /** The record of its writes outlives a script that another engine cannot run. */
  function readState({ state, engine: madeBy }: Stored): ScriptState {
    if (madeBy === engine) return state;
    const error = { message: "The server was updated while the script waited, so it cannot go on." };
    return { ...state, asking: undefined, end: { error } };
  }

  return {
    take,
    async put(name, state) {
      if (JSON.stringify(state).length > LIMITS.pausedLength) {
        const limit = `${LIMITS.pausedLength / 2 ** 20} MiB`;
        throw new Failure("too-large", `The script had to wait, but holds over ${limit}, too much to keep.`);
      }
      // Frees the slot of a script that this one replaces.
      await take(name);
      const key = await findKey(name);
      const stored: Stored = { format: FORMAT, engine, slot: await takeSlot(), state };
      const sealed = await sealer.seal(JSON.stringify(stored), key);
      await store.putRecord(key, sealed, LIMITS.pausedMs).catch(refuseWithoutStore);
    },
    async peek(name) {
      const key = await findKey(name);
      const stored = await unseal(key, await store.getRecord(key).catch(refuseWithoutStore));
      return stored && readState(stored);
    },
  };
}
