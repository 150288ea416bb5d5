import { compareSurfaces } from "../../src/changes/compare.ts";
import type { Surface, SurfaceTool } from "../../src/changes/surface.ts";

export const tool = (fields: Partial<SurfaceTool> = {}): SurfaceTool => ({
  name: "add_pet",
  operation: "addPet",
  route: "POST /pets/{id}",
  toolset: "pets",
  danger: "write",
  description: "Add the pet.",
  auth: ["key"],
  redacted: [],
  revealed: [],
  arguments: [],
  ...fields,
});

const surface = (fields: Partial<Surface> = {}): Surface => ({
  format: 2,
  variables: [],
  defaults: [],
  redacted: [],
  operations: [],
  tools: [tool()],
  schemas: [],
  ...fields,
});

export const changes = (before: Partial<Surface>, after: Partial<Surface>) =>
  compareSurfaces(surface(before), surface(after));
