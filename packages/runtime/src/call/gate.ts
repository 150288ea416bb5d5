import { DANGER_RULES, type Danger, type DangerRule } from "../contract/dangers.ts";
import type { Plan } from "../contract/extension.ts";
import { Failure } from "../contract/failure.ts";
import type { PathFile } from "../contract/path-file.ts";
import { getVariableName } from "../settings/variables.ts";
import { buildQuestion } from "./compose.ts";
import { findReadOnlyRefusal } from "./offer.ts";
import { listDetails, type Question } from "./question.ts";
import type { Scope } from "./scope.ts";

export interface Attempt {
  danger: Danger;
  confirmed: boolean;
  warning?: string | undefined;
  /** Why the person is asked although the label alone would not ask. */
  concern?: string | undefined;
  /** What would be sent, a line for each part. */
  describe(): Promise<string[]>;
  /** The request, or the first of many. Its operation says how to word the question and read the target. */
  plan?: (() => Promise<Plan | undefined>) | undefined;
  /** Reads the target's name, where hand-written code knows how. */
  name?: (() => Promise<string | undefined>) | undefined;
  /** The files that a hand-written tool was given by path. */
  uploads?: readonly PathFile[] | undefined;
  /** Where the reply will be saved. */
  savesTo?: string | undefined;
  /** What hand-written code has picked to act on. */
  selection?: { action: string; lines: string[]; facts: string[] } | undefined;
}

/** What one call needs, under this server's settings and with this client. */
export interface Requirements {
  /** The operator has not allowed such a call. */
  isBlocked: boolean;
  needsConfirm: boolean;
  needsConsent: boolean;
}

/** A preview is for the model, which wrote the arguments itself, so it is kept short. */
const MAX_PREVIEW_BYTES = 5000;
/** For a preview's first and last lines. */
const PREVIEW_FRAME_BYTES = 300;

/** An answer that took longer than this was waited for, and the target may have changed meanwhile. */
const FRESH_MS = 250;

function areWritesAllowed({ allowWrites }: DangerRule, setting: boolean | undefined): boolean {
  if (allowWrites === "true") return setting === true;
  if (allowWrites === "not false") return setting !== false;
  return true;
}

function findRequirements(scope: Scope, { danger, concern }: Attempt): Requirements {
  const { ALLOW_WRITES, CONFIRM } = scope.runtime.settings;
  const rule = DANGER_RULES[danger];
  const isBlocked = !areWritesAllowed(rule, ALLOW_WRITES);
  if (CONFIRM === "off") return { isBlocked, needsConfirm: false, needsConsent: false };

  const needsConsent = rule.needsConsent || concern !== undefined;
  // Where nobody can be asked, `confirm` stands in for consent.
  if (needsConsent && !scope.ask && CONFIRM === "auto") return { isBlocked, needsConfirm: true, needsConsent: false };
  return { isBlocked, needsConfirm: rule.needsConfirm, needsConsent };
}

export function writePreview({ runtime }: Scope, question: Question, required: Requirements): string {
  const steps: string[] = [];
  if (required.isBlocked) {
    steps.push(`the person who runs this server must set ${getVariableName(runtime.api, "ALLOW_WRITES")}=true`);
  }
  if (required.needsConfirm) steps.push("call again with confirm: true");
  if (required.needsConsent) steps.push("the person must agree when asked");

  const room = Math.min(MAX_PREVIEW_BYTES, runtime.settings.MAX_RESULT_BYTES - PREVIEW_FRAME_BYTES);
  const { lines } = listDetails(question, room);
  const { INSTANCE } = runtime.settings;
  const instance = INSTANCE ? [`Instance: ${INSTANCE}`] : [];
  return ["[preview] Nothing was sent.", ...instance, ...lines, `To run it: ${steps.join(", then ")}.`].join("\n");
}

/** Whether the person has agreed. `false` means that their answer is still to come. */
async function askForConsent(scope: Scope, attempt: Attempt): Promise<boolean> {
  const { ask, runtime } = scope;
  if (!ask) {
    const setting = `${getVariableName(runtime.api, "CONFIRM")}=human`;
    throw new Failure(
      "declined",
      `Nothing was sent. ${setting} requires the person's consent, and this client cannot ask for it (elicitation). Use one that can.`,
    );
  }
  const { prepareQuestion, checkUnchanged } = await import("./target/question.ts");
  const question = await prepareQuestion(scope, attempt);
  const askedAt = Date.now();
  const answer = await ask(question);
  if (answer === "no") {
    throw new Failure("declined", "Nothing was sent. The person did not agree; do not try again unless they ask.");
  }
  if (answer !== "yes") return false;
  if (Date.now() - askedAt > FRESH_MS) await checkUnchanged(scope, attempt, question);
  return true;
}

/**
 * The one gate. Gives `undefined` when the call may run, and a preview when it may not yet.
 * It throws when the caller may only read, or when the person declines or cannot be asked.
 */
export async function passGate(scope: Scope, attempt: Attempt): Promise<string | undefined> {
  // The offer rules judged the tool's own label, which an argument may since have raised.
  const subject = `${scope.name} with these arguments`;
  const refusal = findReadOnlyRefusal(scope.runtime, scope.caller, subject, attempt.danger);
  if (refusal) throw refusal();

  const required = findRequirements(scope, attempt);
  const lacksConfirm = required.needsConfirm && !attempt.confirmed;
  if (scope.supervisor) {
    const mayRun = await scope.supervisor.admit(attempt, required);
    return mayRun && !required.isBlocked && !lacksConfirm ? undefined : "[preview] Nothing was sent.";
  }
  if (required.isBlocked || lacksConfirm) return writePreview(scope, await buildQuestion(scope, attempt), required);
  if (!required.needsConsent) return undefined;

  if (await askForConsent(scope, attempt)) return undefined;
  // This goes to the model, so it holds nothing that was read for the person.
  return writePreview(scope, await buildQuestion(scope, attempt), { ...required, needsConfirm: false });
}
