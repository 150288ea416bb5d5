// Generated from GET /client. Do not edit.
import * as z from "zod";
import { operation } from "../api.ts";

export default operation({
  name: "list_clients",
  method: "GET",
  path: "/client",
  danger: "read",
  auth: [["client"], ["login"]],
  special: {
    name: {
      schema: z.string().optional(),
      filter: ["name"],
    },
  },
  input: z.object({}),
  send: (api) => api.GET("/client"),
});
