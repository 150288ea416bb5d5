// Generated from DELETE /client/{id}. Do not edit.
import { integer } from "opmint/runtime";
import * as z from "zod";
import { operation, type Path, type Same } from "../api.ts";

const path = z.object({
  id: integer(),
});
true satisfies Same<typeof path, Path<"delete_client">>;

export default operation({
  name: "delete_client",
  method: "DELETE",
  path: "/client/{id}",
  danger: "destructive",
  warning: "Its token stops working, and whatever uses it loses its access.",
  auth: [["login"], ["client"]],
  arguments: {
    id: ["path", "id"],
  },
  needsCredential: true,
  action: "Delete the client",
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
  input: z.object({ path }),
  send: (api, { path }) => api.DELETE("/client/{id}", { params: { path } }),
});
