// Generated from POST /application. Do not edit.
import { checks, integer } from "opmint/runtime";
import * as z from "zod";
import { type Body, operation, type Same } from "../api.ts";

const body = z.object({
  defaultPriority: integer().optional(),
  description: z.string().optional(),
  name: z.string(),
  sortKey: z.string().check(checks.matches("^(?=[0-9A-Za-z]+$)([aZ].|[bY]..|[cX]...)(.*[^0])?$", "u")).optional(),
});
true satisfies Same<typeof body, Body<"create_application">>;

export default operation({
  name: "create_application",
  method: "POST",
  path: "/application",
  danger: "credential",
  warning: "Mints a token that can send messages, shown once.",
  auth: [["client"], ["login"]],
  arguments: {
    defaultPriority: ["body", "defaultPriority"],
    description: ["body", "description"],
    name: ["body", "name"],
    sortKey: ["body", "sortKey"],
  },
  body: { format: "json", contentType: "application/json", required: true },
  reveal: [["token"]],
  input: z.object({ body }),
  send: (api, { body }) => api.POST("/application", { body }),
});
