import { listDrafts } from "../review/index.ts";
import type { Problem, Problems } from "../util/problems.ts";
import { count } from "./attempt.ts";
import type { Inputs } from "./plan.ts";

const DRAFTS_NAMED = 10;

/** Names the drafts that nobody has reviewed: in a warning, or in the problem that it gives if review is required. */
export function reportUnreviewed(inputs: Inputs, isRequired: boolean, problems: Problems): Problem[] {
  const drafts = listDrafts(inputs, inputs.document);
  if (drafts.length === 0) return [];
  const subjects = drafts.map(({ subject }) => subject);
  const heading = count(drafts.length, "unreviewed draft");
  if (!isRequired) {
    for (const subject of subjects) problems.warn(`${heading}, which \`opmint review\` lists`, subject);
    return [];
  }

  let message = `${heading}: ${subjects.slice(0, DRAFTS_NAMED).join(", ")}`;
  if (subjects.length > DRAFTS_NAMED) message += ` and ${subjects.length - DRAFTS_NAMED} more`;
  return [{ file: inputs.file, line: drafts[0]?.line, message, fix: "Run `opmint review`." }];
}
