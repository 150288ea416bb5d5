// Generated from GET /v1/config. Do not edit.
import * as z from "zod";
import { operation } from "../api.ts";

export default operation({
  name: "config",
  method: "GET",
  path: "/v1/config",
  danger: "read",
  auth: [["token"], ["login"]],
  input: z.object({}),
  send: (api) => api.GET("/v1/config"),
});
