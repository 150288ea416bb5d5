// Turns a call into the question about it.
import type { Plan } from "../contract/extension.ts";
import { listPathFiles } from "../contract/path-file.ts";
import type { Attempt } from "./gate.ts";
import { createQuestion, type Question } from "./question.ts";
import type { Scope } from "./scope.ts";
import { fillAction, nameById, nameServer, type Sighting } from "./wording.ts";

/** An answer holds only for the files as they were when it was asked for. */
function listFileVersions({ uploads = [] }: Attempt, plan: Plan | undefined): string[] {
  return [...uploads, ...listPathFiles(plan?.input.body)].map((file) => file.requireStored().version);
}

/** It reads nothing: what is known of the target comes in `sighting`. */
export async function buildQuestion(scope: Scope, attempt: Attempt, sighting: Sighting = {}): Promise<Question> {
  const { warning, concern, selection } = attempt;
  const warnings: string[] = [];
  // The overlay's own text may be wrapped over several lines.
  for (const text of [sighting.warning, warning]) if (text) warnings.push(text.replace(/\s+/g, " "));
  if (concern) warnings.push(concern);

  // Building the request first makes the secrets in its path known to the redactor.
  const request = [...(selection?.lines ?? []), ...(sighting.lines ?? []), ...(await attempt.describe())];
  if (attempt.savesTo) request.push(`Reply saved to: ${JSON.stringify(scope.redactor.text(attempt.savesTo))}`);
  const plan = await attempt.plan?.();
  // A selection has many targets, and its plan is only that of the first.
  const name = sighting.name ?? (plan && !selection ? nameById(scope, plan) : undefined);
  const stated = selection?.action ?? (plan && fillAction(scope, plan));
  const unstated = name ? `Allow ${scope.name} for` : `Allow ${scope.name}`;
  const phrase = [stated ?? unstated, name].filter(Boolean).join(" ");
  return createQuestion({
    title: `${phrase} on ${nameServer(scope, plan)}?`,
    request,
    warnings,
    subject: { action: stated ?? scope.name, name },
    facts: [...(selection?.facts ?? sighting.facts ?? []), ...listFileVersions(attempt, plan)],
  });
}
