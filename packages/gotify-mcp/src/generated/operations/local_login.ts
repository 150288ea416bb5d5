// Generated from POST /auth/local/login. Do not edit.
import * as z from "zod";
import { type Body, operation, type Same } from "../api.ts";

const body = z.object({
  name: z.string(),
});
true satisfies Same<typeof body, Body<"local_login">>;

export default operation({
  name: "local_login",
  method: "POST",
  path: "/auth/local/login",
  danger: "credential",
  warning: "Mints a token with that user's full access, shown once.",
  auth: [["login"]],
  arguments: {
    name: ["body", "name"],
  },
  body: { format: "form", contentType: "application/x-www-form-urlencoded", required: true },
  revealCookie: "gotify-client-token",
  errors: [
    { status: 404, contains: "page not found", hint: "This needs Gotify 3; get_version shows what the server runs." },
  ],
  needsCredential: true,
  action: "Sign in and create the client {name}",
  special: {
    username: {
      schema: z.string(),
      to: ["basic", "username"],
    },
    password: {
      schema: z.string(),
      to: ["basic", "password"],
    },
  },
  input: z.object({ body, basic: z.object({ username: z.string(), password: z.string() }).partial().optional() }),
  send: (api, { body }) => api.POST("/auth/local/login", { body }),
});
