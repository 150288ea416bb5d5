import type { ListedOperation } from "../document/types.ts";
import type { Readers } from "../model/context.ts";
import type { Inference } from "../model/guesser.ts";
import type { Field, FieldGraph } from "../model/secrets/graph.ts";
import { listAlternatives } from "../schema/inspect.ts";
import { canHoldSecret, hasSecretName, isHarmlessName, looksSecret, readDescription } from "./secrets.ts";
import { toAlternation, toPhrase } from "./words.ts";

/** A name that says nothing, so that what holds it decides. */
const PLAIN_NAME =
  /^(?:key\d?|keys(?: base64)?|value|data|string data|raw|plaintext|private|seed|primary|secondary|(?:primary|secondary|raw|full|plain) key|key (?:value|string|data|material))$/;
const PLAIN_WORD = /key|value|data|raw|plain|private|seed|primary|secondary/i;
const HOLDER = `${toAlternation(`
  tokens? secrets? credentials? passwords? key.?pairs? key.?store certificates? certs? ssl tls totp cookies?
  (?:api|auth|access|account|private|secret|signing|ssh|license|app|application|client|admin|master).?keys?`)}`;
const WRAPPER = toAlternation(
  "response result results view created dto option request representation model resource info details? item entry bundle payload out read v\\d+",
);
const HOLDER_NAME = new RegExp(`(?:^| )${HOLDER}(?: ${WRAPPER})*$`);
const CONTENT_SEGMENT = /^(?:data|values?|raw|versions|latest|current)$/i;
const KEYS_SEGMENT = /^(?:(?:list|regenerate|rotate) )?keys?$/;
const DESCRIBED_AS_SECRET = new RegExp(
  [
    `^(?:(?:the|an?|your) )?(?:[\\w-]+ ){0,2}(?:secret|password|passphrase|credential|(?:api|access|private|secret|auth|authentication|license|encryption|decryption|signing|shared) key|(?:access|bearer|auth|api) token|auth(?:orization)? header)s?(?: (?:data|value|string|itself))?(?:[.,]|$| (?:to|for|used|that|which|of|if|in)\\b)`,
    "\\b(?:be kept|is) (?:secret|confidential)\\b|\\btreat(?:ed)? (?:\\w+ ){0,2}(?:as|like) a (?:secret|password)",
    "\\bkeep (?:this|it) (?:\\w+ )?(?:secret|safe|private|confidential)",
    "\\b(?:shown|returned|displayed|visible) (?:only once|once only)|\\bonly (?:shown|returned|displayed) once",
  ].join("|"),
  "i",
);
/** A field that only points to a secret. */
const DESCRIBED_AS_REFERENCE =
  /\b(?:name|id|identifier|path|reference|arn|type|kind|public|select|selects|whether|number)\b/i;
const REFERENCE_NAME =
  /(?:^| )(?:ids?|uid|uuid|names?|path|file|url|uri|ref|arn|type|kind|mode|method|prefix|hint|label|description|title|message|status|source|at|version|format|public|policy|flow|stage|field|scopes?)(?: key)?$/;
/** Names that are secret by themselves in nearly every API, though no single word in them is. */
const COMPOUND_NAME = new RegExp(
  `(?:^| )${toAlternation(`
    auth(?:entication|orization)?.(?:header|key|info|data|string) key.material kube.?config keytab kek pkcs.?12 pfx
    ${toAlternation(`unseal root subscription integration routing service.account consumer deploy enrollment activation
      registration agent ingest(?:ion)? server secondary signer sas ssl validation sdk instrumentation security`)}.key
    ${toAlternation("pin access secret exchange activation invite invitation security pairing")}.code
    (?:connection|database|db).(?:uri|url) (?:sas|webhook|recovery|magic|reset).(?:link|uri) (?:sas|signed|webhook).url ^auth
    (?:totp|otp|otpauth).(?:url|uri|seed) secret.(?:id|binary) (?:password.)?salt pin cvv cvc community.string
    (?:seed|recovery).phrase (?:credentials?|key|key.?store|secret|service.account).(?:json|encoded|blob)
    (?:secret|password|token).(?:to|for).\\w+.*`)}$`,
);
const DESCRIBED_AS_ACCESS_KEY =
  /\b(?:used?|needed|required) (?:\w+ ){0,5}(?:authenticat|authoriz|sign(?:ing)?\b|encrypt|decrypt|join|connect|register|agent\b|access\b)/i;
const MAX_PATH_DEPTH = 2;

// Operations share most of their fields, so each field is judged once.
const cache = new WeakMap<Field, Inference | undefined>();

/** Finds the secrets whose names do not say so, by their description, schema, parent or the operation's path. */
export function inferSecrets(
  graph: FieldGraph,
  operation: ListedOperation | undefined,
  { replies }: Pick<Readers, "replies">,
): Map<Field, Inference> {
  const segment = findHolderSegment(operation?.path ?? "");
  const names = new Set(graph.fields.map(({ key }) => key));
  const found = new Map<Field, Inference>();
  for (const field of graph.fields) {
    if (!cache.has(field)) cache.set(field, inferFromField(field));
    let inference = cache.get(field);
    if (!inference && isPlain(field)) {
      const isReply = field.named === replies.named;
      const isParameter = !isReply && operation?.parameters.some(({ name }) => name === field.key);
      if (!isParameter) inference = inferFromPlace(graph.findPath(field), segment);
    }
    inference ??= inferFromNeighbours(field, names);
    if (inference) found.set(field, inference);
  }
  return found;
}

