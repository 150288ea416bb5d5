import type { Csrf, KeyCredential, Login } from "@opmint/runtime/contract";
import { type ListedOperation, listOperations } from "../../document/types.ts";
import type { LoginEntry } from "../../overlay/keys/credentials.ts";
import type { CredentialEntry } from "../../overlay/schema.ts";
import { schemasAt } from "../../schema/inspect.ts";
import { compact } from "../../util/json.ts";
import type { Path } from "../../util/problems.ts";
import { toFieldPath } from "../../util/values.ts";
import { type Context, checkKnown } from "../context.ts";
import { type DescribedEndpoint, describeEndpoint } from "../endpoint/index.ts";

const ROUTE = /^(GET|POST|PUT|PATCH) (\/\S*)$/;

function findOperation(written: string, { document }: Context): ListedOperation | undefined {
  return listOperations(document).find(({ key, method, path }) => written === key || written === `${method} ${path}`);
}

function describeLogin({ operation: written }: LoginEntry, context: Context): DescribedEndpoint | undefined {
  const operation = findOperation(written, context);
  return operation && describeEndpoint(operation, { keys: [] }, context);
}

/** A declared operation with no body can take the pair only as basic auth. */
function guessFormat(described: DescribedEndpoint | undefined): Login["format"] {
  if (!described) return "json";
  const format = described.route.body?.format;
  if (format === undefined) return "basic";
  return format === "form" || format === "multipart" ? format : "json";
}

/** `variables` name the user and the password. */
export function buildLogin(
  entry: LoginEntry,
  place: KeyCredential["in"],
  variables: [string, string],
  context: Context,
): Login {
  const described = describeLogin(entry, context);
  const [, method = "POST", path = "/"] = ROUTE.exec(entry.operation) ?? [];
  return compact({
    username: variables[0],
    password: variables[1],
    method: described?.endpoint.method ?? method,
    path: described?.endpoint.path ?? path,
    format: entry.format ?? guessFormat(described),
    usernameField: toFieldPath(entry.username ?? "username"),
    passwordField: toFieldPath(entry.password ?? "password"),
    body: entry.body,
    tokenField: entry.token === undefined ? undefined : toFieldPath(entry.token),
    tokenHeader: entry.tokenHeader,
    // Django and Spring answer 403 once a session has ended.
    expired: entry.expired ?? (place === "cookie" ? [401, 403] : [401]),
  });
}

export function buildCsrf({ csrf }: CredentialEntry): Csrf | undefined {
  return csrf && compact({ ...csrf, field: csrf.field === undefined ? undefined : toFieldPath(csrf.field) });
}

export function checkLogin(entry: LoginEntry, login: Login, at: Path, context: Context): void {
  const { problems, document, requests } = context;
  const described = describeLogin(entry, context);
  if (!described && !ROUTE.test(entry.operation)) {
    const keys = listOperations(document).map(({ key }) => key);
    checkKnown(problems, [...at, "operation"], "an operation or a route such as `POST /login`", entry.operation, keys);
  }
  if (login.path.includes("{")) {
    problems.overlay([...at, "operation"], "its path has a variable", "Write `METHOD /path` with the value filled in.");
  }
  if (entry.token && entry.tokenHeader)
    problems.overlay([...at, "tokenHeader"], "does not go with `token`", "Remove one.");

  const body = described?.endpoint.request.body?.schema;
  if (!body || body.kind === "any" || login.format === "basic") return;
  const fields = { username: login.usernameField, password: login.passwordField };
  for (const [key, field] of Object.entries(fields)) {
    if (schemasAt([body], field, requests.named).length > 0) continue;
    problems.overlay([...at, key], `the body has no \`${field.join(".")}\``, `Name its field for the ${key} here.`);
  }
}
