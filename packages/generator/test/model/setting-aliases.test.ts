import { expect, test } from "vitest";
import { modelOf, specWith } from "../support/models.ts";

const spec = specWith({ "/notes": { get: { operationId: "listNotes" } } });
const build = (aliases) => modelOf(spec, { settings: { aliases }, operations: { listNotes: { danger: "read" } } });

test("an alias is a name, or rules whose values become text", () => {
  const { model, faults } = build({
    PORT: "API_MCP_PORT",
    SAFE: { to: "API_READ_ONLY", values: { ON: true, off: null }, implies: { ON: { API_PER_MINUTE: 5 } } },
    FAST: { to: "API_CACHE_TTL_SEC", when: { SAFE: false } },
  });
  expect(faults).toEqual([]);
  expect(model.api.settingAliases).toEqual({
    PORT: { to: "API_MCP_PORT" },
    SAFE: { to: "API_READ_ONLY", values: { on: "true", off: null }, implies: { on: { API_PER_MINUTE: "5" } } },
    FAST: { to: "API_CACHE_TTL_SEC", when: { SAFE: "false" } },
  });
});

test.each([
  [{ PORT: "MCP_PORT" }, "`MCP_PORT` is not a variable of this server"],
  [{ API_URL: "API_MCP_URL" }, "reads this variable already"],
  [{ MODE: {} }, "does nothing"],
  [{ MODE: { values: { a: "b" } } }, "no variable to go to"],
  [{ MODE: { to: "API_MCP_AUTH", values: { a: "saml" } } }, "API_MCP_AUTH must be one of"],
  [{ MODE: { to: "API_MCP_AUTH", implies: { jwt: { API_MCP_PORT: "x" } } } }, "API_MCP_PORT must be a whole number"],
  [{ MODE: { to: "API_MCP_AUTH", when: { OTHER: "x" } } }, "`OTHER` is not a variable"],
  [{ MODE: { to: "API_MCP_AUTH", yieldsTo: ["TOKEN"] } }, "`TOKEN` is not a variable"],
])("%j is reported", (aliases, fault) => {
  expect(build(aliases).faults).toEqual([expect.stringContaining(fault)]);
});