function isPlain(field: Field): boolean {
  // This runs for each field of each operation, and most names can be ruled out without splitting them.
  if (!PLAIN_WORD.test(field.key) || !PLAIN_NAME.test(toPhrase(field.key))) return false;
  return !looksSecret(field) && canHoldSecret(field) && !isReference(field);
}

function isReference(field: Field): boolean {
  return DESCRIBED_AS_REFERENCE.test(readDescription(field).split(/[.\n]/)[0] ?? "");
}

function inferFromField(field: Field): Inference | undefined {
  const name = toPhrase(field.key);
  if (looksSecret(field) || isHarmlessName(name)) return undefined;
  if (!canHoldSecret(field)) return inferFromShape(field, name);
  if (COMPOUND_NAME.test(name) && !isReference(field)) return { reason: "its name suggests a secret" };
  if (REFERENCE_NAME.test(name) || isReference(field)) return undefined;

  const description = readDescription(field);
  const isAccessKey = /\bkey$/.test(name) && DESCRIBED_AS_ACCESS_KEY.test(description);
  if (isAccessKey || DESCRIBED_AS_SECRET.test(description)) return { reason: "its description suggests a secret" };

  // A property's id is `Schema.property`.
  const schemaName = toPhrase(field.property?.ids[0]?.slice(0, -field.key.length));
  const isHeld = PLAIN_NAME.test(name) && HOLDER_NAME.test(schemaName) && !isHarmlessName(schemaName);
  return isHeld ? { reason: "its schema is named for a secret" } : undefined;
}

/** A secret need not be one string: it may be a list of bytes, or an object with a token for each role. */
function inferFromShape(field: Field, name: string): Inference | undefined {
  if (!hasSecretName(field)) return undefined;
  const forms = listAlternatives(field.schema, field.named);
  const isBytes = forms.some((form) => form.kind === "array" && form.items.kind === "integer");
  if (isBytes && !name.endsWith("s")) return { reason: "its name suggests a secret" };

  const properties = forms.flatMap((form) => (form.kind === "object" ? form.properties : []));
  const children = properties.map(
    (property): Field => ({ ...field, key: property.name, property, schema: property.schema }),
  );
  const isUnnamedSecret = (child: Field): boolean =>
    canHoldSecret(child) && !looksSecret(child) && !REFERENCE_NAME.test(toPhrase(child.key));
  const isCollection = /(?:token|secret|password|key)s$/.test(name) && children.length > 0;
  return isCollection && children.every(isUnnamedSecret) ? { reason: "it seems to hold only secrets" } : undefined;
}

/** A primary key is a table's, unless there is a secondary one to rotate it with. */
function inferFromNeighbours(field: Field, names: ReadonlySet<string>): Inference | undefined {
  if (!/^primary_?key$/i.test(field.key) || !canHoldSecret(field)) return undefined;
  const hasSecondary = [...names].some((name) => toPhrase(name) === "secondary key");
  return hasSecondary ? { reason: "it is one of a pair of keys" } : undefined;
}

function inferFromPlace(keys: readonly string[], segment: string | undefined): Inference | undefined {
  const parent = toPhrase(keys.at(-2));
  const isOneOfKeys = parent === "keys" && /^(?:primary|secondary)$/i.test(keys.at(-1) ?? "");
  if (isOneOfKeys || (HOLDER_NAME.test(parent) && !isHarmlessName(parent)))
    return { reason: `it is in "${parent}"`, isLocal: true };
  const isInLabels = /^(?:tags?|labels?|metadata|annotations|attributes)$/.test(parent);
  if (!segment || keys.length > MAX_PATH_DEPTH || isInLabels) return undefined;
  // In a store of secrets the `key` is the entry's name, and in a list of keys it is the secret.
  const name = toPhrase(keys.at(-1));
  const isEntryName = name === "keys" ? !/keys?$/.test(segment) : name === "key" && /secrets?$/.test(segment);
  return isEntryName ? undefined : { reason: `its operation's path has "${segment}"`, isLocal: true };
}

/** Gives the path's last fixed segment, if that names a secret. In `/secrets/{name}/value`, that is `secrets`. */
function findHolderSegment(path: string): string | undefined {
  const fixed = path.split("/").filter((part) => part && !part.includes("{"));
  const segment = toPhrase(fixed.findLast((part) => !CONTENT_SEGMENT.test(part)));
  const isHolder = HOLDER_NAME.test(segment) || KEYS_SEGMENT.test(segment);
  return isHolder && !isHarmlessName(segment) && !/\b(?:ssh|gpg|public)\b/.test(segment) ? segment : undefined;
}
