// Generated from PUT /application/{id}/security. Do not edit.
import { integer } from "opmint/runtime";
import * as z from "zod";
import { type Body, operation, type Path, type Same } from "../api.ts";

const path = z.object({
  id: integer(),
});
true satisfies Same<typeof path, Path<"update_application_security">>;

const body = z.object({
  regenerateToken: z.boolean(),
});
true satisfies Same<typeof body, Body<"update_application_security">>;

export default operation({
  name: "update_application_security",
  method: "PUT",
  path: "/application/{id}/security",
  danger: "credential",
  warning: "The old token stops working at once. The new one is shown once.",
  auth: [["login"], ["client"]],
  arguments: {
    id: ["path", "id"],
    regenerateToken: ["body", "regenerateToken"],
  },
  body: { format: "json", contentType: "application/json", required: true },
  reveal: [["regenerateToken", "token"]],
  errors: [
    { status: 404, contains: "page not found", hint: "This needs Gotify 3; get_version shows what the server runs." },
  ],
  needsCredential: true,
  action: "Rotate the token of the application",
  target: {
    from: () => import("./list_applications.ts"),
    match: "id",
    name: [["name"]],
    own: {
      credentials: ["app"],
      holds: ["token"],
      warning: "This is the server's own application. GOTIFY_APP_TOKEN will stop working.",
    },
  },
  input: z.object({ path, body }),
  send: (api, { path, body }) => api.PUT("/application/{id}/security", { params: { path }, body }),
});
