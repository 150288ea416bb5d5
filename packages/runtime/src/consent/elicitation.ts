import {
  createRequestStateCodec,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { Answer } from "../call/scope.ts";
import { Failure } from "../contract/failure.ts";
import type { Store } from "../host/store.ts";
import { isObject, toJson } from "../util/json.ts";
import { valueAt } from "../util/paths.ts";

const TTL_SECONDS = 600;

type State = { nonce: string; digest: string };

/** One round of one call: either it carries the answer, or it leaves a question to return. */
export interface Round {
  ask(question: string): Promise<Answer>;
  question?: InputRequiredResult;
}

/** `subject` is the caller, the tool and its arguments. */
export type Consent = (context: ServerContext, subject: unknown) => Round;

/** Whether a client with these capabilities can put a question to its person. */
export function elicitsForms(capabilities: unknown): boolean {
  const elicitation = valueAt(capabilities, ["elicitation"]);
  // An empty capability means forms; one that names only `url` does not.
  return isObject(elicitation) && ("form" in elicitation || !("url" in elicitation));
}

/** A client may reorder keys between rounds. */
function sorted(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(sorted);
  return isObject(value)
    ? {
        entries: Object.keys(value)
          .sort()
          .map((key) => [key, sorted(value[key])]),
      }
    : value;
}

/** Keyed, because the client can read the state and the arguments may hold a password. */
function digestOf(key: Uint8Array | string, subject: unknown): string {
  return process
    .getBuiltinModule("node:crypto")
    .createHmac("sha256", key)
    .update(toJson(sorted(subject)))
    .digest("base64url");
}

const unusable = (why: string): Failure => new Failure("declined", `Nothing was sent. ${why}`);

function failClosed(): never {
  throw unusable("The store of consents cannot be reached, so none can be accepted. Try again later.");
}

/** Consent is signed, expires, is bound to its subject and works once. Replicas must share `sharedKey` and the store. */
export function createConsent(store: Store, sharedKey?: string): Consent {
  let key: Uint8Array | string | undefined = sharedKey;
  return (context, subject) => {
    const round: Round = {
      async ask(message) {
        key ??= crypto.getRandomValues(new Uint8Array(32));
        const codec = createRequestStateCodec<State>({ key, ttlSeconds: TTL_SECONDS });
        const digest = digestOf(key, subject);
        const sealed = context.mcpReq.requestState();
        if (typeof sealed !== "string") {
          const nonce = crypto.randomUUID();
          await store.issueNonce(nonce, TTL_SECONDS * 1000).catch(failClosed);
          const consent = inputRequired.elicit({ message, requestedSchema: { type: "object", properties: {} } });
          round.question = inputRequired({
            inputRequests: { consent },
            requestState: await codec.mint({ nonce, digest }),
          });
          return "later";
        }

        const state = await codec.verify(sealed, context).catch(() => undefined);
        if (state?.digest !== digest)
          throw unusable("The consent has expired or was given for another call. Call again to ask anew.");
        // Spent before the answer is read, so that a refusal cannot be replayed as an agreement.
        if (!(await store.redeemNonce(state.nonce).catch(failClosed))) {
          throw unusable("This consent was already used, or the server has restarted. Call again to ask anew.");
        }
        const answer = inputResponse(context.mcpReq.inputResponses, "consent");
        const isAccepted = answer.kind === "elicit" && answer.action === "accept";
        return isAccepted && !Object.values(answer.content ?? {}).includes(false) ? "yes" : "no";
      },
    };
    return round;
  };
}
