import type { Plan } from "../../contract/extension.ts";
import { Failure } from "../../contract/failure.ts";
import { chooseFor, whatToSet } from "../../credentials/choice.ts";
import { toJson } from "../../util/json.ts";
import { buildQuestion } from "../compose.ts";
import type { Attempt } from "../gate.ts";
import { fieldsToKeep } from "../keep.ts";
import type { Question } from "../question.ts";
import type { Scope } from "../scope.ts";
import { checkRate, measureRateWait } from "../transport/rate.ts";
import { sightTarget } from "./describe.ts";

/** As long as a question stays open. */
const NOTE_TTL_MS = 600_000;
const NO_ROOM = "The target could not be read: the rate limit for reads is spent.";

/** The operator may sign requests in some way that the overlay does not know, such as a header. */
function hasOtherCredential({ runtime: { settings } }: Scope): boolean {
  return Boolean(settings.HEADERS?.size || settings.TLS_CERT_FILE);
}

export function checkCredential(scope: Scope, plan: Plan | undefined): void {
  if (!plan?.operation.needsCredential || hasOtherCredential(scope)) return;
  const choice = chooseFor(plan, plan.upstream ?? scope.upstream);
  const missing = whatToSet(scope.runtime.api, choice);
  if (choice.chosen.length > 0 || !missing) return;
  throw new Failure(
    "unauthorized",
    `Nothing was sent, and nobody was asked. The call needs a credential: set ${missing}.`,
  );
}

function countReads(attempt: Attempt, plan: Plan | undefined): number {
  if (attempt.selection) return 0;
  if (attempt.name) return 1;
  const target = plan?.operation.target;
  if (!target) return 0;
  return 1 + (target.own?.from ? target.own.credentials.length : 0);
}

/**
 * The target is read before the question and again with the answer, and neither read may take the call's own place in
 * the rate limit. A question that went without is noted, so that it is still the same question when the answer comes.
 */
async function hasRoomToRead(scope: Scope, plan: Plan | undefined, reads: number, ownReads: number): Promise<boolean> {
  const { settings, store, sealer } = scope.runtime;
  if (!settings.PER_MINUTE) return true;
  const key = `unread:${await sealer.sign(toJson([scope.caller.id, scope.name, plan?.input]))}`;
  if (await store.getRecord(key).catch(() => undefined)) return false;
  if (scope.isRetry) {
    await checkRate(scope, "read", reads + ownReads);
    return true;
  }
  if ((await measureRateWait(scope, "read", 2 * reads + ownReads)) === 0) return true;
  await store.putRecord(key, "1", NOTE_TTL_MS).catch(() => {});
  return false;
}

/** The question with its target named. Throws if the call is known to fail, so that nobody is asked in vain. */
export async function prepareQuestion(scope: Scope, attempt: Attempt): Promise<Question> {
  const bare = await buildQuestion(scope, attempt);
  const plan = await attempt.plan?.();
  checkCredential(scope, plan);
  const isRead = attempt.danger === "read";
  const ownReads = isRead || (plan && fieldsToKeep(plan).length > 0) ? 1 : 0;
  await checkRate(scope, "read", ownReads);
  await checkRate(scope, "write", isRead ? 0 : 1);
  const reads = countReads(attempt, plan);
  if (reads === 0) return bare;
  if (!(await hasRoomToRead(scope, plan, reads, ownReads))) return buildQuestion(scope, attempt, { warning: NO_ROOM });
  return buildQuestion(scope, attempt, await sightTarget(scope, attempt, { replies: new Map(), limit: reads }));
}

/** For an answer that the call itself waited for. One that comes with a new round is bound to a new read anyway. */
export async function checkUnchanged(scope: Scope, attempt: Attempt, asked: Question): Promise<void> {
  const now = await prepareQuestion({ ...scope, isRetry: true }, attempt);
  const summarize = ({ title, warnings, facts }: Question): string => toJson([title, warnings, facts]);
  if (summarize(now) === summarize(asked)) return;
  throw new Failure("declined", "Nothing was sent. The target has changed since the question. Call again to ask anew.");
}
