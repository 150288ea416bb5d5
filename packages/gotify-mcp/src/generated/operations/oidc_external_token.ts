// Generated from POST /auth/oidc/external/token. Do not edit.
import * as z from "zod";
import { type Body, operation, type Same } from "../api.ts";

const body = z.object({
  code: z.string(),
  code_verifier: z.string(),
  state: z.string(),
});
true satisfies Same<typeof body, Body<"oidc_external_token">>;

export default operation({
  name: "oidc_external_token",
  method: "POST",
  path: "/auth/oidc/external/token",
  danger: "credential",
  warning: "Mints a token with that user's full access, shown once.",
  arguments: {
    code: ["body", "code"],
    code_verifier: ["body", "code_verifier"],
    state: ["body", "state"],
  },
  body: { format: "json", contentType: "application/json", required: true },
  secrets: [["code"], ["code_verifier"]],
  reveal: [["token"]],
  errors: [
    {
      status: 404,
      contains: "page not found",
      hint: "This needs Gotify 3 with OIDC enabled; get_info shows whether it is.",
    },
  ],
  action: "Finish an OIDC sign-in",
  input: z.object({ body }),
  send: (api, { body }) => api.POST("/auth/oidc/external/token", { body }),
});
