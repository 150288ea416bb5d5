// One question for many calls.
import { Failure } from "../contract/failure.ts";
import { buildQuestion } from "./compose.ts";
import type { Attempt } from "./gate.ts";
import { createQuestion, joinRequests, type Question } from "./question.ts";
import type { Scope } from "./scope.ts";
import { sightTarget } from "./target/describe.ts";
import { checkCredential } from "./target/question.ts";
import type { Reads } from "./target/read.ts";
import { listSample, nameServer, type Sighting } from "./wording.ts";

/** Calls whose targets come from one list share its read. */
const MAX_READS = 5;

/** A call that waits for the person's answer, with the scope that it was made in. */
export interface HeldCall {
  scope: Scope;
  attempt: Attempt;
}

/** A line for each kind of call, with its count and a sample of its targets. */
function summarizeActions(questions: readonly Question[]): string[] {
  const groups = new Map<string, { count: number; names: string[] }>();
  for (const { title, subject } of questions) {
    const action = subject?.action ?? title;
    const group = groups.get(action) ?? { count: 0, names: [] };
    groups.set(action, group);
    group.count++;
    if (subject?.name) group.names.push(subject.name);
  }
  return [...groups].map(([action, { count, names }]) => {
    return names.length > 0 ? `${count} × ${action}: ${listSample(names, count)}` : `${count} × ${action}`;
  });
}

/** Joins questions that are already built, and reads nothing. One question stays as it is. */
export function joinQuestions(scope: Scope, questions: readonly Question[]): Question {
  const [first] = questions;
  if (first && questions.length === 1) return first;
  return createQuestion({
    title: `Make ${questions.length} changes on ${nameServer(scope)}?`,
    request: [...summarizeActions(questions), ...joinRequests(questions.map(({ request }) => request))],
    warnings: [...new Set(questions.flatMap(({ warnings }) => warnings))],
    facts: questions.flatMap(({ facts = [] }) => facts),
  });
}

/** One target that is gone does not stop the others. */
async function sightInBatch({ scope, attempt }: HeldCall, reads: Reads): Promise<Sighting> {
  try {
    return await sightTarget(scope, attempt, reads);
  } catch (error) {
    if (!(error instanceof Failure) || error.reason !== "not-found") throw error;
    return { warning: "A target does not exist, so its call will fail." };
  }
}

/** The question for these calls. However many they are, it makes only a few reads to name their targets. */
export async function buildBatchQuestion(scope: Scope, calls: readonly HeldCall[]): Promise<Question> {
  for (const call of calls) checkCredential(call.scope, await call.attempt.plan?.());
  const reads: Reads = { replies: new Map(), limit: MAX_READS };
  const questions: Question[] = [];
  for (const call of calls) {
    const sighting = await (calls.length === 1
      ? sightTarget(call.scope, call.attempt, reads)
      : sightInBatch(call, reads));
    questions.push(await buildQuestion(call.scope, call.attempt, sighting));
  }
  return joinQuestions(scope, questions);
}
