import { createHash, randomBytes } from "node:crypto";
import { expect } from "vitest";
import { bearer } from "./hosting.ts";

/** Nothing listens there: the code is read from the redirect. */
const RETURN = "http://127.0.0.1/signed-in";

/** Signs in to a running server as a client and a browser would, with `key` in the page's first field. */
export async function signInByKey(resource, key) {
  const locate = (path) => new URL(`/oauth/${path}`, resource);
  const post = (url, fields, headers) =>
    fetch(url, { method: "POST", body: new URLSearchParams(fields), headers, redirect: "manual" });
  const registered = await fetch(locate("register"), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ client_name: "Notes", redirect_uris: [RETURN], token_endpoint_auth_method: "none" }),
  });
  const client = { client_id: (await registered.json()).client_id, redirect_uri: RETURN };

  const verifier = randomBytes(32).toString("base64url");
  const challenge = createHash("sha256").update(verifier).digest("base64url");
  const query = {
    ...client,
    response_type: "code",
    resource,
    code_challenge: challenge,
    code_challenge_method: "S256",
  };
  const pageUrl = locate(`authorize?${new URLSearchParams(query)}`);
  const page = await fetch(pageUrl);
  const html = await page.text();
  expect(page.status, html).toBe(200);
  const [, proof] = /name="proof" value="(.*?)"/.exec(html);
  const [, field] = /name="(.*?)"/.exec(/<input[^>]*type="password"[^>]*>/.exec(html)[0]);
  const [cookie] = page.headers.get("set-cookie").split(";");
  const answer = await post(pageUrl, { proof, approve: "true", [field]: key }, { cookie });
  expect(answer.headers.get("location"), await answer.text()).toContain("code=");
  const code = new URL(answer.headers.get("location")).searchParams.get("code");

  const headers = {};
  let tokens = {};
  async function getTokens(grant) {
    tokens = await (await post(locate("token"), { ...client, ...grant })).json();
    expect(tokens).toHaveProperty("access_token");
    Object.assign(headers, bearer(tokens.access_token));
  }
  await getTokens({ grant_type: "authorization_code", code, code_verifier: verifier });
  return { headers, refresh: () => getTokens({ grant_type: "refresh_token", refresh_token: tokens.refresh_token }) };
}
