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
  warning: "Its token stops working. If that is GOTIFY_TOKEN, this server loses its access.",
  auth: [["login"], ["client"]],
  arguments: {
    id: ["path", "id"],
  },
  input: z.object({ path }),
  send: (api, { path }) => api.DELETE("/client/{id}", { params: { path } }),
});
