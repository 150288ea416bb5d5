import { expect, it } from "vitest";
import { gives, modelOf, specWith, text } from "../../support/models.ts";

const parameters = [
  { name: "tenant", in: "path", required: true, schema: text },
  { name: "X-Region", in: "header", required: true, schema: text },
];
const spec = specWith({ "/{tenant}/items": { get: { operationId: "list", parameters, ...gives(text) } } });
const build = (custom, args) =>
  modelOf(spec, { settings: { custom }, operations: { list: { danger: "read", arguments: args } } });

it("takes arguments from variables, by their entry or by name", () => {
  const custom = {
    API_TENANT: { description: "Tenant." },
    API_REGION: { description: "Region.", default: "eu", fixes: ["x-region"] },
  };
  const { model, tools, faults } = build(custom, { tenant: { env: "API_TENANT" } });
  expect(faults).toEqual([]);
  expect(tools.get("list").arguments).toEqual([]);
  expect(tools.get("list").route.fixed).toEqual([
    { to: ["path", "tenant"], variable: "API_TENANT" },
    { to: ["header", "X-Region"], variable: "API_REGION" },
  ]);
  expect(model.api.fixedVariables).toEqual({ API_TENANT: {}, API_REGION: { default: "eu" } });
});

it("reports a variable that is not declared, and one that fixes nothing", () => {
  const { faults } = build({ API_ZONE: { description: "Zone.", fixes: ["zone"] } }, { tenant: { env: "API_TENANT" } });
  expect(faults.join("\n")).toContain("is not listed under `settings.custom`");
  expect(faults.join("\n")).toContain("no tool has such an argument");
});

it("tells the server which arguments are headers", () => {
  expect(Object.values(build().tools.get("list").catalog.headerArguments)).toEqual(["x-region"]);
});
