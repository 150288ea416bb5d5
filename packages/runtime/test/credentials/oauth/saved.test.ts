import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createProviderContext } from "../../../src/call/authenticate.ts";
import { LOCAL_CALLER } from "../../../src/call/scope.ts";
import { loadClient } from "../../../src/credentials/oauth/client.ts";
import { beginAuthorization, finishAuthorization } from "../../../src/credentials/oauth/flows.ts";
import { SignInFile } from "../../../src/credentials/oauth/saved.ts";
import { createToken } from "../../../src/credentials/tokens.ts";
import { operation, serve } from "../../support/api.ts";

const oauth = {
  type: "oauth2",
  env: ["API_OAUTH"],
  clientId: "API_ID",
  clientSecret: "API_SECRET",
  authorizationUrl: "/authorize",
  tokenUrl: "/token",
  tokenUrlEnv: "API_TOKEN_URL",
  flows: ["authorizationCode", "clientCredentials"],
  scopes: [],
};

async function serveSignedIn(token, env = {}) {
  const XDG_CONFIG_HOME = mkdtempSync(join(tmpdir(), "config-"));
  onTestFinished(() => rmSync(XDG_CONFIG_HOME, { recursive: true }));
  const served = await serve(operation({ auth: [["oauth"]] }), {
    api: { credentials: { oauth } },
    env: { XDG_CONFIG_HOME, API_ID: "the-id", ...env },
    answer: ({ url, headers }) =>
      url === "/token" ? { status: 400, json: { error: "invalid_grant" } } : { json: headers },
  });
  const context = createProviderContext(served.service.scope("auth", { caller: LOCAL_CALLER }));
  const client = await loadClient(oauth, context);
  const signIn = new SignInFile("oauth", oauth, context);
  await signIn.file.whileLocked(() => signIn.write(client, token));
  return { ...served, client, path: signIn.file.path };
}

test("a sign-in is redacted, and no hosted caller gets it", async () => {
  const { call, requests } = await serveSignedIn(createToken("a-persons-token"));
  expect((await call()).data.authorization).toBe("Bearer [redacted]");
  await call({}, { caller: { id: "jwt:someone" } });
  expect(requests.map(({ headers }) => headers.authorization)).toEqual(["Bearer a-persons-token", undefined]);
});

test.each([
  [{ API_SECRET: "the-secret" }, "Bearer a-persons-token"],
  [{ API_OAUTH: "a-ready-token" }, "Bearer a-ready-token"],
])("beside a sign-in, %j sends %s", async (env, authorization) => {
  const { call, requests } = await serveSignedIn(createToken("a-persons-token"), env);
  await call();
  expect(requests.map(({ headers }) => headers.authorization)).toEqual([authorization]);
});

test.each([
  [undefined, "could not be renewed"],
  ["{", "is damaged"],
  ['{"version": 2}', "A newer version"],
])("an ended sign-in whose file holds %j names the command to run", async (text, problem) => {
  const { call, path } = await serveSignedIn({ value: "a-due-token", renewAt: 0, refreshToken: "a-revoked-token" });
  if (text) writeFileSync(path, text);
  expect((await call()).text).toMatch(new RegExp(`^\\[unauthorized\\].*${problem}.*api-mcp auth login`, "s"));
});

test.each([
  ["state=another&code=the-code", "another sign-in"],
  ["state=ours&error=access_denied", "refused: access_denied"],
])("the answer %s is not exchanged", async (query, problem) => {
  const { client, requests } = await serveSignedIn(createToken("a-persons-token"));
  const authorization = await beginAuthorization(client, "http://127.0.0.1/callback", "ours");
  await expect(finishAuthorization(client, authorization, new URLSearchParams(query))).rejects.toThrow(problem);
  expect(requests).toEqual([]);
});
