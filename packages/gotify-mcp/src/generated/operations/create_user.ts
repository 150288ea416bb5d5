// Generated from POST /user. Do not edit.
import { checks } from "opmint/runtime";
import * as z from "zod";
import { type Body, operation, type Same } from "../api.ts";

const body = z.object({
  admin: z.boolean(),
  name: z.string(),
  pass: z.string().max(72).check(checks.bytes(72)),
});
true satisfies Same<typeof body, Body<"create_user">>;

export default operation({
  name: "create_user",
  method: "POST",
  path: "/user",
  danger: "credential",
  warning: "Whoever knows the password can sign in. An admin can manage every account.",
  auth: [["login"], ["client"], []],
  arguments: {
    admin: ["body", "admin"],
    name: ["body", "name"],
    pass: ["body", "pass"],
  },
  body: { format: "json", contentType: "application/json", required: true },
  action: "Create the user {name}",
  input: z.object({ body }),
  send: (api, { body }) => api.POST("/user", { body }),
});
