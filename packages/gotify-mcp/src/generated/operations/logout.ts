// Generated from POST /auth/logout. Do not edit.
import * as z from "zod";
import { operation } from "../api.ts";

export default operation({
  name: "logout",
  method: "POST",
  path: "/auth/logout",
  danger: "destructive",
  warning: "GOTIFY_TOKEN stops working for good, here and wherever else it is used.",
  auth: [["client"]],
  errors: [
    { status: 404, contains: "page not found", hint: "This needs Gotify 3; get_version shows what the server runs." },
  ],
  needsCredential: true,
  action: "Delete the server's own client",
  input: z.object({}),
  send: (api) => api.POST("/auth/logout"),
});
