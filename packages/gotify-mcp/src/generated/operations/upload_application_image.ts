// Generated from POST /application/{id}/image. Do not edit.
import { file, integer } from "opmint/runtime";
import * as z from "zod";
import { type Body, operation, type Path, type Same } from "../api.ts";

const path = z.object({
  id: integer(),
});
true satisfies Same<typeof path, Path<"upload_application_image">>;

const body = z.object({
  file: file({ maxBytes: 2097152 }),
});
true satisfies Same<typeof body, Body<"upload_application_image">>;

export default operation({
  name: "upload_application_image",
  method: "POST",
  path: "/application/{id}/image",
  danger: "write",
  auth: [["client"], ["login"]],
  arguments: {
    id: ["path", "id"],
    file: ["body", "file"],
  },
  body: { format: "multipart", contentType: "multipart/form-data", required: true },
  needsCredential: true,
  input: z.object({ path, body }),
  send: (api, { path, body }) => api.POST("/application/{id}/image", { params: { path }, body }),
});
