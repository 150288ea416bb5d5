// Generated from GET /user. Do not edit.
import * as z from "zod";
import { operation } from "../api.ts";

export default operation({
  name: "list_users",
  method: "GET",
  path: "/user",
  danger: "read",
  auth: [["login"], ["client"]],
  input: z.object({}),
  send: (api) => api.GET("/user"),
});
