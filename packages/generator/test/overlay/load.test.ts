import { expect, it } from "vitest";
import { parseOverlay } from "../../src/overlay/load.ts";
import { Problems } from "../../src/util/problems.ts";

const HEAD = "version: 1\nname: shop\nspec: api.json\noutput: .\n";

function load(text: string) {
  const problems = new Problems();
  const { overlay } = parseOverlay(text, "/shop.overlay.yaml", problems);
  const faults = problems
    .list()
    .map(({ line, place, message, fix }) => `${line} ${place}: ${message}${fix ? ` | ${fix}` : ""}`);
  return { overlay, faults };
}

it("reports every fault at once, each with its line, and keeps the rest", () => {
  const { overlay, faults } = load(`${HEAD}secret: [a]
credentials:
  key: { scheme: key, env: shop_key }
operations:
  a: { dangr: read }
  b:
    danger: destuctive
    name: Delete-It
  c: read
  d: { skip: Unused., danger: read }
  e: { name: e }
  f: { danger: read, auth: [1, key] }
  g: { skip: true }
  h: { danger: read, colour: red }
`);
  expect(faults).toEqual([
    "5 secret: is an unknown key | Did you mean `secrets`?",
    '7 credentials.key.env: "shop_key" is not a legal name | Use upper snake case.',
    "9 operations.a.dangr: is an unknown key | Did you mean `danger`?",
    '11 operations.b.danger: must be one of read, routine, write, destructive, credential, but is "destuctive" | Did you mean `destructive`?',
    '12 operations.b.name: "Delete-It" is not a legal name | Use lower snake case, at most 64 characters.',
    '13 operations.c: must be a map, but is "read" | Write `{ danger: read }` or `{ skip: <why> }`.',
    "14 operations.d.danger: cannot stand beside `skip` | Remove one of the two.",
    "15 operations.e.danger: is missing | Add `danger`: one of read, routine, write, destructive, credential.",
    "16 operations.f.auth[0]: must be text or a list, but is 1",
    "17 operations.g.skip: must be text, but is true | If it is text, put it in quotes.",
    expect.stringMatching(
      /^18 operations.h.colour: is an unknown key \| Remove it. The keys here are name, toolset, danger/,
    ),
  ]);
  expect(Object.keys(overlay.operations).join("")).toBe("abcdefgh");
});

it.each([
  ["version: 2\nanything: new", "version 2 is unknown; this opmint reads version 1"],
  ["", "is empty"],
  ["openapi: 3.1.0", "is an API document"],
  ["overlay: 1.1.0\nactions: []", "under `repairs`"],
  ["version: 1\nname: shop\noperations: {}", /spec: is missing[\s\S]*output: is missing/],
  [`${HEAD}operations:\n  a: { skip: x }\n  a: { danger: read }`, ":7: is not valid YAML: duplicated mapping key"],
  [`${HEAD.replace("api.json", "https://example.test/api")}operations: {}`, "Put the URL in `source`"],
])("stops on %j", (text, message) => {
  expect(() => load(text)).toThrow(message);
});

it("takes empty sections, merge keys and any operationId", () => {
  const { overlay, faults } = load(`${HEAD}secrets:\noperations:\n  a: &read { danger: read }\n  404: { <<: *read }\n`);
  expect(faults).toEqual([]);
  expect(overlay.operations).toEqual({ a: { danger: "read" }, 404: { danger: "read" } });
  expect("constructor" in overlay.operations).toBe(false);
});
