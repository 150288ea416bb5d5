import { createRequestStateCodec, type ServerContext } from "@modelcontextprotocol/server";
import type { Question } from "../call/question.ts";
import { Failure } from "../contract/failure.ts";
import { createSecret } from "../host/seal.ts";
import type { Store } from "../host/store.ts";
import { createKeyedHash } from "../util/hash.ts";
import { isObject, toJson } from "../util/json.ts";

const TTL_SECONDS = 600;
export const QUESTION_TTL_MS = TTL_SECONDS * 1000;

type State = { nonce: string; digest: string };

/** An open question travels with the client as a state that is signed, expires, is bound to its call and works once. */
export interface StateKeeper {
  /** Identifies a question about one call. `call` is the caller, the tool and its arguments. */
  sign(call: unknown, question: Question): Promise<string>;
  /** Opens a question, and gives its sealed state. */
  open(digest: string): Promise<string>;
  /** The nonce in a state that is genuine, current and for this digest. */
  verify(sealed: string, digest: string, context: ServerContext): Promise<string | undefined>;
  /** Closes a question. `false` means that it was not open. */
  spend(nonce: string): Promise<boolean>;
}

/** A client may reorder keys between rounds. */
function sortKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(sortKeys);
  if (!isObject(value)) return value;
  const keys = Object.keys(value).sort();
  return { entries: keys.map((key) => [key, sortKeys(value[key])]) };
}

/** `call` is the caller, the tool and its arguments. */
export function identifyCall(call: unknown): string {
  return toJson(sortKeys(call));
}

/** The arguments stand for the request's lines, to which hand-written code may add a fresh time or id each round. */
export function identifyQuestion(call: unknown, { title, warnings, facts = [] }: Question): string {
  return identifyCall([call, title, warnings, facts]);
}

export function refuse(reason: string): never {
  throw new Failure("declined", `Nothing was sent. ${reason}`);
}

export function failClosed(): never {
  refuse("The store of consents cannot be reached, so none can be accepted. Try again later.");
}

/** Replicas must share the key and the store. */
export function createStateKeeper(store: Store, sharedKey?: string): StateKeeper {
  const key = sharedKey ?? createSecret();
  const codec = createRequestStateCodec<State>({ key, ttlSeconds: TTL_SECONDS });
  return {
    async sign(call, question) {
      // Keyed, because the client can read the state and the arguments may hold a password.
      const hash = await createKeyedHash(key);
      return hash(identifyQuestion(call, question));
    },
    async open(digest) {
      const nonce = crypto.randomUUID();
      await store.issueNonce(nonce, QUESTION_TTL_MS).catch(failClosed);
      return codec.mint({ nonce, digest });
    },
    async verify(sealed, digest, context) {
      const state = await codec.verify(sealed, context).catch(() => undefined);
      return state?.digest === digest ? state.nonce : undefined;
    },
    spend: (nonce) => store.redeemNonce(nonce).catch(failClosed),
  };
}
