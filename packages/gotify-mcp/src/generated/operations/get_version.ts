// Generated from GET /version. Do not edit.
import * as z from "zod";
import { operation } from "../api.ts";

export default operation({
  name: "get_version",
  method: "GET",
  path: "/version",
  danger: "read",
  input: z.object({}),
  send: (api) => api.GET("/version"),
});
