/** Reads `--auth` and `--header`. */

import type { Document } from "../document/types.ts";
import { toEnvPrefix } from "../model/auth/credentials.ts";
import { findScheme, isSupported } from "../model/auth/schemes.ts";
import type { CredentialEntry } from "../overlay/schema.ts";
import { fail } from "../util/problems.ts";

function parseKind(typed: string): CredentialEntry | undefined {
  const [, word = "", name] = /^(\w+)\s*(?::(.*))?$/s.exec(typed.trim()) ?? [];
  const type = word.toLowerCase();
  if (type === "bearer" || type === "basic") return name === undefined ? { type } : undefined;
  if (type === "header" || type === "query" || type === "cookie") return { type, name: name?.trim() ?? "" };
  return undefined;
}

/** The overlay's credential for `--auth`, by its name. */
export function parseAuthFlag(
  typed: string | undefined,
  name: string,
  document: Document,
): Record<string, CredentialEntry> {
  if (typed === undefined) return {};
  const entry = parseKind(typed);
  const scheme = entry && findScheme(entry, document);
  if (!entry || !scheme || !isSupported(scheme)) {
    // What was typed is not repeated, since people put the token itself there.
    fail({
      file: "--auth",
      message: "must be bearer, basic, header:NAME, query:NAME or cookie:NAME",
      fix: "Give the kind alone. The server reads the value from a variable.",
    });
  }
  const prefix = toEnvPrefix(name);
  if (entry.type === "basic") return { account: { ...entry, env: [`${prefix}_USERNAME`, `${prefix}_PASSWORD`] } };
  return { token: { ...entry, env: `${prefix}_TOKEN` } };
}

/** By lower-case name. A message holds no part of a line, which is likely a secret. */
export function parseHeaderFlags(lines: readonly string[] = []): Record<string, string> {
  const headers = new Headers();
  for (const line of lines) {
    const [, name, value] = /^([\w!#$%&'*+.^`|~-]+)[ \t]*:([\t -~]*)$/.exec(line.trim()) ?? [];
    if (name === undefined || value === undefined) {
      fail({ file: "--header", message: "must be one line of ASCII", fix: 'Write it as --header "Name: value".' });
    }
    headers.append(name, value);
  }
  return Object.fromEntries(headers);
}
