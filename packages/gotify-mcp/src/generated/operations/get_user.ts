// Generated from GET /user/{id}. Do not edit.
import { integer } from "opmint/runtime";
import * as z from "zod";
import { operation, type Path, type Same } from "../api.ts";

const path = z.object({
  id: integer(),
});
true satisfies Same<typeof path, Path<"get_user">>;

export default operation({
  name: "get_user",
  method: "GET",
  path: "/user/{id}",
  danger: "read",
  auth: [["login"], ["client"]],
  arguments: {
    id: ["path", "id"],
  },
  input: z.object({ path }),
  send: (api, { path }) => api.GET("/user/{id}", { params: { path } }),
});
