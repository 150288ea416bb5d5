// The token endpoint reads the client's id and secret only from the form (RFC 6749 2.3.1) and answers basic auth with 401.
import { doc, repro, responses } from "../runner/repro.mjs";

await repro({
  spec: (url) =>
    doc(
      { "/kegs": { get: { operationId: "listKegs", responses } } },
      {
        security: [{ partner: [] }],
        components: {
          securitySchemes: {
            partner: { type: "oauth2", flows: { clientCredentials: { tokenUrl: `${url}/oauth/token`, scopes: {} } } },
          },
        },
      },
    ),
  env: { API_PARTNER_CLIENT_ID: "dummy-id", API_PARTNER_CLIENT_SECRET: "dummy-secret" },
  answer({ url, body, headers }) {
    if (url !== "/oauth/token") return [headers.authorization === "Bearer dummy-grant" ? 200 : 401];
    const form = new URLSearchParams(body);
    const known = form.get("client_id") === "dummy-id" && form.get("client_secret") === "dummy-secret";
    return known
      ? [200, {}, { access_token: "dummy-grant", token_type: "Bearer" }]
      : [401, {}, { error: "invalid_client" }];
  },
  async check({ server, requests }) {
    const result = await server.call("list_kegs");
    if (result.isError) return `${result.text} (token requests: ${requests.map(({ body }) => body)})`;
  },
});
