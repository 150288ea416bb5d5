// Generated from POST /plugin/{id}/config. Do not edit.
import { checks, integer, searchInLinearTime } from "opmint/runtime";
import * as z from "zod";
import { type Body, operation, type Path, type Same } from "../api.ts";

const path = z.object({
  id: integer(),
});
true satisfies Same<typeof path, Path<"update_plugin_config">>;

const body = z.string().min(1).check(checks.matches("\\S", "u"));
true satisfies Same<typeof body, Body<"update_plugin_config">>;

export default operation({
  name: "update_plugin_config",
  method: "POST",
  path: "/plugin/{id}/config",
  danger: "destructive",
  warning: "Every key that is left out goes back to the plugin's default.",
  auth: [["client"], ["login"]],
  arguments: {
    id: ["path", "id"],
    body: ["body"],
  },
  body: { format: "text", contentType: "application/x-yaml", required: true },
  secretText: [
    "(?:[Pp]ass|PASS|[Pp]wd|PWD|[Ss]ecret|SECRET|[Tt]oken|TOKEN|[Kk]ey(?!word)|KEY|[Aa]uth(?!ors?\\b)|AUTH|[Cc]redential|[Cc]ookie|[Ww]ebhook)[\\w-]{0,40}[\"']?[ \\t]*:[ \\t]*((?=[|>#\\r\\n])(?<=^( *)\\S.*).*(?:[\\r\\n]+\\2(?: |- ).*)+|\"(?:[^\"\\\\]|\\\\[^])+\"|'(?:[^']|'')+'|(?!(?:true|false|null|\"\"|''|\\[\\]|\\{\\})\\s*$)\\S.*)",
    "://[^\\s/:@]*:([^\\s/]+)@",
    await searchInLinearTime(
      "[?&][\\w-]*(?:[Tt]oken|[Kk]ey|[Ss]ecret|[Pp]assword)=([^\\s&#\"'`)]+)",
      "[\\?\\&][\\w\\-]*(?:[Tt]oken|[Kk]ey|[Ss]ecret|[Pp]assword)\\=([^\\t-\\r\\p{Z}\\x{feff}\\&\\#\\\"\\'\\`\\)]+)",
    ),
    "(?<![\\w-])[ACP](?=[a-z.]*[A-Z0-9_-])(?:[\\w-]{22}|[\\w.-]{14})(?![\\w-])",
  ],
  needsCredential: true,
  action: "Replace the configuration of the plugin",
  target: {
    from: () => import("./list_plugins.ts"),
    match: "id",
    name: [["name"]],
  },
  input: z.object({ path, body }),
  send: (api, { path, body }) => api.POST("/plugin/{id}/config", { params: { path }, body }),
});
