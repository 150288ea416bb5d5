import type { Auth } from "@opmint/runtime/contract";
import {
  type ListedOperation,
  listOperations,
  type Parameter,
  type SecurityRequirement,
} from "../../document/types.ts";
import type { ToolEntry } from "../../overlay/schema.ts";
import type { Path } from "../../util/problems.ts";
import { distinct, groupBy } from "../../util/values.ts";
import { type Context, checkKnown } from "../context.ts";
import { findScheme, usesAuthorizationHeader } from "./schemes.ts";

/** Where these credentials' keys and CSRF tokens travel. */
export function listKeyPlaces(auth: Auth, { document, overlay }: Context): { in: string; name: string }[] {
  const places: { in: string; name: string }[] = [];
  for (const entry of auth.flat().flatMap((name) => overlay.credentials[name] ?? [])) {
    const scheme = findScheme(entry, document);
    if (scheme?.type === "apiKey" && scheme.in && scheme.name) places.push({ in: scheme.in, name: scheme.name });
    if (entry.csrf) places.push({ in: "header", name: entry.csrf.header });
  }
  return places;
}

/** The alternatives that the overlay gives, without the names that it does not define. Those are reported. */
export function resolveOverlayAuth(
  auth: NonNullable<ToolEntry["auth"]>,
  at: Path,
  { overlay, problems }: Context,
): Auth {
  const known = Object.keys(overlay.credentials);
  return auth.map((alternative, index) => {
    const names = [alternative].flat();
    return names.filter((name) => checkKnown(problems, [...at, index], "listed under `credentials`", name, known));
  });
}

export function findAuthorizationParameter({ parameters }: ListedOperation): Parameter | undefined {
  return parameters.find((parameter) => parameter.in === "header" && parameter.name.toLowerCase() === "authorization");
}

/** Gives an operation's security requirements in terms of the overlay's credentials. */
export function createAuthFinder(context: Context): (operation: ListedOperation) => Auth {
  const { document, overlay, problems } = context;
  const order = Object.keys(overlay.credentials);
  const byScheme = groupBy(order, (name) => overlay.credentials[name]?.scheme);
  const declaredOutright = byScheme.get(undefined) ?? [];
  const operations = listOperations(document);
  const marksAllPublic = operations.every(({ security }) => security?.length === 0);
  const inAuthorizationHeader = order.filter((name) => {
    const scheme = findScheme(overlay.credentials[name] ?? {}, document);
    return scheme !== undefined && usesAuthorizationHeader(scheme);
  });

  /** A document that defines schemes and never says where they apply means everywhere. */
  function listUsualRequirements(): SecurityRequirement[] {
    const isSilent = !document.security && operations.every(({ security }) => !security?.length);
    if (!isSilent) return document.security ?? [];
    const schemes = [...byScheme.keys()].filter((scheme) => scheme !== undefined);
    return schemes.map((scheme) => ({ [scheme]: [] }));
  }

  /** A requirement needs all of its schemes, and any one credential of each. */
  function listAlternatives(requirement: SecurityRequirement): string[][] {
    let alternatives: string[][] = [[]];
    for (const scheme of Object.keys(requirement)) {
      if (!document.components.securitySchemes[scheme]) {
        problems.warn("A security scheme is used but not defined, so nothing is sent for it", scheme);
        continue;
      }
      // A client certificate comes from the settings, and goes with every request.
      if (document.components.securitySchemes[scheme].type === "mutualTLS") continue;
      const credentials = byScheme.get(scheme) ?? [];
      alternatives = alternatives.flatMap((names) => credentials.map((name) => [...names, name]));
    }
    return alternatives;
  }

  /** An `Authorization` parameter asks for a credential in that header, besides any that the operation names. */
  function addForParameter(operation: ListedOperation, alternatives: string[][]): string[][] {
    const isCovered = alternatives.flat().some((name) => inAuthorizationHeader.includes(name));
    if (isCovered || !findAuthorizationParameter(operation)) return [];
    const others = alternatives.length > 0 ? alternatives : [[]];
    return others.flatMap((names) => inAuthorizationHeader.map((name) => [...names, name]));
  }

  /** A credential that the document lacks goes to every operation that it does not single out as public. */
  function addDeclared({ security }: ListedOperation): string[][] {
    const isPublic = security?.length === 0 && !marksAllPublic;
    return isPublic ? [] : declaredOutright.map((name) => [name]);
  }

  // A document's alternatives have no order of preference, so the overlay's credentials give one.
  const rank = (names: string[]): number => Math.min(...names.map((name) => order.indexOf(name)));
  const usual = listUsualRequirements();

  return (operation) => {
    const { security = usual, key } = operation;
    const required = security.flatMap(listAlternatives);
    const named = required.filter((names) => names.length > 0);
    const alternatives = [...addForParameter(operation, named), ...named, ...addDeclared(operation)];
    if (security.length > 0 && required.length === 0 && alternatives.length === 0) {
      problems.warn("The overlay has no credential that the operation accepts, so none is sent", key);
    }
    return distinct(alternatives).sort((a, b) => rank(a) - rank(b));
  };
}
