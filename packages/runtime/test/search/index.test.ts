import fc from "fast-check";
import { expect, test } from "vitest";
import { createSearch } from "../../src/search/index.ts";

const tools = `
  list_lamps        GET /lamps                     List the lamps.
  get_lamp          GET /lamps/{id}                Get a lamp.
  create_lamp       POST /lamps                    Create a lamp.
  update_lamp       PATCH /lamps/{id}              Update a lamp.
  delete_lamp_shade DELETE /lamps/{id}/shade       Delete a lamp's shade.
  delete_lamp       DELETE /lamps/{id}             Delete a lamp.
  disable_lamp      POST /lamps/{id}/disable       Disable a lamp.
  scan_room         POST /rooms/{id}/scan          Scan a room.
  list_light_bulbs  GET /bulbs                     List the light bulbs.
  get_user          GET /users/{id}                Get a user.
  get_me            GET /me                        Get the authenticated user.
  get_healthz       GET /healthz                   Liveness probe.
  get_cafe_config   GET /cafe/config               Réglages du café.
  list_fuses        GET /fuses                     获取保险丝列表`
  .trim()
  .split("\n")
  .map((line) => {
    const [name, method, path, ...words] = line.trim().split(/ +/);
    const danger = method === "GET" ? "read" : "write";
    return {
      name,
      toolset: "main",
      danger,
      route: `${method} ${path}`,
      description: words.join(" "),
      inputSchema: { properties: {} },
    };
  });
const search = createSearch(tools);

test.each([
  ["what lamps are there", "list_lamps"],
  ["show one lamp", "get_lamp"],
  ["make a new lamp", "create_lamp"],
  ["rename a lamp", "update_lamp"],
  ["get rid of a lamp", "delete_lamp"],
  ["remove the shade", "delete_lamp_shade"],
  ["turn the lamp off", "disable_lamp"],
  ["rescan", "scan_room"],
  ["show LBs", "list_light_bulbs"],
  ["Who am I?", "get_me"],
  ["is it up", "get_healthz"],
  ["configuration", "get_cafe_config"],
  ["reglages", "get_cafe_config"],
  ["保险丝", "list_fuses"],
  ["delete a shsde", "delete_lamp_shade"],
  ["getUser", "get_user"],
  ["GET /lamps/{id}", "get_lamp"],
])("%s finds %s first", (query, name) => {
  expect(search(query)[0]?.name).toBe(name);
});

test("any text is a query, and gives each tool at most once", () => {
  const word = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("constructor", "__proto__", "lamp", "off", "not", "turn"),
  );
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const found = search(words.join(" "));
      expect(new Set(found).size).toBe(found.length);
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(search("")).toEqual([]);
  expect(search("lamp ".repeat(1_000_000))).toHaveLength(7);
});
