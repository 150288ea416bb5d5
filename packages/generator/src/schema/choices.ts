import { type Schema as Raw, refName } from "../document/types.ts";
import { listDeclaredProperties } from "./containers.ts";
import { type Composition, collectKeyword } from "./parts.ts";

/** One `oneOf` or `anyOf`. Both allow any match, since real branches overlap. */
export interface Choice {
  branches: Raw[];
  discriminator: Raw["discriminator"];
}

/** The choices that these parts leave open. An heir has already made the one that its parent offers. */
export function listChoices(parts: Raw[], composition: Composition): Choice[] {
  if (parts.every(({ oneOf, anyOf, discriminator }) => !oneOf && !anyOf && !discriminator)) return [];
  const present = new Set(parts);
  const isTaken = (branch: Raw): boolean =>
    present.has(branch) || (branch.$ref !== undefined && present.has(composition.named(refName(branch.$ref))));
  const choices: Choice[] = [];
  for (const [at, { oneOf, anyOf, discriminator }] of parts.entries()) {
    if (oneOf) choices.push({ branches: oneOf, discriminator });
    if (anyOf) choices.push({ branches: anyOf, discriminator });
    // A parent may name its heirs only in the mapping.
    if (at === 0 && !oneOf && !anyOf) {
      const heirs = new Set(Object.values(discriminator?.mapping ?? {}));
      choices.push({ branches: [...heirs].map(($ref) => ({ $ref })), discriminator });
    }
  }
  return choices.filter(({ branches }) => branches.length > 0 && !branches.some(isTaken));
}

/** Whether the branches only say which of the object's own properties go together. The object then stays one object. */
export function onlyRestricts({ branches }: Choice, parts: Raw[], composition: Composition): boolean {
  const known = new Set(listDeclaredProperties(parts).map(({ name }) => name));
  const own = composition.listParts(branches);
  const named = [...listDeclaredProperties(own).map(({ name }) => name), ...collectKeyword(own, "required").flat()];
  return (
    known.size > 0 &&
    named.every((name) => known.has(name)) &&
    own.every(({ type = "object", $ref, oneOf, anyOf }) => type === "object" && !$ref && !oneOf && !anyOf)
  );
}

/** What the discriminator adds to a branch that does not list its own tag. */
export function buildDiscriminatorTag({ discriminator }: Choice, branch: Raw, composition: Composition): Raw[] {
  if (!discriminator || !branch.$ref) return [];
  const { propertyName, mapping = {} } = discriminator;
  const declared = listDeclaredProperties(composition.listParts([branch])).filter(({ name }) => name === propertyName);
  if (composition.listParts(declared.map(({ raw }) => raw)).some((part) => part.enum || "const" in part)) return [];
  const tags = Object.keys(mapping).filter((tag) => mapping[tag] === branch.$ref);
  if (tags.length > 0) return [{ properties: { [propertyName]: { enum: tags } }, required: [propertyName] }];
  // Without a mapping the tag should be the schema's name, but too many APIs differ to insist on it.
  return [{ properties: { [propertyName]: { default: refName(branch.$ref) } } }];
}
