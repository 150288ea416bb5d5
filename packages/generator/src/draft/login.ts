import { type Document, type ListedOperation, listOperations, type SecurityScheme } from "../document/types.ts";
import { usesAuthorizationHeader } from "../model/auth/schemes.ts";
import { createReaders, type Readers } from "../model/context.ts";
import { describeEndpoint } from "../model/endpoint/index.ts";
import { listReplySchemas } from "../model/replies/schemas.ts";
import type { LoginEntry } from "../overlay/keys/credentials.ts";
import { listProperties } from "../schema/inspect.ts";
import type { NamedSchemas, Schema } from "../schema/types.ts";
import { compact } from "../util/json.ts";
import { Problems } from "../util/problems.ts";
import { matchAnyWord, toPhrase } from "./words.ts";
import { formatField } from "./yaml.ts";

const LOGIN_SEGMENT =
  /(?:^| )(?:log ?in|log ?on|sign ?in|auth|authenticate|sessions?|token)(?: (?:local|password|basic))?$/;
/** These also take a user and a password, but create or change something. */
const OTHER_PURPOSE = matchAnyWord("register signup sign.up reset change ldap");
const USER_FIELD = /^(?:user ?name|user|login|e ?mail|identifier|identity|account)$/;
const PASSWORD_FIELD = /^(?:pass ?word|passwd|pass|pwd?)$/;
const TOKEN_FIELD = /^(?:(?:access|auth|session) ?token|token|jwt|access)$/;

function isNamedLikeLogin({ method, path, operationId }: ListedOperation): boolean {
  if (method !== "POST" || path.includes("{")) return false;
  return LOGIN_SEGMENT.test(toPhrase(path)) && !OTHER_PURPOSE.test(toPhrase(`${path} ${operationId}`));
}

/** Looks at the top level, and then inside a wrapper such as `data`. */
function findToken(replies: Schema[], named: NamedSchemas): string[] | undefined {
  const properties = replies.flatMap((schema) => listProperties(schema, named));
  const paths = properties.map(({ name }) => [name]);
  for (const { name, schema } of properties) {
    for (const inner of listProperties(schema, named)) paths.push([name, inner.name]);
  }
  return paths.find((path) => TOKEN_FIELD.test(toPhrase(path.at(-1))));
}

function readLogin(operation: ListedOperation, needsToken: boolean, readers: Readers): LoginEntry | undefined {
  const { endpoint } = describeEndpoint(operation, { keys: [] }, readers);
  const body = endpoint.request.body?.schema;
  const fields = body ? listProperties(body, readers.requests.named) : [];
  const findField = (pattern: RegExp): string | undefined =>
    fields.find(({ name }) => pattern.test(toPhrase(name)))?.name;
  const username = findField(USER_FIELD);
  const password = findField(PASSWORD_FIELD);
  if (!username || !password) return undefined;
  const needsMore = fields.some(({ name, required }) => required && name !== username && name !== password);
  const token = needsToken ? findToken(listReplySchemas(endpoint), readers.replies.named) : undefined;
  if (needsMore || (needsToken && !token)) return undefined;
  return compact({
    operation: operation.key,
    username: formatField([username]),
    password: formatField([password]),
    token: token && formatField(token),
  });
}

/** The operation that seems to exchange a user and password for this scheme's cookie or token. */
export function guessLogin(scheme: SecurityScheme, document: Document): LoginEntry | undefined {
  const isCookie = scheme.type === "apiKey" && scheme.in === "cookie";
  const isToken = scheme.scheme === "bearer" || (scheme.type === "apiKey" && usesAuthorizationHeader(scheme));
  if (!isCookie && !isToken) return undefined;
  const candidates = listOperations(document).filter(isNamedLikeLogin);
  if (candidates.length === 0) return undefined;
  const readers = createReaders(document, new Problems());
  // An endpoint that is named for a token sets no cookie.
  const fitting = candidates.filter(({ path }) => isToken || !toPhrase(path).endsWith("token"));
  return fitting.map((operation) => readLogin(operation, isToken, readers)).find((login) => login !== undefined);
}
