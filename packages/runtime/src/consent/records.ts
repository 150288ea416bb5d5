import * as z from "zod";
import type { Runtime } from "../call/scope.ts";
import { parseJson, toJson } from "../util/json.ts";
import { failClosed, QUESTION_TTL_MS } from "./state.ts";

/** Values that last as long as a question. The store sees neither them nor their names. All fail closed. */
export interface Records<Value> {
  put(name: string, value: Value): Promise<void>;
  get(name: string): Promise<Value | undefined>;
  /** Of callers who take a record at once, exactly one gets it. */
  take(name: string): Promise<Value | undefined>;
}

/** Part of each key, so a record of another format is never found. */
const FORMAT = 1;

export function createRecords<Value>({ store, sealer }: Runtime, kind: string): Records<Value> {
  // The seal vouches for the value's shape.
  const stored = z.object({ expiresAt: z.number(), value: z.custom<Value>() });
  const buildKey = async (name: string): Promise<string> => `${kind}:${FORMAT}:${await sealer.sign(name)}`;

  async function read(name: string, method: "getRecord" | "takeRecord"): Promise<Value | undefined> {
    const key = await buildKey(name);
    const sealed = await store[method](key).catch(failClosed);
    const text = sealed && (await sealer.open(sealed, key));
    if (!text) return undefined;
    const { expiresAt, value } = stored.parse(parseJson(text));
    return expiresAt > Date.now() ? value : undefined;
  }

  return {
    async put(name, value) {
      const key = await buildKey(name);
      const sealed = await sealer.seal(toJson({ expiresAt: Date.now() + QUESTION_TTL_MS, value }), key);
      await store.putRecord(key, sealed, QUESTION_TTL_MS).catch(failClosed);
    },
    get: (name) => read(name, "getRecord"),
    take: (name) => read(name, "takeRecord"),
  };
}
