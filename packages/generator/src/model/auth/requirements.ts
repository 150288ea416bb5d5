import type { Auth } from "@opmint/runtime/contract";
import { type ListedOperation, listOperations, type SecurityRequirement } from "../../document/types.ts";
import type { ToolEntry } from "../../overlay/schema.ts";
import type { Path } from "../../util/problems.ts";
import { distinct, groupBy } from "../../util/values.ts";
import { type Context, checkKnown } from "../context.ts";

/** Where these credentials' keys travel. */
export function listKeyPlaces(auth: Auth, { document, overlay }: Context): { in: string; name: string }[] {
  const places: { in: string; name: string }[] = [];
  for (const credential of auth.flat()) {
    const scheme = document.components.securitySchemes[overlay.credentials[credential]?.scheme ?? ""];
    if (scheme?.type === "apiKey" && scheme.in && scheme.name) places.push({ in: scheme.in, name: scheme.name });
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
  return auth.map((alternative, index) =>
    [alternative]
      .flat()
      .filter((name) => checkKnown(problems, [...at, index], "listed under `credentials`", name, known)),
  );
}

/** Gives an operation's security requirements in terms of the overlay's credentials. */
export function createAuthFinder(context: Context): (operation: ListedOperation) => Auth {
  const { document, overlay, problems } = context;
  const byScheme = groupBy(Object.keys(overlay.credentials), (name) => overlay.credentials[name]?.scheme);
  // A document that defines schemes and never says where they apply means everywhere.
  const isSilent = !document.security && listOperations(document).every(({ security }) => !security?.length);
  const usual = isSilent ? [...byScheme.keys()].map((scheme = "") => ({ [scheme]: [] })) : (document.security ?? []);

  // A document's alternatives have no order of preference, so the overlay's credentials give one.
  const order = Object.keys(overlay.credentials);
  const rank = (names: string[]): number => Math.min(...names.map((name) => order.indexOf(name)));

  /** A requirement needs all of its schemes, and any one credential of each. */
  function listAlternatives(requirement: SecurityRequirement): string[][] {
    let alternatives: string[][] = [[]];
    for (const scheme of Object.keys(requirement)) {
      if (!document.components.securitySchemes[scheme]) {
        problems.warn("A security scheme is used but not defined, so nothing is sent for it", scheme);
        continue;
      }
      const credentials = byScheme.get(scheme) ?? [];
      alternatives = alternatives.flatMap((names) => credentials.map((name) => [...names, name]));
    }
    return alternatives;
  }

  return ({ security = usual, key }) => {
    const alternatives = security.flatMap(listAlternatives);
    if (security.length > 0 && alternatives.length === 0) {
      problems.warn("The overlay has no credential that the operation accepts, so none is sent", key);
    }
    return distinct(alternatives.filter((names) => names.length > 0)).sort((a, b) => rank(a) - rank(b));
  };
}
