// Generated from GET /current/user. Do not edit.
import * as z from "zod";
import { operation } from "../api.ts";

export default operation({
  name: "get_current_user",
  method: "GET",
  path: "/current/user",
  danger: "read",
  auth: [["client"], ["login"]],
  input: z.object({}),
  send: (api) => api.GET("/current/user"),
});
