import { expect, it } from "vitest";
import { findRequiredStep } from "../../src/changes/rules.ts";
import type { Surface, SurfaceTool } from "../../src/changes/surface.ts";
import { changes, tool } from "./support.ts";

const argument = (required: boolean) => ({ arguments: [{ name: "a", required, schema: { kind: "string" } }] });

it.each<[Partial<SurfaceTool>, Partial<SurfaceTool>, string, string]>([
  [{}, {}, "", "none"],
  [{}, { name: "create_pet" }, "tool-renamed", "major"],
  [{}, { name: "other", operation: "other", route: "GET /" }, "tool-added tool-removed", "major"],
  [{}, { toolset: "shop" }, "toolset-changed", "major"],
  [{}, { route: "PUT /pets/{id}" }, "route-changed", "major"],
  [{}, { route: "POST /pets/{pet}" }, "", "none"],
  [{}, { operation: "createPet" }, "operation-renamed", "patch"],
  [{}, { danger: "destructive" }, "danger-raised", "major"],
  [{}, { danger: "routine" }, "danger-lowered", "major"],
  [{}, { auth: ["key", "login"] }, "credential-added", "minor"],
  [{}, { auth: ["key + login"] }, "credential-added credential-removed", "major"],
  [{}, { auth: [] }, "credential-waived", "minor"],
  [{ auth: ["key", ""] }, {}, "credential-required", "major"],
  [{ auth: ["login", "key"] }, { auth: ["key", "login"] }, "credential-reordered", "patch"],
  [{}, { redacted: ["pin"] }, "redaction-added", "minor"],
  [{ redacted: ["pin"] }, {}, "redaction-removed", "major"],
  [{}, { revealed: ["pin"] }, "reveal-added", "major"],
  [{ revealed: ["pin"] }, {}, "reveal-removed", "major"],
  [{}, { description: "Adopt." }, "description-changed", "patch"],
  [{}, { wire: { accept: "text/csv" } }, "request-changed", "patch"],
  [{}, argument(false), "argument-added", "minor"],
  [{}, argument(true), "argument-added-required", "major"],
  [argument(false), {}, "argument-removed", "major"],
  [argument(false), argument(true), "argument-required", "major"],
  [argument(true), argument(false), "argument-optional", "minor"],
])("a tool from %j to %j: %s", (before, after, rules, step) => {
  const found = changes({ tools: [tool(before)] }, { tools: [tool(after)] });
  expect([found.map(({ rule }) => rule).join(" "), findRequiredStep(found)]).toEqual([rules, step]);
});

it.each<[Partial<Surface>, Partial<Surface>, string]>([
  [{ variables: ["A"] }, { variables: ["B"] }, "variable-added variable-removed"],
  [{ defaults: ["TOOLSETS=all"] }, {}, "default-changed"],
  [{ redacted: ["*.pin"] }, {}, "redaction-removed"],
  [{ tools: [tool({ redacted: ["card.pin"] })] }, { redacted: ["*.pin"] }, "redaction-added"],
])("a server from %j to %j: %s", (before, after, rules) => {
  expect(
    changes(before, after)
      .map(({ rule }) => rule)
      .join(" "),
  ).toBe(rules);
});
