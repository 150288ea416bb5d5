// Generated from DELETE /user/{id}. Do not edit.
import { integer } from "opmint/runtime";
import * as z from "zod";
import { operation, type Path, type Same } from "../api.ts";

const path = z.object({
  id: integer(),
});
true satisfies Same<typeof path, Path<"delete_user">>;

export default operation({
  name: "delete_user",
  method: "DELETE",
  path: "/user/{id}",
  danger: "destructive",
  warning: "Their applications, clients and messages go for good.",
  auth: [["login"], ["client"]],
  arguments: {
    id: ["path", "id"],
  },
  needsCredential: true,
  action: "Delete the user",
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
  input: z.object({ path }),
  send: (api, { path }) => api.DELETE("/user/{id}", { params: { path } }),
});
