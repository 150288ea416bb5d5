// Generated from POST /client. Do not edit.
import { integer } from "opmint/runtime";
import * as z from "zod";
import { type Body, operation, type Same } from "../api.ts";

const body = z.object({
  expiresAfterInactivitySeconds: integer().optional(),
  name: z.string(),
});
true satisfies Same<typeof body, Body<"create_client">>;

export default operation({
  name: "create_client",
  method: "POST",
  path: "/client",
  danger: "credential",
  warning: "Mints a token that can read and delete all your messages, shown once.",
  auth: [["client"], ["login"]],
  arguments: {
    expiresAfterInactivitySeconds: ["body", "expiresAfterInactivitySeconds"],
    name: ["body", "name"],
  },
  body: { format: "json", contentType: "application/json", required: true },
  reveal: [["token"]],
  needsCredential: true,
  action: "Create the client {name}",
  input: z.object({ body }),
  send: (api, { body }) => api.POST("/client", { body }),
});
