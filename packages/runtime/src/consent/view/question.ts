import { listDetails, type Question } from "../../call/question.ts";
import { MAX_QUESTION_BYTES, renderTitle } from "../render.ts";
import { escapeHtml } from "./frame.ts";

/** Decline comes first and neither button has the focus, so a stray key approves nothing. */
const CHOICES = `<form method="post" class="choices">
<button name="approve" value="false">Decline</button>
<button name="approve" value="true" class="primary">Approve</button>
</form>`;

/** The question with its two buttons, as both the page and the card show it. */
export function renderQuestionHtml(question: Question): string {
  const { lines, omitted } = listDetails({ ...question, warnings: [] }, MAX_QUESTION_BYTES);
  const warnings = question.warnings.map((text) => `<p class="warning"><b>Warning:</b> ${escapeHtml(text)}</p>`);
  return [
    `<h1 tabindex="-1">${escapeHtml(renderTitle(question, omitted))}</h1>`,
    ...warnings,
    `<pre tabindex="0" role="group" aria-label="The request">${escapeHtml(lines.join("\n"))}</pre>`,
    CHOICES,
  ].join("\n");
}
