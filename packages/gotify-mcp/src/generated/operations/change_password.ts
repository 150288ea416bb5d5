// Generated from POST /current/user/password. Do not edit.
import { checks } from "opmint/runtime";
import * as z from "zod";
import { type Body, operation, type Same } from "../api.ts";

const body = z.object({
  pass: z.string().max(72).check(checks.bytes(72)),
});
true satisfies Same<typeof body, Body<"change_password">>;

export default operation({
  name: "change_password",
  method: "POST",
  path: "/current/user/password",
  danger: "credential",
  warning: "The old password stops working at once, in GOTIFY_PASSWORD too.",
  auth: [["login"], ["client"]],
  arguments: {
    pass: ["body", "pass"],
  },
  body: { format: "json", contentType: "application/json", required: true },
  needsCredential: true,
  action: "Change the password of the user",
  target: {
    from: () => import("./get_current_user.ts"),
    name: [["name"]],
  },
  input: z.object({ body }),
  send: (api, { body }) => api.POST("/current/user/password", { body }),
});
