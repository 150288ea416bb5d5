import { expect, test, vi } from "vitest";
import { gives, listOf, modelOf, object, ref, sends, specWith, text } from "../support/models.ts";

vi.setConfig({ testTimeout: 60_000 });

const LINKS = {
  references: (next) => next,
  allOf: (next) => ({ allOf: [next, object({ a: text })] }),
  oneOf: (next) => ({ oneOf: [next, object({ a: text })] }),
  properties: (next) => object({ next }),
  items: listOf,
};

function chainOf(kind, length, end = object({ token: text })) {
  const links = Array.from({ length }, (_, at) => [`S${at}`, LINKS[kind](ref(`S${at + 1}`))]);
  const holder = object({ value: ref("S0") });
  const paths = { "/x": { post: { operationId: "go", ...sends(holder), ...gives(holder) } } };
  return specWith(paths, { ...Object.fromEntries(links), [`S${length}`]: end });
}

test.each(Object.keys(LINKS))("a chain of 5,000 %s is refused, and the limit is named", (kind) => {
  expect(() => modelOf(chainOf(kind, 5000))).toThrow(
    /schemas\.S\d+: starts a chain of more than (200|2,000) references/,
  );
});

test("so is a ring", () => {
  expect(() => modelOf(chainOf("properties", 5000, object({ first: ref("S0") })))).toThrow("more than 2,000");
});

test.each([
  ["references", 200],
  ["allOf", 200],
  ["oneOf", 200],
  ["properties", 2000],
  ["items", 2000],
])("a chain of %s at its limit of %i is read", (kind, length) => {
  expect(modelOf(chainOf(kind, length)).faults).toEqual([]);
});
