import {
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { Question } from "../call/question.ts";
import type { Answer } from "../call/scope.ts";
import type { Store } from "../host/store.ts";
import { isObject } from "../util/json.ts";
import { valueAt } from "../util/paths.ts";
import { renderQuestion } from "./render.ts";
import { createStateKeeper, refuse, type StateKeeper } from "./state.ts";

/** One round of one call: either it carries the answer, or it leaves a question to return. */
export interface Round {
  ask(question: Question): Promise<Answer>;
  isRetry: boolean;
  question?: InputRequiredResult;
}

/** `call` is the caller, the tool and its arguments. */
export type StartRound = (context: ServerContext, call: unknown) => Round;

/** Whether a client with these capabilities can put a question to its person. */
export function elicitsForms(capabilities: unknown): boolean {
  const elicitation = valueAt(capabilities, ["elicitation"]);
  // An empty capability means forms; one that names only `url` does not.
  return isObject(elicitation) && ("form" in elicitation || !("url" in elicitation));
}

/** The form has a required field because some clients accept an empty one without showing it. */
function buildForm(question: Question, requestState: string): InputRequiredResult {
  const consent = inputRequired.elicit({
    message: renderQuestion(question),
    requestedSchema: {
      type: "object",
      properties: { approve: { type: "boolean", title: "Approve", description: "Send this request.", default: false } },
      required: ["approve"],
    },
  });
  return inputRequired({ inputRequests: { consent }, requestState });
}

function readAnswer({ action, content }: { action: string; content?: Record<string, unknown> }): Answer {
  if (action !== "accept") return "no";
  const approve = content?.approve;
  if (typeof approve !== "boolean") {
    refuse("The client accepted the form without setting approve, so the person may not have seen it.");
  }
  return approve ? "yes" : "no";
}

function startRound(states: StateKeeper, context: ServerContext, call: unknown): Round {
  const round: Round = { ask, isRetry: typeof context.mcpReq.requestState() === "string" };
  let isSpent = false;

  function leave(question: Question, state: string): Answer {
    round.question = buildForm(question, state);
    return "later";
  }

  async function ask(question: Question): Promise<Answer> {
    const digest = await states.sign(call, question);
    const sealed = context.mcpReq.requestState();
    // A script may ask again after its answer.
    if (typeof sealed !== "string" || isSpent) return leave(question, await states.open(digest));

    const nonce = await states.verify(sealed, digest, context);
    const response = inputResponse(context.mcpReq.inputResponses, "consent");
    // A retry with no answer is no refusal. It keeps its state while that holds, so one call has one open question.
    if (response.kind !== "elicit") return leave(question, nonce ? sealed : await states.open(digest));

    if (!nonce) {
      refuse("The consent has expired, was given for another call, or its target has changed. Call again to ask anew.");
    }
    // Spent whatever the answer is, so that a refusal cannot be replayed as an agreement.
    const wasOpen = await states.spend(nonce);
    if (!wasOpen) refuse("This consent was already used, or the server has restarted. Call again to ask anew.");
    isSpent = true;
    return readAnswer(response);
  }

  return round;
}

/** Asks through the client's own form. Replicas must share `sharedKey` and the store. */
export function createForms(store: Store, sharedKey?: string): StartRound {
  let states: StateKeeper | undefined;
  return (context, call) => {
    // Workers give no random values until a request has come.
    states ??= createStateKeeper(store, sharedKey);
    return startRound(states, context, call);
  };
}
