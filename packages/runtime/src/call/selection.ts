// What a hand-written tool picked before the gate. It is kept, so that the tool acts on exactly what was shown.
import * as z from "zod";
import type { Selection, TargetId } from "../contract/extension.ts";
import { parseJson, toJson } from "../util/json.ts";
import type { Attempt } from "./gate.ts";
import type { Scope } from "./scope.ts";
import { listSample, quote, SAMPLE_SIZE } from "./wording.ts";

/** As long as a question stays open. */
const TTL_MS = 600_000;

const storedSchema = z.object({
  version: z.literal(1),
  action: z.string(),
  ids: z.array(z.union([z.string(), z.number(), z.bigint()])),
  sample: z.array(z.string()),
  notice: z.string().optional(),
});
type Stored = z.output<typeof storedSchema>;

export interface HeldSelection {
  ids: TargetId[];
  notice: string | undefined;
  shown: NonNullable<Attempt["selection"]>;
  /** Forgets it, once the call has been decided. */
  release(): Promise<void>;
}

function toStored({ redactor }: Scope, { action, targets, notice }: Selection): Stored {
  const sample = targets.slice(0, SAMPLE_SIZE).map(({ id, name }) => quote(redactor.value(name || id)));
  const ids = targets.map(({ id }) => id);
  return { version: 1, action: redactor.text(action), ids, sample, notice: notice && redactor.text(notice) };
}

/**
 * A confirmed call gets what its preview or question showed, and any other call selects anew. If the store is down,
 * it selects anew too: an answer is bound to the ids, so it then holds only if they are the same.
 */
export async function holdSelection(
  scope: Scope,
  { args, confirmed }: { args: unknown; confirmed: boolean },
  select: () => Promise<Selection>,
): Promise<HeldSelection> {
  const { store, sealer } = scope.runtime;
  const key = `selection:${await sealer.sign(toJson([scope.caller.id, scope.name, args]))}`;
  const sealed = confirmed ? await store.getRecord(key).catch(() => undefined) : undefined;
  const text = sealed && (await sealer.open(sealed, key));
  let stored = storedSchema.safeParse(text && parseJson(text)).data;
  if (!stored) {
    stored = toStored(scope, await select());
    await store.putRecord(key, await sealer.seal(toJson(stored), key), TTL_MS).catch(() => {});
  }
  const { action, ids, sample, notice } = stored;
  const lines = [`Targets (${ids.length}): ${listSample(sample, ids.length)}`];
  if (notice) lines.push(notice);
  return {
    ids,
    notice,
    shown: { action, lines, facts: [toJson(ids)] },
    async release() {
      await store.takeRecord(key).catch(() => {});
    },
  };
}
