// Generated from GET /plugin. Do not edit.
import * as z from "zod";
import { operation } from "../api.ts";

export default operation({
  name: "list_plugins",
  method: "GET",
  path: "/plugin",
  danger: "read",
  auth: [["client"], ["login"]],
  input: z.object({}),
  send: (api) => api.GET("/plugin"),
});
