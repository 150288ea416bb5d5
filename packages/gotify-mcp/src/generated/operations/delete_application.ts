// Generated from DELETE /application/{id}. Do not edit.
import { integer } from "opmint/runtime";
import * as z from "zod";
import { operation, type Path, type Same } from "../api.ts";

const path = z.object({
  id: integer(),
});
true satisfies Same<typeof path, Path<"delete_application">>;

export default operation({
  name: "delete_application",
  method: "DELETE",
  path: "/application/{id}",
  danger: "destructive",
  warning: "Its token and all its messages go for good.",
  auth: [["login"], ["client"]],
  arguments: {
    id: ["path", "id"],
  },
  needsCredential: true,
  action: "Delete the application",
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
  input: z.object({ path }),
  send: (api, { path }) => api.DELETE("/application/{id}", { params: { path } }),
});
