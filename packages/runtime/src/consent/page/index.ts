// Asks on a web page, whose link goes to the person and never to the client.
import type { Question } from "../../call/question.ts";
import type { Answer, Runtime } from "../../call/scope.ts";
import { APPROVAL_PREFIX } from "../../call/secrets/approval-link.ts";
import { sleep } from "../../call/transport/sleep.ts";
import { createSecret } from "../../host/seal.ts";
import { getVariableName } from "../../settings/variables.ts";
import { valueAt } from "../../util/paths.ts";
import { failClosed, identifyQuestion, refuse } from "../state.ts";
import { renderQuestionHtml } from "../view/question.ts";
import { buildLocalUrl } from "./address.ts";
import { deliverLink } from "./deliver.ts";
import { openPageRecords } from "./records.ts";
import { servePage } from "./serve.ts";

export interface Wait {
  /** The caller, the tool and its arguments. */
  call: unknown;
  /** On the clock of `Date.now()`. */
  until: number;
  signal?: AbortSignal | undefined;
}

export interface Page {
  /** Sends a link unless this question has an open one, and waits. `later` means that no answer came in time. */
  ask(question: Question, wait: Wait): Promise<Answer>;
}

export interface PageOptions {
  /** The address of an HTTP endpoint that serves the page. Without one, the page listens by itself. */
  findEndpointUrl?: (() => string | undefined) | undefined;
  /** Ends every wait. */
  stopping?: AbortSignal;
}

/** The answer may come to another replica, so the store is all that can tell. */
const POLL_MS = 200;
const LOCK_MS = 5000;

async function listen(runtime: Runtime): Promise<string> {
  const { APPROVAL_HOST, APPROVAL_PORT, APPROVAL_URL } = runtime.settings;
  try {
    const { listenAside } = await import("../../host/node/side-server.ts");
    const port = await listenAside((request) => servePage(runtime, request), APPROVAL_HOST, APPROVAL_PORT);
    return APPROVAL_URL ?? buildLocalUrl(APPROVAL_HOST, port);
  } catch (error) {
    const names = ["APPROVAL_HOST", "APPROVAL_PORT"].map((name) => getVariableName(runtime.api, name)).join(" and ");
    const cause = valueAt(error, ["code"]) ?? "not on this platform";
    refuse(`Nobody could be asked: the approval page cannot listen (${cause}). The operator should check ${names}.`);
  }
}

export function createPage(runtime: Runtime, { findEndpointUrl, stopping }: PageOptions = {}): Page {
  const { api, store, sealer, log } = runtime;
  const { tokens, questions, answers } = openPageRecords(runtime);
  let ownUrl: Promise<string> | undefined;

  function listenOnce(): Promise<string> {
    ownUrl ??= listen(runtime).catch((error) => {
      // The port may be free by the next call.
      ownUrl = undefined;
      throw error;
    });
    return ownUrl;
  }

  /** Under a lock, so that identical calls at one moment share one link. */
  async function findOrOpen(subject: string, question: Question): Promise<{ token: string; isNew: boolean }> {
    const lock = `page:${await sealer.sign(subject)}`;
    const owner = crypto.randomUUID();
    while (!(await store.tryLock(lock, owner, LOCK_MS).catch(failClosed))) await sleep(POLL_MS);
    try {
      const open = await tokens.get(subject);
      if (open) return { token: open, isNew: false };
      const token = APPROVAL_PREFIX + createSecret();
      await questions.put(token, { subject, html: renderQuestionHtml(question) });
      await tokens.put(subject, token);
      return { token, isNew: true };
    } finally {
      await store.unlock(lock, owner);
    }
  }

  async function waitForAnswer(subject: string, token: string, { until, signal }: Wait): Promise<Answer> {
    // A call that was cancelled leaves the answer to the next one.
    while (!signal?.aborted && !stopping?.aborted) {
      const answer = await answers.take(token);
      if (answer) {
        await tokens.take(subject);
        return answer;
      }
      if ((await tokens.get(subject)) !== token) {
        refuse("The question expired unanswered, or an identical call has settled it. Call again to ask anew.");
      }
      if (Date.now() >= until) break;
      await sleep(POLL_MS);
    }
    return "later";
  }

  return {
    async ask(question, wait) {
      const endpointUrl = findEndpointUrl?.();
      const base = endpointUrl ?? (await listenOnce());
      // Replicas share a link. One to another process's own listener may have died with it.
      const subject = await sealer.sign(identifyQuestion([wait.call, endpointUrl ? "endpoint" : base], question));
      const { token, isNew } = await findOrOpen(subject, question);
      const problem = isNew && (await deliverLink(runtime, question, `${base}/${token}`));
      if (!problem) return waitForAnswer(subject, token, wait);

      // The link may have arrived all the same.
      await Promise.all([questions.take(token), tokens.take(subject)]);
      log("warn", "approval-undelivered", { problem });
      const advice = `The operator should check ${getVariableName(api, "APPROVAL_VIA")}.`;
      refuse(`The approval link could not be delivered: ${problem}. ${advice}`);
    },
  };
}
