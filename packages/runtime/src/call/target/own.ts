import type { Plan } from "../../contract/extension.ts";
import { Failure } from "../../contract/failure.ts";
import type { LoadOperation } from "../../contract/operation.ts";
import type { Ownership } from "../../contract/target.ts";
import { describeChoice } from "../../credentials/choice.ts";
import type { JsonObject } from "../../util/json.ts";
import { own, valueAt } from "../../util/paths.ts";
import type { Scope } from "../scope.ts";
import { planRead, type Reads, readOnce, Unread } from "./read.ts";

/** Fewer of a credential's last characters could be another's by chance. */
const MIN_TAIL_LENGTH = 8;

interface Suspect {
  plan: Plan;
  record: JsonObject;
  ownership: Ownership<LoadOperation>;
}

/** Whether the record is what this credential stands for, or `undefined` if the API does not say. */
async function isOwnedBy(scope: Scope, suspect: Suspect, name: string, reads: Reads): Promise<boolean | undefined> {
  const { plan, record, ownership } = suspect;
  const { holds, from, field } = ownership;
  const credential = own((plan.upstream ?? scope.upstream).credentials, name);
  const held = holds && valueAt(record, holds);
  const isComparable = typeof credential === "string" && typeof held === "string" && held.length >= MIN_TAIL_LENGTH;
  if (isComparable) return credential.endsWith(held);
  if (!from || !field) return undefined;

  const read = planRead(scope, plan, { ...(await from()).default, auth: [[name]] });
  try {
    const id = valueAt((await readOnce(scope, read, reads)).value, field);
    return id === undefined ? undefined : String(id) === String(own(record, "id"));
  } catch (error) {
    if (error instanceof Failure || error instanceof Unread) return undefined;
    throw error;
  }
}

/** A warning if the target is, or may be, what the server itself signs in as. */
export async function warnOfOwnTarget(scope: Scope, suspect: Suspect, reads: Reads): Promise<string | undefined> {
  const { credentials, credentialsFrom } = suspect.plan.upstream ?? scope.upstream;
  let doubt: string | undefined;
  for (const name of suspect.ownership.credentials) {
    if (!own(credentials, name)) continue;
    const isOwn = await isOwnedBy(scope, suspect, name, reads);
    if (isOwn) return suspect.ownership.warning;
    if (isOwn === false) continue;
    const variable = describeChoice(scope, { alternatives: [], chosen: [name], from: credentialsFrom });
    doubt ??= `${scope.runtime.api.title} does not say whether ${variable} belongs to it.`;
  }
  return doubt;
}
