// Generated from POST /plugin/{id}/enable. Do not edit.
import { integer } from "opmint/runtime";
import * as z from "zod";
import { operation, type Path, type Same } from "../api.ts";

const path = z.object({
  id: integer(),
});
true satisfies Same<typeof path, Path<"enable_plugin">>;

export default operation({
  name: "enable_plugin",
  method: "POST",
  path: "/plugin/{id}/enable",
  danger: "destructive",
  warning: "Its code starts to run on the server, and its webhooks open.",
  auth: [["client"], ["login"]],
  arguments: {
    id: ["path", "id"],
  },
  needsCredential: true,
  action: "Enable the plugin",
  target: {
    from: () => import("./list_plugins.ts"),
    match: "id",
    name: [["name"]],
  },
  input: z.object({ path }),
  send: (api, { path }) => api.POST("/plugin/{id}/enable", { params: { path } }),
});
