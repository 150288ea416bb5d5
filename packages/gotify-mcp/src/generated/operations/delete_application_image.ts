// Generated from DELETE /application/{id}/image. Do not edit.
import { integer } from "opmint/runtime";
import * as z from "zod";
import { operation, type Path, type Same } from "../api.ts";

const path = z.object({
  id: integer(),
});
true satisfies Same<typeof path, Path<"delete_application_image">>;

export default operation({
  name: "delete_application_image",
  method: "DELETE",
  path: "/application/{id}/image",
  danger: "destructive",
  warning: "It cannot be restored.",
  auth: [["client"], ["login"]],
  arguments: {
    id: ["path", "id"],
  },
  needsCredential: true,
  action: "Delete the icon of the application",
  target: {
    from: () => import("./list_applications.ts"),
    match: "id",
    name: [["name"]],
  },
  input: z.object({ path }),
  send: (api, { path }) => api.DELETE("/application/{id}/image", { params: { path } }),
});
