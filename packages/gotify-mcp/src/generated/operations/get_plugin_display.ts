// Generated from GET /plugin/{id}/display. Do not edit.
import { integer, searchInLinearTime } from "opmint/runtime";
import * as z from "zod";
import { operation, type Path, type Same } from "../api.ts";

const path = z.object({
  id: integer(),
});
true satisfies Same<typeof path, Path<"get_plugin_display">>;

export default operation({
  name: "get_plugin_display",
  method: "GET",
  path: "/plugin/{id}/display",
  danger: "read",
  auth: [["client"], ["login"]],
  arguments: {
    id: ["path", "id"],
  },
  secretText: [
    "(?:[Pp]ass|PASS|[Pp]wd|PWD|[Ss]ecret|SECRET|[Tt]oken|TOKEN|[Kk]ey(?!word)|KEY|[Aa]uth(?!ors?\\b)|AUTH|[Cc]redential|[Cc]ookie|[Ww]ebhook)[\\w-]{0,40}[\"']?[ \\t]*:[ \\t]*((?=[|>#\\r\\n])(?<=^( *)\\S.*).*(?:[\\r\\n]+\\2(?: |- ).*)+|\"(?:[^\"\\\\]|\\\\[^])+\"|'(?:[^']|'')+'|(?!(?:true|false|null|\"\"|''|\\[\\]|\\{\\})\\s*$)\\S.*)",
    "://[^\\s/:@]*:([^\\s/]+)@",
    await searchInLinearTime(
      "[?&][\\w-]*(?:[Tt]oken|[Kk]ey|[Ss]ecret|[Pp]assword)=([^\\s&#\"'`)]+)",
      "[\\?\\&][\\w\\-]*(?:[Tt]oken|[Kk]ey|[Ss]ecret|[Pp]assword)\\=([^\\t-\\r\\p{Z}\\x{feff}\\&\\#\\\"\\'\\`\\)]+)",
    ),
    "(?<![\\w-])[ACP](?=[a-z.]*[A-Z0-9_-])(?:[\\w-]{22}|[\\w.-]{14})(?![\\w-])",
  ],
  cache: false,
  input: z.object({ path }),
  send: (api, { path }) => api.GET("/plugin/{id}/display", { params: { path } }),
});
