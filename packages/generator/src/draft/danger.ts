import type { Danger, FieldPath } from "@opmint/runtime/contract";
import type { ListedOperation } from "../document/types.ts";
import type { Readers } from "../model/context.ts";
import { splitWords } from "../model/names.ts";
import { collectReplyFields } from "../model/secrets/fields.ts";
import type { FieldGraph } from "../model/secrets/graph.ts";
import type { Endpoint } from "../model/types.ts";
import { listProperties } from "../schema/inspect.ts";
import type { Property } from "../schema/types.ts";
import { distinct } from "../util/values.ts";
import { looksSecret } from "./secrets.ts";
import { matchAnyWord, toPhrase } from "./words.ts";

const SAFE_METHODS = ["GET", "HEAD", "OPTIONS", "QUERY", "TRACE", "PROPFIND", "SEARCH", "REPORT"];

const REMOVE_VERB = matchAnyWord(`
  delete remove destroy purge prune drop erase wipe truncate clear flush revoke kill terminate uninstall reset
  shutdown logout signout logoff (?:log|sign).(?:out|off)`);
const SIGN_IN_VERB = matchAnyWord("login signin authenticate impersonate elevate (?:log|sign).in");
const CREATE_VERB = matchAnyWord("create add new register generate regenerate rotate renew refresh issue mint");
const ACTION_VERB = matchAnyWord(`
  activate deactivate approve cancel create disable enable execute generate regenerate invite reboot refresh reload
  restart rotate run send start stop subscribe unsubscribe sync toggle trigger update`);
const READ_VERB = matchAnyWord(
  "get list find search read show fetch query check is has describe view count retrieve download preview resolve status",
);
const CREDENTIAL_NOUN = matchAnyWord(
  "tokens? passwords? passwd secrets? credentials? api.?keys? (?:access|auth|pre.?auth).?keys? oauth2?",
);

const SIGN_OUT_SEGMENT = /^(log|sign) ?(out|off)$/;
const SINGLE_SECRET_SEGMENT = /\b(?:token|secret|password|(?:api|access|private) ?key)$/;
const MINTED_FIELD = /^(?:(?:api|access|auth|client|refresh|webhook) )?(?:token|secret|key|password|jwt|value|sha1)$/;
const PASSWORD_FIELD = /^(new )?(password|passwd|pass)\d?$/;
const MAX_REVEAL_DEPTH = 2;

export interface DangerGuess {
  danger: Danger;
  reveal?: FieldPath[] | undefined;
}

/** What an operation's id and path say that it does. */
interface Intent {
  concernsCredentials: boolean;
  creates: boolean;
  mintsCredential: boolean;
  removes: boolean;
}

/** Errs toward the more guarded label, and never gives `routine`. */
export function guessDanger(operation: ListedOperation, endpoint: Endpoint, readers: Readers): DangerGuess {
  if (SAFE_METHODS.includes(operation.method)) return { danger: guessForSafeMethod(operation, endpoint, readers) };
  if (operation.method === "DELETE") return { danger: "destructive" };

  const intent = guessIntent(operation);
  const body = endpoint.request.body?.schema;
  const bodyProperties = body ? listProperties(body, readers.requests.named) : [];
  const reveal = findMintedSecrets(collectReplyFields(endpoint, readers), bodyProperties, intent);
  if (reveal.length > 0) return { danger: "credential", reveal };
  if (intent.removes) return { danger: "destructive" };

  const setsPassword = bodyProperties.some(({ name }) => PASSWORD_FIELD.test(toPhrase(name)));
  if (intent.concernsCredentials || setsPassword) return { danger: "credential" };
  return { danger: "write" };
}

/** Some APIs change things on a GET. The verb that starts the id or ends the path gives them away. */
function guessForSafeMethod(operation: ListedOperation, endpoint: Endpoint, readers: Readers): Danger {
  const { path, operationId = "" } = operation;
  const lastSegment = path.endsWith("}") ? "" : readLastFixedSegment(path);
  if (SINGLE_SECRET_SEGMENT.test(lastSegment)) {
    // A secret that the reply does not declare cannot be redacted, so the person is asked first.
    const declaresSecret = collectReplyFields(endpoint, readers).fields.some(looksSecret);
    if (!declaresSecret) return "credential";
  }
  if (SIGN_OUT_SEGMENT.test(lastSegment)) return "destructive";
  if (READ_VERB.test(toPhrase(operationId))) return "read";

  const [firstWord = ""] = splitWords(operationId);
  const verbs = [firstWord, lastSegment];
  if (verbs.some((verb) => REMOVE_VERB.test(verb))) return "destructive";
  if (verbs.some(isActionVerbAlone)) return "write";
  return "read";
}

/** `sync` is an action, but `sync history` is a thing to read. */
function isActionVerbAlone(phrase: string): boolean {
  return ACTION_VERB.exec(phrase)?.[0] === phrase;
}

function readLastFixedSegment(path: string): string {
  return toPhrase(path.split("/").findLast((segment) => segment && !segment.includes("{")));
}

function guessIntent({ method, path, operationId = "" }: ListedOperation): Intent {
  const id = toPhrase(operationId);
  const lastSegment = readLastFixedSegment(path);
  const words = `${id}, ${lastSegment}`;
  const concernsCredentials = CREDENTIAL_NOUN.test(words) || SIGN_IN_VERB.test(words);

  const idHasNoVerb = /^(post|$)/i.test(operationId);
  const postsToCollection = method === "POST" && idHasNoVerb && lastSegment.endsWith("s");
  const creates = CREATE_VERB.test(words) || postsToCollection;
  const isWritingPost = method === "POST" && !READ_VERB.test(id);

  // Resetting a password replaces it, and removes nothing.
  const removalWords = concernsCredentials ? words.replaceAll("reset", "") : words;
  return {
    concernsCredentials,
    creates,
    mintsCredential: concernsCredentials && (creates || isWritingPost),
    removes: REMOVE_VERB.test(removalWords) || lastSegment === "transfer",
  };
}

/** Finds the reply's secrets that the operation seems to create, which the caller must see once. */
function findMintedSecrets(reply: FieldGraph, bodyProperties: Property[], intent: Intent): FieldPath[] {
  const secrets = distinct(reply.fields.filter(looksSecret).map((field) => reply.findPath(field)));
  const minted = secrets.filter((keys) => isMinted(keys, bodyProperties, intent));
  // The shallowest come first. Deeper ones belong to other records that the reply embeds.
  return minted.filter((keys) => keys.length === minted[0]?.length);
}

function isMinted(keys: FieldPath, bodyProperties: Property[], intent: Intent): boolean {
  if (keys.length > MAX_REVEAL_DEPTH || keys.includes("*")) return false;
  const name = toPhrase(keys.at(-1));
  const isEchoed = bodyProperties.some((property) => property.required && toPhrase(property.name) === name);
  if (isEchoed) return false;
  if (intent.mintsCredential) return true;
  if (!MINTED_FIELD.test(name)) return false;
  if (keys.length === 1) return intent.creates;
  // A nested secret is new when its parent says so, as in `regenerate.token`.
  return CREATE_VERB.test(toPhrase(keys[0]));
}
