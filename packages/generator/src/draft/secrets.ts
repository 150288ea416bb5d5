import type { Field } from "../model/secrets/graph.ts";
import { deref, listLeaves } from "../schema/inspect.ts";
import { toAlternation, toPhrase } from "./words.ts";

const SECRET_WORD = toAlternation(`
  \\w*password \\w*passwd pass pwd pw passphrase passcode \\w*secret \\w*token \\w*apikey privatekey privkey secretkey
  authkey accesskey credential jwt bearer authorization cookie otp totp psk dsn mnemonic`);
const SECRET_KEY = `${toAlternation(`
  api private priv secret access signing encryption decryption license master auth client session shared app
  application account admin join unlock preshared webhook tls hmac recovery stream write`)} key`;
const SECRET_CODE = `${toAlternation("recovery backup authorization auth otp totp verification device")} code`;
const SECRET_PHRASE = toAlternation("connection.string code.verifier");
/** Words that may follow a secret's name, as in `password_hash`. */
const SUFFIX = toAlternation(
  "hash hashed value confirm confirmation repeat again plain plaintext text b64 base64 pem data string header \\d+",
);
const SECRET_NAME = new RegExp(
  `(?:^| )(?:${SECRET_WORD}|${SECRET_KEY}|${SECRET_CODE}|${SECRET_PHRASE})s?\\d*(?: ${SUFFIX})*$`,
);

/** A token that marks a place in a list or a request is no secret. */
const UNSPACED_POSITION = toAlternation(`
  page paging pagination next prev previous cursor continuation continue sync resume start end after before marker
  scroll offset idempotency stop separator`);
/** These count only as whole words: `unlockToken` and `exchangeToken` are secrets. */
const POSITION = toAlternation(`
  lock delta (?<!(?:password|email).)change version revision etag concurrency consistency skip forward backward
  checkpoint watermark dedup deduplication`);
const DESCRIBED_AS_POSITION = /\b(?:idempoten|paginat|optimistic|(?:next|previous) (?:page|set) of|next page)/i;
const MAX_DESCRIPTION = 400;
/** Nor is a flag or a count that a sloppy document types as a string. */
const FLAG_OR_COUNT = toAlternation("is has can use require requires allow max min num total");
const HARMLESS_NAME = new RegExp(`(?:^| )${POSITION} ?tokens?$|${UNSPACED_POSITION} ?tokens?$|^${FLAG_OR_COUNT} `);

/** In a schema that is named for a secret, such as `AccessToken`, a field named `value` is that secret. */
const SECRET_SCHEMA_NAME =
  /(?:^| )(?:token|secret|(?:api|auth|access) ?key|credential)(?: (?:response|result|view|created|dto|option|request))*$/;
const VALUE_FIELD_NAME = /^(?:key|value|data|sha1|raw|plaintext)$/;

// Operations share most of their fields, so each field is judged once.
const cache = new WeakMap<Field, boolean>();

/**
 * Whether the field's name or format suggests a secret, and its type could hold one. Such a field stops `gen` until
 * the overlay lists it, so a new kind of secret belongs in `inferSecrets`, where it cannot stop an older overlay.
 */
export function looksSecret(field: Field): boolean {
  const cached = cache.get(field);
  if (cached !== undefined) return cached;
  const isSuspect = hasPasswordFormat(field) || (hasSecretName(field) && canHoldSecret(field));
  cache.set(field, isSuspect);
  return isSuspect;
}

function hasPasswordFormat({ schema, named }: Field): boolean {
  return listLeaves(schema, named).some((leaf) => leaf.kind === "string" && leaf.format === "password");
}

export function readDescription({ schema, named }: Field): string {
  return (schema.description ?? deref(schema, named).description ?? "").slice(0, MAX_DESCRIPTION).trim();
}

export function isHarmlessName(phrase: string): boolean {
  return HARMLESS_NAME.test(phrase);
}

export function hasSecretName(field: Field): boolean {
  const { key, property } = field;
  const name = toPhrase(key);
  if (VALUE_FIELD_NAME.test(name)) {
    // A property's id is `Schema.property`.
    const schemaName = property?.ids[0]?.slice(0, -key.length);
    if (SECRET_SCHEMA_NAME.test(toPhrase(schemaName))) return true;
  }
  if (!SECRET_NAME.test(name) || isHarmlessName(name)) return false;
  const isPosition = name.endsWith("token") && DESCRIBED_AS_POSITION.test(readDescription(field));
  return !isPosition;
}

/** A secret is text that is no date, a value of unknown type, or a map of text or unknown values. */
export function canHoldSecret({ schema, named }: Field): boolean {
  return listLeaves(schema, named).some((leaf) => {
    if (leaf.kind === "string") return !leaf.format?.startsWith("date");
    if (leaf.kind === "object" && leaf.map && leaf.additional) {
      return listLeaves(leaf.additional, named).some(({ kind }) => kind === "any" || kind === "string");
    }
    return leaf.kind === "any";
  });
}
