import { decodeJwt, exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from "jose";
import { afterAll, describe, expect, test } from "vitest";
import { SDKS } from "../../../../../test/support/clients.ts";
import { startOidc } from "../../../../../test/support/oidc.ts";
import { answering, bearer, host, initialize, rpc, startFault } from "../../support/hosting.ts";
import { startUpstream } from "../../support/upstream.ts";

const AUDIENCE = "https://mcp.test/mcp";
const SECRET = "s".repeat(32);
const JWT = { API_MCP_AUTH: "jwt", API_MCP_JWT_SECRET: SECRET, API_MCP_ISSUER: "issuer", API_MCP_AUDIENCE: AUDIENCE };
const inAMinute = () => Math.floor(Date.now() / 1000) + 60;
const claims = (more) => ({ iss: "issuer", aud: AUDIENCE, sub: "anna", exp: inAMinute(), scope: "mcp:write", ...more });
const signed = async (more, key = Buffer.from(SECRET), alg = "HS256") =>
  bearer(await new SignJWT(claims(more)).setProtectedHeader({ alg }).sign(key));

describe("jwt", () => {
  test.each([
    ["a good token", {}, 200],
    ["one audience among several", { aud: ["other", AUDIENCE] }, 200],
    ["scopes as a list in scp", { scope: undefined, scp: ["mcp:read"] }, 200],
    ["no subject", { sub: undefined }, 200],
    ["another issuer", { iss: "other" }, 401],
    ["another audience", { aud: "other" }, 401],
    ["no audience", { aud: undefined }, 401],
    ["no expiry", { exp: undefined }, 401],
    ["a past expiry", { exp: inAMinute() - 120 }, 401],
    ["a future start", { nbf: inAMinute() + 3600 }, 401],
    ["neither scope", { scope: "mcp:writer openid" }, 403],
  ])("%s gets the right status", async (_, more, status) => {
    expect((await (await host({ env: JWT })).post(rpc("ping"), await signed(more))).status).toBe(status);
  });

  test("another secret, no signature and plain text get 401", async () => {
    const { post } = await host({ env: JWT });
    const tokens = [await signed({}, Buffer.alloc(32)), bearer(new UnsecuredJWT(claims()).encode()), bearer("text")];
    for (const headers of tokens) expect((await post(rpc("ping"), headers)).status).toBe(401);
  });

  test("one subject cannot give another's consent", async () => {
    const { round, upstream } = await host({ env: JWT });
    const args = { id: 1, confirm: true };
    const answer = answering(await round("burn_book", args, {}, await signed()));
    expect((await round("burn_book", args, answer, await signed({ sub: "ben" }))).text).toMatch(/^\[declined]/);
    expect(upstream.requests).toEqual([]);
    // A renewed token is the same caller.
    await round("burn_book", args, answer, await signed({ jti: "renewed" }));
    expect(upstream.requests).toHaveLength(1);
  });

  test("a session does not keep rights that the token has lost", async () => {
    const { post } = await host({ env: JWT });
    const opened = await post(initialize({ elicitation: {} }), await signed());
    const session = { "mcp-session-id": opened.headers.get("mcp-session-id") };
    expect((await post(rpc("ping"), { ...session, ...(await signed({ scope: "mcp:read" })) })).status).toBe(404);
  });
});

describe("oauth, with a real provider", async () => {
  const oidc = await startOidc({ scopes: ["mcp:read", "mcp:write"] });
  afterAll(oidc.stop);
  const env = { API_MCP_AUTH: "oauth", API_MCP_ISSUER: oidc.issuer, API_MCP_URL: AUDIENCE, API_LOG_LEVEL: "debug" };

  test.each(SDKS)("the %s client writes with the write scope, and the token goes no further", async (sdk) => {
    const { connect, upstream, logged } = await host({ env });
    const token = await oidc.token({ audience: AUDIENCE, scope: "mcp:write" });
    await (await connect(sdk, { headers: bearer(token) })).call("add_book", { title: "Emma" });
    expect(logged("write")).toMatchObject([{ caller: `sub:${oidc.clientId}`, outcome: "accepted" }]);
    expect(JSON.stringify([upstream.requests, logged()])).not.toContain(token.split(".")[2]);
  });

  test("the read scope hides and refuses every write", async () => {
    const { connect, upstream } = await host({ env: { ...env, API_MCP_JWKS_URL: oidc.jwksUrl } });
    const client = await connect("2.x", {
      headers: bearer(await oidc.token({ audience: AUDIENCE, scope: "mcp:read" })),
    });
    expect((await client.tools()).map(({ name }) => name)).toEqual(["get_book", "count"]);
    await expect(client.call("add_book", { title: "Emma" })).rejects.toThrow(/scope/i);
    expect(upstream.requests).toEqual([]);
  });

  test("a token for another server, or with its claims under another key, gets 401", async () => {
    const { post } = await host({ env });
    const real = decodeJwt(await oidc.token({ audience: AUDIENCE, scope: "mcp:write" }));
    const tokens = [
      bearer(await oidc.token({ audience: "https://other.test", scope: "mcp:write" })),
      await signed(real, (await generateKeyPair("RS256")).privateKey, "RS256"),
      await signed(real),
    ];
    for (const headers of tokens) expect((await post(rpc("ping"), headers)).status).toBe(401);
  });

  test("a 401 leads to metadata that names the issuer", async () => {
    const { post, url } = await host({ env });
    const path = "/.well-known/oauth-protected-resource/mcp";
    expect((await post(rpc("ping"))).headers.get("www-authenticate")).toContain(
      `resource_metadata="https://mcp.test${path}"`,
    );
    expect(await (await fetch(new URL(path, url))).json()).toMatchObject({
      resource: AUDIENCE,
      authorization_servers: [oidc.issuer],
      scopes_supported: ["mcp:read", "mcp:write"],
    });
  });

  test("an issuer with a stray slash is named in the log", async () => {
    const { post, logged } = await host({ env: { ...env, API_MCP_ISSUER: `${oidc.issuer}/` } });
    expect((await post(rpc("ping"), bearer(await oidc.token({ audience: AUDIENCE })))).status).toBe(503);
    expect(logged("issuer-failed")[0].error).toContain(`calls itself ${oidc.issuer};`);
  });
});

test("an issuer that is down gives 503, not 401, and is asked again", async () => {
  const { publicKey, privateKey } = await generateKeyPair("ES256");
  const documents = {};
  const provider = await startUpstream(({ url }) => (documents[url] ? { json: documents[url] } : { status: 502 }));
  const issuer = `${provider.url}/tenant`;
  const { post } = await host({ env: { API_MCP_AUTH: "oauth", API_MCP_ISSUER: issuer, API_MCP_URL: AUDIENCE } });
  const status = async () => (await post(rpc("ping"), await signed({ iss: issuer }, privateKey, "ES256"))).status;
  expect(await status()).toBe(503);
  documents["/.well-known/oauth-authorization-server/tenant"] = { issuer, jwks_uri: `${provider.url}/keys` };
  expect(await status()).toBe(503);
  documents["/keys"] = { keys: [await exportJWK(publicKey)] };
  expect(await status()).toBe(200);
});

test.each([
  [{ API_MCP_JWT_SECRET: "" }, "API_MCP_JWT_SECRET must be set"],
  [{ API_MCP_JWT_SECRET: "short" }, "API_MCP_JWT_SECRET must have at least 32"],
  [{ API_MCP_ISSUER: "" }, "API_MCP_ISSUER must be set"],
  [{ API_MCP_AUDIENCE: "" }, "API_MCP_AUDIENCE or API_MCP_URL must be set"],
  [{ API_MCP_AUTH: "oauth", API_MCP_ISSUER: "http://issuer.test" }, "API_MCP_ISSUER must be an https://"],
  [{ API_MCP_AUTH: "" }, "API_MCP_AUTH must be jwt or oauth"],
])("%j stops the start", async (env, message) => {
  expect(await startFault({ ...JWT, ...env })).toContain(message);
});
