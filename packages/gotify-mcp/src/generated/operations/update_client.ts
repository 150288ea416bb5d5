// Generated from PUT /client/{id}. Do not edit.
import { integer } from "opmint/runtime";
import * as z from "zod";
import { type Body, operation, type Path, type Same } from "../api.ts";
import current from "./list_clients.ts";

const path = z.object({
  id: integer(),
});
true satisfies Same<typeof path, Path<"update_client">>;

const body = z.object({
  expiresAfterInactivitySeconds: integer().optional(),
  name: z.string(),
});
true satisfies Same<typeof body, Body<"update_client">>;

export default operation({
  name: "update_client",
  method: "PUT",
  path: "/client/{id}",
  danger: "write",
  raise: [
    {
      argument: "expiresAfterInactivitySeconds",
      danger: "destructive",
      warning: "Once idle that long, the client is deleted and its token stops working.",
    },
  ],
  auth: [["client"], ["login"]],
  arguments: {
    id: ["path", "id"],
    expiresAfterInactivitySeconds: ["body", "expiresAfterInactivitySeconds"],
    name: ["body", "name"],
  },
  body: { format: "json", contentType: "application/json", required: true },
  needsCredential: true,
  action: "Change the client",
  keep: { from: current, match: "id", fields: ["name"] },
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
  send: (api, { path, body }) => api.PUT("/client/{id}", { params: { path }, body }),
});
