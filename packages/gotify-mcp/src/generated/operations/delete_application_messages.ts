// Generated from DELETE /application/{id}/message. Do not edit.
import { integer } from "opmint/runtime";
import * as z from "zod";
import { operation, type Path, type Same } from "../api.ts";

const path = z.object({
  id: integer(),
});
true satisfies Same<typeof path, Path<"delete_application_messages">>;

export default operation({
  name: "delete_application_messages",
  method: "DELETE",
  path: "/application/{id}/message",
  danger: "destructive",
  warning: "They cannot be restored.",
  auth: [["client"], ["login"]],
  arguments: {
    id: ["path", "id"],
  },
  needsCredential: true,
  action: "Delete all messages of the application",
  target: {
    from: () => import("./list_applications.ts"),
    match: "id",
    name: [["name"]],
  },
  input: z.object({ path }),
  send: (api, { path }) => api.DELETE("/application/{id}/message", { params: { path } }),
});
