import { type Document, listOperations, type SecurityScheme } from "../document/types.ts";
import { isSupported } from "../model/auth/credentials.ts";
import type { CredentialEntry } from "../overlay/schema.ts";
import { compact } from "../util/json.ts";

const QUOTED_PREFIX = /["'`](bearer|token)[ "'`]/i;
const PREFIX_BEFORE_PLACEHOLDER = /\b(Bearer) [<{[]/;

/** Gives one credential for each supported scheme, in the order in which the document first asks for them. */
export function guessCredentials(document: Document): Record<string, CredentialEntry> {
  const schemes = document.components.securitySchemes;
  const requirements = [document, ...listOperations(document)].flatMap(({ security = [] }) => security);
  const requiredNames = requirements.flatMap((requirement) => Object.keys(requirement));

  const credentials = new Map<string, CredentialEntry>();
  for (const name of new Set([...requiredNames, ...Object.keys(schemes)])) {
    const scheme = schemes[name];
    if (!scheme || !isSupported(scheme)) continue;
    credentials.set(name, compact({ scheme: name, prefix: guessPrefix(scheme) }));
  }
  return Object.fromEntries(credentials);
}

/** Swagger has no bearer scheme, so its documents declare a key and name the word before it in prose. */
function guessPrefix({ type, name = "", description = "" }: SecurityScheme): string | undefined {
  if (type !== "apiKey" || name.toLowerCase() !== "authorization") return undefined;
  const match = QUOTED_PREFIX.exec(description) ?? PREFIX_BEFORE_PLACEHOLDER.exec(description);
  if (!match) return undefined;
  return `${match[1]} `;
}
