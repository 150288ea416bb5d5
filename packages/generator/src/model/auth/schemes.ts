import type { Document, SecurityScheme } from "../../document/types.ts";
import type { CredentialEntry } from "../../overlay/schema.ts";
import type { Path } from "../../util/problems.ts";
import { type Context, checkKnown } from "../context.ts";

/** These need a challenge or a handshake, so no fixed header can stand for them. */
const INTERACTIVE = ["digest", "negotiate", "ntlm", "hoba", "mutual", "scram-sha-1", "scram-sha-256"];

const isHttpToken = (text: string): boolean => /^[\w!#$%&'*+.^`|~-]+$/.test(text);

export function isSupported({ type, scheme = "", name = "", in: place }: SecurityScheme): boolean {
  if (type === "http") return isHttpToken(scheme) && !INTERACTIVE.includes(scheme);
  if (type !== "apiKey") return type !== "mutualTLS";
  if (place === "query") return name !== "";
  return place !== undefined && isHttpToken(name);
}

/** The document's scheme that an entry names, or the one that it declares outright. */
export function findScheme({ scheme, type, name }: CredentialEntry, document: Document): SecurityScheme | undefined {
  if (scheme !== undefined) return document.components.securitySchemes[scheme];
  if (type === undefined) return undefined;
  if (type === "bearer" || type === "basic") return { type: "http", scheme: type };
  if (type === "oauth2") return { type };
  return { type: "apiKey", in: type, name };
}

export function usesAuthorizationHeader({ type, in: place, name }: SecurityScheme): boolean {
  return type !== "apiKey" || (place === "header" && name?.toLowerCase() === "authorization");
}

/** Like `findScheme`, and reports an entry that gives none, or one that cannot be sent. */
export function resolveScheme(
  entry: CredentialEntry,
  at: Path,
  { document, problems }: Context,
): SecurityScheme | undefined {
  if ((entry.scheme === undefined) === (entry.type === undefined)) {
    problems.overlay(at, "needs either `scheme` or `type`", "Name a scheme of the document, or declare the `type`.");
    return undefined;
  }
  if (entry.scheme !== undefined) {
    const known = Object.keys(document.components.securitySchemes);
    checkKnown(problems, [...at, "scheme"], "a security scheme of the document", entry.scheme, known);
  }
  const scheme = findScheme(entry, document);
  if (!scheme) return undefined;

  const takesName = entry.type !== undefined && scheme.type === "apiKey";
  if (entry.name && !takesName) problems.overlay([...at, "name"], "only the types header, query and cookie take one");
  if (isSupported(scheme)) return scheme;
  if (takesName)
    problems.overlay([...at, "name"], `must be the name of the ${entry.type}`, "Give one such as `X-Api-Key`.");
  else problems.overlay([...at, "scheme"], "opmint cannot send this kind of credential", "Remove it.");
  return scheme;
}
