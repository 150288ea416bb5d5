// Generated from GET /gotifyinfo. Do not edit.
import * as z from "zod";
import { operation } from "../api.ts";

export default operation({
  name: "get_info",
  method: "GET",
  path: "/gotifyinfo",
  danger: "read",
  errors: [
    { status: 404, contains: "page not found", hint: "This needs Gotify 3; get_version shows what the server runs." },
  ],
  input: z.object({}),
  send: (api) => api.GET("/gotifyinfo"),
});
