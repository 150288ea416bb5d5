// Generated from PUT /application/{id}. Do not edit.
import { checks, integer } from "opmint/runtime";
import * as z from "zod";
import { type Body, operation, type Path, type Same } from "../api.ts";
import current from "./list_applications.ts";

const path = z.object({
  id: integer(),
});
true satisfies Same<typeof path, Path<"update_application">>;

const body = z.object({
  defaultPriority: integer().optional(),
  description: z.string().optional(),
  name: z.string(),
  sortKey: z.string().check(checks.matches("^(?=[0-9A-Za-z]+$)([aZ].|[bY]..|[cX]...)(.*[^0])?$", "u")).optional(),
});
true satisfies Same<typeof body, Body<"update_application">>;

export default operation({
  name: "update_application",
  method: "PUT",
  path: "/application/{id}",
  danger: "write",
  auth: [["client"], ["login"]],
  arguments: {
    id: ["path", "id"],
    defaultPriority: ["body", "defaultPriority"],
    description: ["body", "description"],
    name: ["body", "name"],
    sortKey: ["body", "sortKey"],
  },
  body: { format: "json", contentType: "application/json", required: true },
  keep: { from: current, match: "id", fields: ["name", "description", "defaultPriority"] },
  input: z.object({ path, body }),
  send: (api, { path, body }) => api.PUT("/application/{id}", { params: { path }, body }),
});
