import { listDetails, type Question } from "../call/question.ts";

export const MAX_QUESTION_BYTES = 20_000;

/** The question as plain text. If any of it is cut, the first line says how much, where no client scrolls it away. */
export function renderQuestion(question: Question): string {
  const { lines, omitted } = listDetails(question, MAX_QUESTION_BYTES);
  if (omitted === 0) return [question.title, ...lines].join("\n");
  return [`${question.title} ${omitted} characters of the request are not shown.`, ...lines].join("\n");
}
