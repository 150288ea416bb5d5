import { listDetails, type Question } from "../call/question.ts";

export const MAX_QUESTION_BYTES = 20_000;

/** If any of the question is cut, its first line says how much, where no client scrolls it away. */
export function renderTitle({ title }: Question, omitted: number): string {
  return omitted === 0 ? title : `${title} ${omitted} characters of the request are not shown.`;
}

/** The question as plain text: its title, its warnings and the request. */
export function renderQuestion(question: Question): string {
  const { lines, omitted } = listDetails(question, MAX_QUESTION_BYTES);
  const warnings = lines.splice(lines.length - question.warnings.length);
  return [renderTitle(question, omitted), ...warnings, ...lines].join("\n");
}
