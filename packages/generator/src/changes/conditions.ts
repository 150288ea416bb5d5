import { ANY } from "../schema/inspect.ts";
import type { Rule, Schema } from "../schema/types.ts";

/** Whether every value of one schema is known to be a value of another, which belongs to the other surface. */
type IsSubset = (inner: Schema, outer: Schema) => boolean;

/** The subset test in both directions. Each takes first a schema of the surface that it starts from. */
export interface SubsetTests {
  forward: IsSubset;
  backward: IsSubset;
}

function implies(given: Rule, wanted: Rule, { forward, backward }: SubsetTests): boolean {
  if (given.check !== wanted.check) return false;
  const isWidened = (index: number): boolean => forward(given.schemas[index] ?? ANY, wanted.schemas[index] ?? ANY);
  const isNarrowed = (index: number): boolean => backward(wanted.schemas[index] ?? ANY, given.schemas[index] ?? ANY);
  switch (wanted.check) {
    case "not":
      return isNarrowed(0);
    case "keys":
    case "contains":
      return isWidened(0);
    case "positions":
      return wanted.schemas.every((_, index) => isWidened(index));
    case "anyOf":
      return given.schemas.every((option) => wanted.schemas.some((other) => forward(option, other)));
    case "when": {
      const isSameTest = isWidened(0) && isNarrowed(0);
      return isSameTest && isWidened(1) && isWidened(2);
    }
  }
}

/** Whether a value that meets the given conditions is known to meet the wanted ones. */
export function impliesAll(given: Rule[], wanted: Rule[], tests: SubsetTests): boolean {
  return wanted.every((rule) => given.some((other) => implies(other, rule, tests)));
}
