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
  const suggestIdentifier = (name: string): string => `${pascalCase(name).replace(/^(?=\d)/, "_")}Input`;
  const identifiers = new Map<string, string>();
  for (const [suggestion, names] of groupBy(requestSchemas.keys(), suggestIdentifier)) {
    const clashes = names.length > 1 || replySchemas.has(suggestion);
    for (const name of names) identifiers.set(name, clashes ? `${suggestion}_${fingerprint(name, 6)}` : suggestion);
  }
  return identifiers;
}
