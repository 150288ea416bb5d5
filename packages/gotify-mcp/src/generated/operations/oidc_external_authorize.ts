// Generated from POST /auth/oidc/external/authorize. Do not edit.
import * as z from "zod";
import { type Body, operation, type Same } from "../api.ts";

const body = z.object({
  code_challenge: z.string(),
  name: z.string(),
  redirect_uri: z.string(),
});
true satisfies Same<typeof body, Body<"oidc_external_authorize">>;

export default operation({
  name: "oidc_external_authorize",
  method: "POST",
  path: "/auth/oidc/external/authorize",
  danger: "write",
  arguments: {
    code_challenge: ["body", "code_challenge"],
    name: ["body", "name"],
    redirect_uri: ["body", "redirect_uri"],
  },
  body: { format: "json", contentType: "application/json", required: true },
  errors: [
    {
      status: 404,
      contains: "page not found",
      hint: "This needs Gotify 3 with OIDC enabled; get_info shows whether it is.",
    },
  ],
  input: z.object({ body }),
  send: (api, { body }) => api.POST("/auth/oidc/external/authorize", { body }),
});
