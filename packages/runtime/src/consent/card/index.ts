// Asks on an MCP Apps card. A card appears only once its call has ended, so its answer makes the call again.
import * as z from "zod";
import type { Question } from "../../call/question.ts";
import type { Answer, Caller, CallOptions, Runtime } from "../../call/scope.ts";
import { createSecret } from "../../host/seal.ts";
import { failed, isError, type Result, textResult, withNotes } from "../../present/result.ts";
import type { JsonObject } from "../../util/json.ts";
import { createRecords } from "../records.ts";
import { identifyCall, identifyQuestion } from "../state.ts";
import { renderDocument } from "../view/frame.ts";
import { renderQuestionHtml } from "../view/question.ts";
import { CARD_SCRIPT } from "./script.ts";

interface ToolCall {
  name: string;
  args: JsonObject;
}

/** A question that a card shows. */
interface Asked extends ToolCall {
  subject: string;
}

export interface CardReply {
  result: Result;
  /** For the card alone: a question to show, or how its answer ended. */
  card?: { secret: string; html: string } | { heading: string; summary: string };
}

export interface Cards {
  /** A call by the model. */
  call(call: ToolCall): Promise<CardReply>;
  /** A call by a card. */
  answer(given: JsonObject): Promise<CardReply>;
}

export type RunTool = (call: ToolCall, asking: Pick<CallOptions, "ask" | "isRetry">) => Promise<Result>;

const answerInput = z.object({ secret: z.string(), approve: z.boolean(), keep: z.boolean().optional() });

const PENDING =
  "[pending] This request has not been sent. The person has a card on which to approve or decline it, and only they can. Tell them so and end your turn; the outcome will reach you.";
const CLOSED = "This card was answered already or has expired, so this answer ran nothing.";
const EARLIER =
  "This is the outcome of the same call earlier, which the person answered on its card. It did not run again.";

export function renderCard(): Promise<string> {
  return renderDocument({ title: "Approve or decline", body: "", script: CARD_SCRIPT });
}

function describeOutcome(name: string, approve: boolean, result: Result): CardReply["card"] {
  if (!approve) return { heading: "Declined", summary: `I declined the ${name} call on its card.` };
  const approved = `I approved the ${name} call on its card`;
  if (result.outcome === "ok") return { heading: "Approved and done", summary: `${approved}, and it succeeded.` };
  const heading = isError(result) ? "Approved, but it ended in an error" : "Approved, but it did not run";
  return { heading, summary: `${approved}, but it ended with [${result.outcome}].` };
}

/** One caller's cards. */
export function openCards(runtime: Runtime, caller: Caller, runTool: RunTool): Cards {
  const secrets = createRecords<string>(runtime, "card-secret");
  const questions = createRecords<Asked>(runtime, "card-question");
  const outcomes = createRecords<Result>(runtime, "card-outcome");
  const identify = ({ name, args }: ToolCall): unknown => [caller.id, name, args];
  const nameQuestion = (secret: string): string => JSON.stringify([caller.id, secret]);

  /** A call that is repeated gets the same secret, so that its cards together run it once. */
  async function findOrOpen(asked: Asked): Promise<string> {
    const open = await secrets.get(asked.subject);
    if (open && (await questions.get(nameQuestion(open)))) return open;
    const secret = createSecret();
    await questions.put(nameQuestion(secret), asked);
    await secrets.put(asked.subject, secret);
    return secret;
  }

  /** Any question but the one that was answered gets a new card: a script's next, or one whose target has changed. */
  async function run(call: ToolCall, answered?: { subject: string; approve: boolean }): Promise<CardReply> {
    let unused = answered;
    let card: CardReply["card"];

    async function ask(question: Question): Promise<Answer> {
      const subject = await runtime.sealer.sign(identifyQuestion(identify(call), question));
      const isAnswered = unused?.subject === subject || unused?.approve === false;
      unused = undefined;
      if (isAnswered) return answered?.approve ? "yes" : "no";
      card = { secret: await findOrOpen({ ...call, subject }), html: renderQuestionHtml(question) };
      return "later";
    }

    const result = await runTool(call, { ask, isRetry: answered !== undefined });
    // Not an error, for which a host might show no card. A script's notes say what it has written so far.
    return card ? { result: withNotes(textResult("preview", PENDING), result.notes), card } : { result };
  }

  return {
    async call(call) {
      const earlier = await outcomes.take(identifyCall(identify(call))).catch(() => undefined);
      return earlier ? { result: withNotes(earlier, [{ kind: "advice", text: EARLIER }]) } : run(call);
    },
    async answer(given) {
      const { data } = answerInput.safeParse(given);
      const asked = data && (await questions.take(nameQuestion(data.secret)));
      if (!asked) return { result: failed({ reason: "declined", message: CLOSED }) };

      const { subject, ...call } = asked;
      const { result, card } = await run(call, { subject, approve: data.approve });
      if (card) return { result, card };
      // For a host that gives a card no way to the model. A store that fails now must not hide what has happened.
      if (data.keep) await outcomes.put(identifyCall(identify(call)), result).catch(() => {});
      return { result, card: describeOutcome(call.name, data.approve, result) };
    },
  };
}
