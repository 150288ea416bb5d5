// Generated from GET /file/{id}. Do not edit.
import * as z from "zod";
import { operation, type Path, type Same } from "../api.ts";
import * as schemas from "../schemas.ts";

const path = z.object({
  id: schemas.MessageIdInput,
});
true satisfies Same<typeof path, Path<"download">>;

export default operation({
  name: "download",
  method: "GET",
  path: "/file/{id}",
  danger: "read",
  auth: [["token"], ["login"]],
  arguments: {
    id: ["path", "id"],
  },
  errors: [
    {
      status: 404,
      hint: "This message has no uploaded file, or the file has expired, which it does after 3 hours by default.",
    },
  ],
  shadowedBy: ["/{topics}/json"],
  input: z.object({ path }),
  send: (api, { path }) => api.GET("/file/{id}", { params: { path } }),
});
