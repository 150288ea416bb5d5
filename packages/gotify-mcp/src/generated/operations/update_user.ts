// Generated from POST /user/{id}. Do not edit.
import { checks, integer } from "opmint/runtime";
import * as z from "zod";
import { type Body, operation, type Path, type Same } from "../api.ts";
import current from "./get_user.ts";

const path = z.object({
  id: integer(),
});
true satisfies Same<typeof path, Path<"update_user">>;

const body = z.object({
  admin: z.boolean(),
  name: z.string(),
  pass: z.string().max(72).check(checks.bytes(72)).optional(),
});
true satisfies Same<typeof body, Body<"update_user">>;

export default operation({
  name: "update_user",
  method: "POST",
  path: "/user/{id}",
  danger: "credential",
  warning: "This can lock the user out, or give them control of every account.",
  auth: [["login"], ["client"]],
  arguments: {
    id: ["path", "id"],
    admin: ["body", "admin"],
    name: ["body", "name"],
    pass: ["body", "pass"],
  },
  body: { format: "json", contentType: "application/json", required: true },
  needsCredential: true,
  action: "Change the user",
  keep: { from: current, fields: ["name", "admin"] },
  target: {
    from: () => import("./get_user.ts"),
    name: [["name"]],
    own: {
      credentials: ["login", "client"],
      field: ["id"],
      warning: "This is the server's own account.",
      from: () => import("./get_current_user.ts"),
    },
  },
  input: z.object({ path, body }),
  send: (api, { path, body }) => api.POST("/user/{id}", { params: { path }, body }),
});
