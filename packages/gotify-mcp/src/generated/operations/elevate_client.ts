// Generated from POST /client/{id}/elevate. Do not edit.
import { integer } from "opmint/runtime";
import * as z from "zod";
import { type Body, operation, type Path, type Same } from "../api.ts";

const path = z.object({
  id: integer(),
});
true satisfies Same<typeof path, Path<"elevate_client">>;

const body = z.object({
  durationSeconds: integer(),
});
true satisfies Same<typeof body, Body<"elevate_client">>;

export default operation({
  name: "elevate_client",
  method: "POST",
  path: "/client/{id}/elevate",
  danger: "credential",
  warning:
    "Until then its token can delete applications and clients, change the password and, for an admin, manage users.",
  auth: [["login"], ["client"]],
  arguments: {
    id: ["path", "id"],
    durationSeconds: ["body", "durationSeconds"],
  },
  body: { format: "json", contentType: "application/json", required: true },
  errors: [
    { status: 404, contains: "page not found", hint: "This needs Gotify 3; get_version shows what the server runs." },
  ],
  needsCredential: true,
  action: "Elevate the client",
  target: {
    from: () => import("./list_clients.ts"),
    match: "id",
    name: [["name"]],
    own: {
      credentials: ["client"],
      holds: ["token"],
      field: ["clientId"],
      warning: "This is the server's own client, the one in GOTIFY_TOKEN.",
      from: () => import("./get_current_user.ts"),
    },
  },
  input: z.object({ path, body }),
  send: (api, { path, body }) => api.POST("/client/{id}/elevate", { params: { path }, body }),
});
