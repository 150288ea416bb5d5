// Generated from POST /plugin/{id}/disable. Do not edit.
import { integer } from "opmint/runtime";
import * as z from "zod";
import { operation, type Path, type Same } from "../api.ts";

const path = z.object({
  id: integer(),
});
true satisfies Same<typeof path, Path<"disable_plugin">>;

export default operation({
  name: "disable_plugin",
  method: "POST",
  path: "/plugin/{id}/disable",
  danger: "destructive",
  warning: "Its webhooks close, and what it would have received meanwhile is lost.",
  auth: [["client"], ["login"]],
  arguments: {
    id: ["path", "id"],
  },
  needsCredential: true,
  action: "Disable the plugin",
  target: {
    from: () => import("./list_plugins.ts"),
    match: "id",
    name: [["name"]],
  },
  input: z.object({ path }),
  send: (api, { path }) => api.POST("/plugin/{id}/disable", { params: { path } }),
});
