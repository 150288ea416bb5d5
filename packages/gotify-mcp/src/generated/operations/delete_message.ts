// Generated from DELETE /message/{id}. Do not edit.
import { integer } from "opmint/runtime";
import * as z from "zod";
import { operation, type Path, type Same } from "../api.ts";

const path = z.object({
  id: integer(),
});
true satisfies Same<typeof path, Path<"delete_message">>;

export default operation({
  name: "delete_message",
  method: "DELETE",
  path: "/message/{id}",
  danger: "destructive",
  warning: "It cannot be restored.",
  auth: [["client"], ["login"]],
  arguments: {
    id: ["path", "id"],
  },
  needsCredential: true,
  action: "Delete the message",
  target: {
    from: () => import("./list_messages.ts"),
    match: "id",
    cursorOffset: 1,
    name: [["title"], ["message"]],
  },
  input: z.object({ path }),
  send: (api, { path }) => api.DELETE("/message/{id}", { params: { path } }),
});
