import { createHash } from "node:crypto";
import { expect } from "vitest";
import { scenario } from "../support/scenario.ts";
import { OIDC_REDIRECT } from "../support/server.ts";

scenario("info", "the server describes itself, and only health is always read anew", async (world) => {
  const { open, client, wire, user, version, major } = world;
  const mcp = await open({ GOTIFY_CLIENT_TOKEN: client.token });
  for (const _ of [1, 2]) {
    expect(await mcp.read("get_health")).toEqual({ health: "green", database: "green" });
    expect((await mcp.read("get_version")).version).toBe(version);
  }
  expect(wire.sent()).toEqual([{ line: "GET /health" }, { line: "GET /version" }, { line: "GET /health" }]);
  expect(await mcp.read("get_current_user")).toMatchObject({ id: user.id, admin: true });
  if (major >= 3) expect(await mcp.read("get_info")).toMatchObject({ register: false });

  // A client token could send too, but send_message is routine only with the token that can do nothing else.
  expect((await mcp.call("send_message", { message: "m" })).text).toMatch(/^\[unauthorized\].*GOTIFY_APP_TOKEN/s);
  expect(wire.sent("send_message").filter(({ credential }) => credential)).toEqual([]);
});

scenario(
  "wrong-tokens",
  "a refused token is named, and nothing stronger is tried",
  async ({ open, env, app, wire }) => {
    const mcp = await open({ ...env.login, GOTIFY_TOKEN: app.token, GOTIFY_APP_TOKEN: "AUnknownToken01" });
    const hint = /^\[unauthorized\].*wrong kind of token/s;
    expect((await mcp.call("list_messages")).text).toMatch(hint);
    expect((await mcp.call("send_message", { message: "m" })).text).toMatch(hint);
    expect(wire.sent().map(({ credential }) => credential)).toEqual([app.token, "AUnknownToken01"]);
    expect((await mcp.call("search_messages")).text).toMatch(hint);
    expect((await mcp.call("wait_for_message", { after_id: 0 })).text).toMatch(hint);
  },
  { once: true },
);

scenario(
  "elevation",
  "a client token works where it is elevated, and is told how to get there",
  async ({ open, env, gotify, app, client }) => {
    const mcp = await open({ ...env.client, ...env.writes });
    const refused = await mcp.call("delete_application", { id: app.id, confirm: true });
    expect(refused.text).toMatch(/^\[forbidden\].*GOTIFY_USER and GOTIFY_PASSWORD.*elevate_client/s);
    await gotify(`POST /client/${client.id}/elevate`, { durationSeconds: 60 });
    await mcp.confirmed("delete_application", { id: app.id });
  },
  { major: 3, once: true },
);

scenario(
  "sessions",
  "a login shows the token from its cookie, and a logout ends the configured one",
  async ({ open, env, gotify, wire, user, client }) => {
    const mcp = await open({ ...env.client, ...env.writes });
    const form = { name: "Kiosk & co", username: user.name };

    const wrong = await mcp.call("local_login", { ...form, password: "not-the-password", confirm: true });
    expect(wrong.text).toMatch(/^\[unauthorized\]/);
    const login = await mcp.confirmed("local_login", { ...form, password: user.pass });
    expect(login.text).toMatch(/once/);
    expect(wire.sent("local_login")[1].credential).toBe(`${user.name}:${user.pass}`);
    expect(await gotify("GET /client", undefined, login.json().token)).toMatchObject([{}, { name: "Kiosk & co" }]);

    await mcp.confirmed("logout");
    expect(await gotify("GET /current/user", undefined, client.token)).toBe(401);
  },
  { major: 3 },
);

scenario(
  "oidc",
  "an OIDC sign-in ends with a working token",
  async ({ open, env, gotify, wire, server, skip }) => {
    skip(server !== undefined && !server.oidc, "needs GOTIFY_BIN, to point Gotify at the test's provider");
    const mcp = await open({ ...env.client, ...env.writes });
    const code_verifier = "a-verifier-that-has-at-least-forty-three-characters";
    const code_challenge = createHash("sha256").update(code_verifier).digest("base64url");

    const start = { name: "Phone", redirect_uri: OIDC_REDIRECT, code_challenge };
    const { authorize_url, state } = (await mcp.confirmed("oidc_external_authorize", start)).json();
    const code = await wire.remember("the code from the provider", async () =>
      (await server.oidc.signIn(authorize_url, "oidc-ada")).searchParams.get("code"),
    );
    const finished = await mcp.confirmed("oidc_external_token", { code, state, code_verifier });
    expect(finished.text).toMatch(/once/);
    expect(await gotify("GET /current/user", undefined, finished.json().token)).toMatchObject({ name: "oidc-ada" });
    expect(wire.sent().filter(({ credential }) => credential)).toEqual([]);
  },
  { major: 3 },
);

scenario(
  "needs-3",
  "a route that Gotify 2 lacks says so",
  async ({ open, env, app, client }) => {
    const mcp = await open({ ...env.client, ...env.writes });
    const missing = {
      update_application_security: { id: app.id, regenerateToken: true },
      elevate_client: { id: client.id, durationSeconds: 60 },
      local_login: { name: "n", username: "someone", password: "something" },
      logout: {},
      oidc_external_authorize: { name: "n", redirect_uri: "r", code_challenge: "c" },
      oidc_external_token: { code: "the-code", state: "s", code_verifier: "the-verifier" },
    };
    const hint = /^\[not-found\].*needs Gotify 3/s;
    expect((await mcp.call("get_info")).text).toMatch(hint);
    for (const [name, args] of Object.entries(missing)) {
      expect((await mcp.call(name, { ...args, confirm: true })).text, name).toMatch(hint);
    }
    await mcp.confirmed("delete_application", { id: app.id });
  },
  { major: 2 },
);
