import type { Question } from "../call/question.ts";
import type { Answer, CallOptions } from "../call/scope.ts";
import { createConsent } from "../consent/index.ts";
import { renderQuestion } from "../consent/render.ts";
import type { Service } from "../service/index.ts";
import { askPerson, canAsk, remark } from "./terminal.ts";

/** On the approval page if there is one, or else on the terminal. `call` is the caller, the tool and its arguments. */
export function chooseAsk({ runtime }: Service, call: unknown, signal: AbortSignal): CallOptions["ask"] {
  const consent = createConsent(runtime);

  async function askOnPage(question: Question): Promise<Answer> {
    remark(`${question.title}\nWaiting for an answer on the approval page. Ctrl-C gives up.`);
    const page = await consent.loadPage();
    // The page ends with this process, so the command waits for as long as its link is open.
    const answer = await page.ask(question, { call, until: Number.POSITIVE_INFINITY, signal });
    return answer === "yes" ? "yes" : "no";
  }

  if (runtime.settings.APPROVAL_VIA) return askOnPage;
  return canAsk() ? (question) => askPerson(renderQuestion(question), signal) : undefined;
}
