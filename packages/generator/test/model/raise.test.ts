import { expect, test } from "vitest";
import { compareSurfaces } from "../../src/changes/compare.ts";
import { buildSurface } from "../../src/changes/surface.ts";
import { modelOf, object, sends, sourcesOf, specWith, text } from "../support/models.ts";

const body = sends(object({ title: text, ttl: text }, ["title"]));
const raise = { ttl: { danger: "destructive", warning: "The note expires." } };
const expected = [{ argument: "ttl", ...raise.ttl }];

function build(entry, method = "post") {
  const spec = specWith({ "/notes": { [method]: { operationId: "note", ...body } } });
  return modelOf(spec, { operations: { note: { danger: "routine", ...entry } } });
}

test("the catalog, the description and the route say which argument raises the label", () => {
  const { tools, faults } = build({ raise, description: "Save a note." });
  const { catalog, route } = tools.get("note");
  expect([faults, catalog.danger, catalog.raise, route.raise]).toEqual([[], "routine", expected, expected]);
  expect(catalog.description).toBe("Save a note. With ttl it is labelled destructive. The note expires.");
  expect(catalog.inputSchema.properties).toHaveProperty("confirm");
});

test("a hand-written tool's generated half carries it", () => {
  const jot = { danger: "routine", description: "Jot.", arguments: { ttl: text }, raise };
  const { model, faults } = modelOf(specWith({}), { operations: {}, tools: { jot } });
  const [, source] = sourcesOf(model, "out").find(([path]) => path.endsWith("tools/jot.ts"));
  expect(faults).toEqual([]);
  expect(source).toMatch(/raise: \[\s*{\s*argument: "ttl",\s*danger: "destructive"/);
});

test.each([
  [{ raise: { tll: raise.ttl } }, /raise.tll: .*argument of this tool/],
  [{ raise: { title: raise.ttl } }, /raise.title: is required/],
  [{ raise: { ttl: { danger: "routine" } } }, /raise.ttl.danger: is no higher/],
])("%j is refused", (entry, fault) => {
  expect(build(entry).faults).toEqual([expect.stringMatching(fault)]);
});

test("the change report shows a raise that comes or goes", () => {
  const [plain, raised] = [buildSurface(build({}).model), buildSurface(build({ raise }).model)];
  const messages = (before, after) => compareSurfaces(before, after).map(({ message }) => message);
  expect(messages(plain, raised)).toContain("danger raised: ttl (routine to destructive)");
  expect(messages(raised, plain)).toContain("danger lowered, so it is guarded less: ttl (destructive to routine)");
});

test.each([
  ["post", { name: "create_note", danger: "write" }, undefined],
  ["post", { name: "ping", danger: "routine" }, undefined],
  ["post", { name: "create_or_update_note", danger: "write" }, true],
  ["post", { name: "archive_note", danger: "write" }, true],
  ["put", { name: "add_note", danger: "routine" }, true],
  ["patch", { name: "note", danger: "write" }, true],
  ["put", { name: "note", danger: "write", overwrites: false }, undefined],
])("%s with %j overwrites: %s", (method, entry, overwrites) => {
  expect(build(entry, method).tools.get(entry.name).catalog.overwrites).toBe(overwrites);
});
