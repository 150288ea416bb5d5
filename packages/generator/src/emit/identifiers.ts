import type { Model } from "../model/types.ts";
import { fingerprint, groupBy } from "../util/values.ts";

/** By a request schema's name: what its zod constant and its type are called. */
export type Identifiers = ReadonlyMap<string, string>;

export function pascalCase(name: string): string {
  const words = name.match(/[A-Za-z\d]+/g) ?? [];
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
}

/** The suffix keeps them apart from JavaScript's own names, and from the reply types, which keep the document's. */
export function assignIdentifiers({ requestSchemas, replySchemas }: Model): Identifiers {
  const wishOf = (name: string): string => `${pascalCase(name).replace(/^(?=\d)/, "_")}Input`;
  return new Map(
    [...groupBy(requestSchemas.keys(), wishOf)].flatMap(([wish, names]) =>
      names.map((name) => [
        name,
        names.length > 1 || replySchemas.has(wish) ? `${wish}_${fingerprint(name, 6)}` : wish,
      ]),
    ),
  );
}
