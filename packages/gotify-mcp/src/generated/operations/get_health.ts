// Generated from GET /health. Do not edit.
import * as z from "zod";
import { operation } from "../api.ts";

export default operation({
  name: "get_health",
  method: "GET",
  path: "/health",
  danger: "read",
  cache: false,
  input: z.object({}),
  send: (api) => api.GET("/health"),
});
