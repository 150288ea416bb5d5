// Generated from DELETE /{topic}/{sequence_id}. Do not edit.
import * as z from "zod";
import { operation, type Path, type Same } from "../api.ts";
import * as schemas from "../schemas.ts";

const path = z.object({
  topic: schemas.TopicInput,
  sequence_id: schemas.SequenceIdInput,
});
true satisfies Same<typeof path, Path<"remove">>;

export default operation({
  name: "remove",
  method: "DELETE",
  path: "/{topic}/{sequence_id}",
  danger: "destructive",
  auth: [["token"], ["login"]],
  arguments: {
    topic: ["path", "topic"],
    sequence_id: ["path", "sequence_id"],
  },
  secrets: [["headers"]],
  errors: [{ status: 404, hint: "Check the sequence_id. Before 2.16, ntfy cannot clear or delete at all." }],
  action: "Delete the notification",
  input: z.object({ path }),
  send: (api, { path }) => api.DELETE("/{topic}/{sequence_id}", { params: { path } }),
});
