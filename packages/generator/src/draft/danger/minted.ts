import type { FieldPath } from "@opmint/runtime/contract";
import { distinct } from "../../util/values.ts";
import { matchAnyWord, toPhrase } from "../words.ts";
import type { Facts } from "./facts.ts";
import { findCredentialWord } from "./subjects.ts";

const CREATE_VERB = matchAnyWord("create add new register generate regenerate rotate renew refresh issue mint");
const SIGN_IN_WORD = matchAnyWord("login signin authenticate impersonate elevate assume oauth2?");
const MINTED_FIELD = /^(?:(?:api|access|auth|client|refresh|webhook) )?(?:token|secret|key|password|jwt|value|sha1)$/;
const MAX_REVEAL_DEPTH = 2;

interface Intent {
  creates: boolean;
  mintsCredential: boolean;
}

/** Finds the reply's secrets that the operation seems to create, which the caller must see once. */
export function findMintedSecrets(facts: Facts): FieldPath[] {
  const intent = guessIntent(facts);
  const secrets = distinct(facts.replySecrets.map((field) => facts.reply.findPath(field)));
  const minted = secrets.filter((keys) => isMinted(keys, facts, intent));
  // The shallowest come first. Deeper ones belong to other records that the reply embeds.
  return minted.filter((keys) => keys.length === minted[0]?.length);
}

function guessIntent(facts: Facts): Intent {
  const { operation, name, segments, signs, endsInVariable } = facts;
  const lastSegment = segments.at(-1) ?? "";
  const words = `${name}, ${lastSegment}`;
  const isPost = operation.method === "POST";
  const postsToCollection = isPost && signs.length === 0 && !endsInVariable && lastSegment.endsWith("s");
  const saysCreate = signs.some(({ word }) => CREATE_VERB.test(word));
  const creates = saysCreate || postsToCollection;

  // Reading, changing or deleting a credential gives back one that already exists.
  const actsOnExisting = signs.some(
    ({ effect, word, source }) =>
      source !== "summary" &&
      source !== "description" &&
      (effect === "read" || /^(?:update|edit|delete|revoke)$/.test(word)),
  );
  const concernsCredential = findCredentialWord(facts) !== undefined || SIGN_IN_WORD.test(words);
  return { creates, mintsCredential: concernsCredential && (creates || (isPost && !actsOnExisting)) };
}

function isMinted(keys: FieldPath, { body }: Facts, intent: Intent): boolean {
  if (keys.length > MAX_REVEAL_DEPTH || keys.includes("*")) return false;
  const name = toPhrase(keys.at(-1));
  const isEchoed = body.some((property) => property.required && toPhrase(property.name) === name);
  if (isEchoed) return false;
  if (intent.mintsCredential) return true;
  if (!MINTED_FIELD.test(name)) return false;
  if (keys.length === 1) return intent.creates;
  // A nested secret is new when its parent says so, as in `regenerate.token`.
  return CREATE_VERB.test(toPhrase(keys[0]));
}
