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
  sortKey: z
    .string()
    .check(
      await checks.matchesInLinearTime("/^(?=[0-9A-Za-z]+$)([aZ].|[bY]..|[cX]...)(.*[^0])?$/u", {
        required: [
          "^([aZ][^\\n\\r\\x{2028}\\x{2029}]|[bY][^\\n\\r\\x{2028}\\x{2029}][^\\n\\r\\x{2028}\\x{2029}]|[cX][^\\n\\r\\x{2028}\\x{2029}][^\\n\\r\\x{2028}\\x{2029}][^\\n\\r\\x{2028}\\x{2029}])([^\\n\\r\\x{2028}\\x{2029}]*[^0])?$",
          "^(?:[0-9A-Za-z]+$)",
        ],
      }),
    )
    .optional(),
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
  needsCredential: true,
  keep: { from: current, match: "id", fields: ["name", "description", "defaultPriority"] },
  input: z.object({ path, body }),
  send: (api, { path, body }) => api.PUT("/application/{id}", { params: { path }, body }),
});
