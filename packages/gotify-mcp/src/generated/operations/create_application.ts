// Generated from POST /application. Do not edit.
import { checks, integer } from "opmint/runtime";
import * as z from "zod";
import { type Body, operation, type Same } from "../api.ts";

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
  needsCredential: true,
  action: "Create the application {name}",
  input: z.object({ body }),
  send: (api, { body }) => api.POST("/application", { body }),
});
