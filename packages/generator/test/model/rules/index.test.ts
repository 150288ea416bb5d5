import { expect, it } from "vitest";
import { modelOf, specWith, text } from "../../support/models.ts";

const version = { name: "X-Api-Version", in: "header", required: true, schema: text };
const page = { name: "page", in: "query", schema: { type: "integer" } };
const spec = specWith(
  {
    "/pets": {
      get: { operationId: "listPets", tags: ["Pet Shop"], parameters: [version, page] },
      post: { operationId: "addPet", tags: ["Pet Shop"], parameters: [version, page] },
    },
    "/admin/users": { get: { operationId: "getUsers", tags: ["admin"] }, delete: { operationId: "purge" } },
  },
  {},
  { key: { type: "http", scheme: "bearer" } },
);
const pets = { listPets: { danger: "read" }, addPet: { danger: "write" } };
const all = { ...pets, getUsers: { danger: "read" }, purge: { danger: "destructive" } };
const under = (rules: object[], operations: object = all, more = {}) => modelOf(spec, { rules, operations, ...more });

it.each([
  ["pet shop", ["list_pets", "add_pet"]],
  ["*Pet", ["add_pet"]],
  ["get*", ["get_users"]],
  ["GET *", ["list_pets", "get_users"]],
  ["delete /admin/*", ["purge"]],
  ["/admin/*", ["get_users", "purge"]],
])("%s picks %j", (pattern, names) => {
  const { tools, faults } = under([{ match: "*", except: pattern, skip: "No." }]);
  expect(faults).toEqual([]);
  expect([...tools.keys()]).toEqual(names);
});

it("skips what has no entry, and leaves the entries alone if told to", () => {
  const { tools, model, faults } = under([{ match: "*", unlisted: true, skip: "Later." }], pets);
  expect([faults, [...tools.keys()]]).toEqual([[], ["list_pets", "add_pet"]]);
  expect(model.skipped.map(({ key, reason }) => `${key} ${reason}`)).toEqual(["getUsers Later.", "purge Later."]);
});

it("exposes nothing, and lowers no label", () => {
  const { tools, faults } = under([{ match: "*", danger: "write" }], { ...pets, purge: all.purge });
  expect(faults).toEqual(["operations.getUsers: GET /admin/users is not listed"]);
  expect([...tools.values()].map(({ danger }) => danger)).toEqual(["write", "write", "destructive"]);
});

it("sets an argument and paging where they fit, and a toolset and credentials everywhere", () => {
  const rule = {
    match: "*",
    toolset: "new",
    auth: ["key"],
    paging: { by: "page", arg: "page" },
    arguments: { "x-api-version": { hidden: true, value: "2" } },
  };
  const operations = { ...all, purge: { danger: "destructive", toolset: "old" } };
  const more = { toolsets: { old: "Old.", new: "New." }, credentials: { key: { scheme: "key" } } };
  const { tools, model, faults } = under([rule], operations, more);
  expect(faults).toEqual([]);
  expect(model.api.toolsets).toEqual({ new: "New." });
  const fixed = [{ to: ["header", "X-Api-Version"], value: "2" }];
  expect(tools.get("list_pets")).toMatchObject({ route: { fixed, paging: { arg: "page" }, auth: [["key"]] } });
  expect(tools.get("add_pet")).toMatchObject({ route: { fixed } });
  expect(tools.get("add_pet")).not.toHaveProperty("route.paging");
  expect(tools.get("purge")).toMatchObject({ catalog: { toolset: "new" } });
});

it.each([
  [{ match: ["admin", "amdin"], skip: "No." }, "rules[0].match[1]: `amdin` matches no operation"],
  [{ match: "admin", except: "*", skip: "No." }, "rules[0].except: leaves the rule no operation"],
  [{ match: "*" }, "rules[0]: decides nothing"],
  [{ match: "admin", skip: "No.", danger: "write" }, "rules[0].danger: cannot stand beside `skip`"],
  [{ match: "*", toolset: "gone" }, "rules[0].toolset: `gone` is not listed under `toolsets`"],
  [{ match: "admin", arguments: { page: { hidden: true } } }, "rules[0].arguments.page: is an argument of no tool"],
  [{ match: "*", arguments: { page: { value: 1 } } }, "rules[0].arguments.page.value: needs `hidden: true`"],
  [{ match: "admin", paging: { by: "page", arg: "page" } }, "rules[0].paging: fits no read"],
])("reports %j once, at the rule", (rule, fault) => {
  expect(under([rule]).faults).toEqual([expect.stringContaining(fault)]);
});
