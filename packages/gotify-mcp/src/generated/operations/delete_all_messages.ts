// Generated from DELETE /message. Do not edit.
import * as z from "zod";
import { operation } from "../api.ts";

export default operation({
  name: "delete_all_messages",
  method: "DELETE",
  path: "/message",
  danger: "destructive",
  warning: "Every application's messages go for good.",
  auth: [["client"], ["login"]],
  needsCredential: true,
  action: "Delete all messages",
  input: z.object({}),
  send: (api) => api.DELETE("/message"),
});
