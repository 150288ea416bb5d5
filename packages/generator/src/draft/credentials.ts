import {
  type Document,
  type ListedOperation,
  listOperations,
  type Parameter,
  type SecurityScheme,
} from "../document/types.ts";
import { findAuthorizationParameter } from "../model/auth/requirements.ts";
import { findScheme, isSupported, usesAuthorizationHeader } from "../model/auth/schemes.ts";
import type { CredentialEntry } from "../overlay/schema.ts";
import { compact } from "../util/json.ts";
import { guessLogin } from "./login.ts";

const QUOTED_PREFIX = /["'`](bearer|token)[ "'`]/i;
const PREFIX_BEFORE_PLACEHOLDER = /\b(Bearer) [<{[]/;

/**
 * Gives one credential for each supported scheme, in the order in which the document first asks for them. `declared`
 * are those that the user has asked for, and they come first.
 */
export function guessCredentials(
  document: Document,
  declared: Record<string, CredentialEntry> = {},
): Record<string, CredentialEntry> {
  const schemes = document.components.securitySchemes;
  const operations = listOperations(document);
  const requirements = [document, ...operations].flatMap(({ security = [] }) => security);
  const requiredNames = requirements.flatMap((requirement) => Object.keys(requirement));

  const credentials = new Map(Object.entries(declared));
  const add = (name: string, entry: CredentialEntry): void => {
    credentials.set(credentials.has(name) ? `${name}_2` : name, compact(entry));
  };
  for (const name of new Set([...requiredNames, ...Object.keys(schemes)])) {
    const scheme = schemes[name];
    if (!scheme || !isSupported(scheme)) continue;
    add(name, { scheme: name, prefix: guessPrefix(scheme), login: guessLogin(scheme, document) });
  }

  const placed = [...credentials.values()].flatMap((entry) => findScheme(entry, document) ?? []);
  const fromParameter = placed.some(usesAuthorizationHeader) ? undefined : guessFromParameter(operations);
  if (fromParameter) add("authorization", fromParameter);
  return Object.fromEntries(credentials);
}

/** Swagger has no bearer scheme, so its documents declare a key and name the word before it in prose. */
function guessPrefix({ type, name = "", description = "" }: SecurityScheme): string | undefined {
  if (type !== "apiKey" || name.toLowerCase() !== "authorization") return undefined;
  const match = QUOTED_PREFIX.exec(description) ?? PREFIX_BEFORE_PLACEHOLDER.exec(description);
  if (!match) return undefined;
  return `${match[1]} `;
}

function mentionsOnlyBearer({ description, schema }: Parameter): boolean {
  const text = JSON.stringify([description, schema]);
  return /\bbearer\b/i.test(text) && !/\bbasic\b|\bor\b/i.test(text);
}

/** OpenAPI ignores a parameter named `Authorization`, but many documents have nothing else. */
function guessFromParameter(operations: ListedOperation[]): CredentialEntry | undefined {
  const parameters = operations.flatMap((operation) => findAuthorizationParameter(operation) ?? []);
  if (parameters.length === 0) return undefined;
  if (parameters.some(mentionsOnlyBearer)) return { type: "bearer", description: "The API's bearer token." };
  const description = "The whole value of the Authorization header, with a word such as Bearer if the API wants one.";
  return { type: "header", name: "Authorization", description };
}
