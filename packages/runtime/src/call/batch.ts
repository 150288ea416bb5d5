// One question for many calls.
import { type Attempt, buildQuestion } from "./gate.ts";
import { createQuestion, type Question } from "./question.ts";
import type { Scope } from "./scope.ts";
import { listSample, nameServer } from "./wording.ts";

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

/** The parts that all requests share stand once. What is left of each request makes one numbered line. */
export function joinRequests(requests: readonly (readonly string[])[]): string[] {
  const [first = [], ...others] = requests;
  const shared = first.filter((line) => others.every((request) => request.includes(line)));
  const lines = [...shared];
  for (const [index, request] of requests.entries()) {
    const rest = request.filter((line) => !shared.includes(line));
    if (rest.length > 0) lines.push(`${index + 1}. ${rest.join(" | ")}`);
  }
  return lines;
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

/** The question for these calls. However many they are, it makes only a few reads to name their targets. */
export async function buildBatchQuestion(scope: Scope, calls: readonly HeldCall[]): Promise<Question> {
  const questions: Question[] = [];
  for (const call of calls) questions.push(await buildQuestion(call.scope, call.attempt));
  return joinQuestions(scope, questions);
}
