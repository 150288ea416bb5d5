// Generated from GET /application. Do not edit.
import * as z from "zod";
import { operation } from "../api.ts";

export default operation({
  name: "list_applications",
  method: "GET",
  path: "/application",
  danger: "read",
  auth: [["client"], ["login"]],
  special: {
    name: {
      schema: z.string().optional(),
      filter: ["name"],
    },
  },
  input: z.object({}),
  send: (api) => api.GET("/application"),
});
