import { splitWords } from "../model/names.ts";
import type { Field } from "../model/secrets/graph.ts";
import { listLeaves } from "../schema/inspect.ts";
import type { Schema } from "../schema/types.ts";

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;

const SECRET = anyOf(`
  \\w*password \\w*passwd pass pwd pw passphrase passcode \\w*secret \\w*token \\w*apikey privatekey privkey secretkey
  authkey accesskey credential jwt bearer authorization cookie otp totp psk dsn mnemonic`);
const KEY = `${anyOf(`
  api private priv secret access signing encryption decryption license master auth client session shared app
  application account admin join unlock preshared webhook tls hmac recovery stream write`)} key`;
const CODE = `${anyOf("recovery backup authorization auth otp totp verification device")} code`;
const OTHER = anyOf("connection.string code.verifier");
const FORM = anyOf(
  "hash hashed value confirm confirmation repeat again plain plaintext text b64 base64 pem data string header \\d+",
);
const SECRET_NAME = new RegExp(`(?:^| )(?:${SECRET}|${KEY}|${CODE}|${OTHER})s?\\d*(?: ${FORM})*$`);

/** Tokens that mark a place in a list or a request, and flags or counts that a sloppy document types as strings. */
const POSITION = anyOf(`
  page paging pagination next prev previous cursor continuation continue sync resume start end after before marker
  scroll offset idempotency stop separator`);
const HARMLESS_NAME = new RegExp(
  `${POSITION} ?tokens?$|^${anyOf("is has can use require requires allow max min num total")} `,
);

const HOLDER =
  /(?:^| )(?:token|secret|(?:api|auth|access) ?key|credential)(?: (?:response|result|view|created|dto|option|request))*$/;
const HELD = /^(?:key|value|data|sha1|raw|plaintext)$/;

const verdicts = new WeakMap<Field, boolean>();

function judge({ key, property, schema, named }: Field): boolean {
  const name = splitWords(key).join(" ");
  const isOwnValue =
    HELD.test(name) && HOLDER.test(splitWords(property?.ids[0]?.slice(0, -key.length) ?? "").join(" "));
  const isNamedSo = isOwnValue || (SECRET_NAME.test(name) && !HARMLESS_NAME.test(name));
  const holdsSecret = (leaf: Schema): boolean => {
    if (leaf.kind === "string") return leaf.format === "password" || (isNamedSo && !/^date/.test(leaf.format ?? ""));
    const values = leaf.kind === "object" && leaf.map && leaf.additional ? listLeaves(leaf.additional, named) : [leaf];
    return isNamedSo && values.some(({ kind }) => kind === "any" || kind === "string");
  };
  return listLeaves(schema, named).some(holdsSecret);
}

/** Whether the field's name or format suggests a secret, and its type could hold one. */
export function looksSecret(field: Field): boolean {
  const verdict = verdicts.get(field) ?? judge(field);
  verdicts.set(field, verdict);
  return verdict;
}
