import type { Credential } from "@opmint/runtime/contract";
import type { Document as Yaml } from "yaml";
import type { ListedOperation } from "../document/types.ts";
import { buildCredentials, listVariableNames } from "../model/auth/credentials.ts";
import { shortenToLine } from "../model/catalog/text.ts";
import type { Context } from "../model/context.ts";
import { addComments } from "./yaml.ts";

const MAX_CREDENTIAL_COMMENT = 200;
const MAX_OPERATION_COMMENT = 116;

const SECTION_COMMENTS: Record<string, string> = {
  settings: "With specServers, calls go to the document's own server unless the URL variable is set.",
  credentials: "One for each security scheme, in order of preference. `env` renames the variables named here.",
  toolsets: "Groups of tools that a user can switch on.",
  secrets: "These guessed fields are redacted everywhere; move a harmless one to notSecrets.",
  reviewSecrets: "Why these secrets are doubtful. Remove each line once you have decided.",
  operations: [
    "Every operation is listed, or `gen` stops. To leave one out, replace its entry by `skip: <why>`.",
    "Each danger is a guess: read, routine, write, destructive or credential. `review` says why one is doubtful.",
  ].join("\n "),
};

/** Explains each section, credential and operation of a first overlay to the person who reviews it. */
export function annotateDraft(yaml: Yaml, operations: ListedOperation[], context: Context): void {
  addComments(yaml.contents, (key) => SECTION_COMMENTS[key], { spaceBefore: true });

  const credentials = new Map(Object.entries(buildCredentials(context)));
  addComments(yaml.get("credentials"), (key) => {
    const credential = credentials.get(key);
    return credential && describeCredential(credential);
  });

  const operationsByKey = new Map(operations.map((operation) => [operation.key, operation]));
  addComments(yaml.get("operations"), (key) => {
    const operation = operationsByKey.get(key);
    return operation && describeOperation(operation);
  });
}

function describeCredential(credential: Credential): string {
  let text = listVariableNames(credential).join(", ");
  if (credential.type === "key") text += `, sent in the ${credential.in} as ${credential.name}`;
  return shortenToLine(text, MAX_CREDENTIAL_COMMENT);
}

function describeOperation({ key, method, path, summary }: ListedOperation): string {
  const route = `${method} ${path}`;
  const parts: string[] = [];
  if (key !== route) parts.push(route);
  if (summary) parts.push(summary);
  return shortenToLine(parts.join(": "), MAX_OPERATION_COMMENT);
}
