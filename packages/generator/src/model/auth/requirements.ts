import type { Auth } from "@opmint/runtime/contract";
import { type ListedOperation, listOperations, type SecurityRequirement } from "../../document/types.ts";
import type { Exposure } from "../../overlay/schema.ts";
import type { Path } from "../../util/problems.ts";
import { distinct, groupBy } from "../../util/values.ts";
import { type Context, checkKnown } from "../context.ts";

/** Where these credentials' keys travel. */
export function listKeyPlaces(auth: Auth, { document, overlay }: Context): { in: string; name: string }[] {
  return auth.flat().flatMap((credential) => {
    const {
      type,
      in: place,
      name,
    } = document.components.securitySchemes[overlay.credentials[credential]?.scheme ?? ""] ?? {};
    return type === "apiKey" && place && name ? [{ in: place, name }] : [];
  });
}

export function writtenAuth(auth: NonNullable<Exposure["auth"]>, at: Path, { overlay, problems }: Context): Auth {
  const known = Object.keys(overlay.credentials);
  return auth.map((alternative, index) =>
    [alternative]
      .flat()
      .filter((name) => checkKnown(problems, [...at, index], "listed under `credentials`", name, known)),
  );
}

/** Gives an operation's security requirements in terms of the overlay's credentials. */
export function authFinder(context: Context): (operation: ListedOperation) => Auth {
  const { document, overlay, problems } = context;
  const byScheme = groupBy(Object.keys(overlay.credentials), (name) => overlay.credentials[name]?.scheme);
  // A document that defines schemes and never says where they apply means everywhere.
  const isSilent = !document.security && listOperations(document).every(({ security }) => !security?.length);
  const usual = isSilent ? [...byScheme.keys()].map((scheme = "") => ({ [scheme]: [] })) : (document.security ?? []);

  // A document's alternatives have no order of preference, so the overlay's credentials give one.
  const order = Object.keys(overlay.credentials);
  const rankOf = (names: string[]): number => Math.min(...names.map((name) => order.indexOf(name)));

  const alternativesOf = (requirement: SecurityRequirement): string[][] =>
    Object.keys(requirement).reduce<string[][]>(
      (chosen, scheme) => {
        if (document.components.securitySchemes[scheme]) {
          return chosen.flatMap((names) => (byScheme.get(scheme) ?? []).map((name) => [...names, name]));
        }
        problems.warn("A security scheme is used but not defined, so nothing is sent for it", scheme);
        return chosen;
      },
      [[]],
    );

  return ({ security = usual, key }) => {
    const alternatives = security.flatMap(alternativesOf);
    if (security.length > 0 && alternatives.length === 0) {
      problems.warn("The overlay has no credential that the operation accepts, so none is sent", key);
    }
    return distinct(alternatives.filter((names) => names.length > 0)).sort((a, b) => rankOf(a) - rankOf(b));
  };
}
