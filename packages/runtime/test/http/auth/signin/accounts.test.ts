import { expect, test } from "vitest";
import { startFault } from "../../../support/hosting.ts";
import { library } from "../../../support/library.ts";
import { hostSignIn, pass, readAnswer, SITE, times } from "../../../support/signin.ts";

const oauth = {
  type: "oauth2",
  env: [],
  flows: ["authorizationCode"],
  scopes: [],
  clientId: "API_CLIENT_ID",
  clientSecret: "API_CLIENT_SECRET",
  tokenUrlEnv: "API_TOKEN_URL",
  authorizationUrl: "/authorize",
  tokenUrl: "/token",
};

/** An API whose provider rotates refresh tokens, and can be made to fail. */
async function hostOAuth() {
  const provider = { issued: 0, accepts: true, failure: undefined };
  function answer({ url, headers, text }) {
    if (url !== "/token") {
      const isCurrent = provider.accepts && headers.authorization === `Bearer api-access-${provider.issued}`;
      return isCurrent ? { json: { issued: provider.issued } } : { status: 401 };
    }
    if (provider.failure) return provider.failure;
    const given = new URLSearchParams(text).get("refresh_token");
    if (given && given !== `api-refresh-${provider.issued}`) return { status: 400, json: { error: "invalid_grant" } };
    Object.assign(provider, { issued: provider.issued + 1, accepts: true });
    const { issued } = provider;
    return { json: { access_token: `api-access-${issued}`, refresh_token: `api-refresh-${issued}`, expires_in: 600 } };
  }
  const server = await hostSignIn({ api: { credentials: { key: oauth } }, env: { API_CLIENT_ID: "hosted" }, answer });

  async function leave() {
    const page = await server.open();
    const asked = readAnswer(await page.submit({}));
    const comeBack = (query = "code=from-the-api", cookie = page.cookie) =>
      server.send(`${asked.redirect_uri}?state=${asked.state}&${query}`, { headers: { cookie } });
    return { asked, comeBack };
  }
  const signIn = async () => (await server.redeem(readAnswer(await (await leave()).comeBack()).code)).json();
  return { ...server, provider, leave, signIn, read: (tokens) => server.call(tokens, "get_book", { id: 1 }) };
}

test("the way back from the API works once, and only in the browser that agreed", async () => {
  const { leave, open, provider } = await hostOAuth();
  const { asked, comeBack } = await leave();
  expect(asked).toMatchObject({ redirect_uri: `${SITE}/oauth/callback`, code_challenge_method: "S256" });
  expect((await comeBack(undefined, (await open()).cookie)).status).toBe(400);
  const responses = await times(5, () => comeBack());
  expect(responses.map(({ status }) => status).sort()).toEqual([303, 400, 400, 400, 400]);
  expect(provider.issued).toBe(1);
});

test("a refusal at the API goes back to the client", async () => {
  const { comeBack } = await (await hostOAuth()).leave();
  expect(readAnswer(await comeBack("error=access_denied"))).toMatchObject({ error: "access_denied" });
});

test("a token that is due is refreshed once for all replicas, and shows nowhere", async () => {
  const { signIn, read, state, logged } = await hostOAuth();
  const tokens = await signIn();
  pass(600_000);
  expect(await times(10, () => read(tokens))).toEqual(Array(10).fill('{"issued":2}'));
  expect(JSON.stringify([tokens, state.written, logged])).not.toMatch(/api-(access|refresh)/);
});

test("a token that is refused before its time is refreshed", async () => {
  const { signIn, read, ask, provider } = await hostOAuth();
  const tokens = await signIn();
  provider.accepts = false;
  expect(await read(tokens)).toMatch(/^\[unauthorized]/);
  await ask(tokens);
  expect(await read(tokens)).toBe('{"issued":2}');
});

test.each([
  [{ status: 502 }, 503, 200],
  [{ status: 401, json: { error: "invalid_client" } }, 503, 200],
  [{ status: 400, json: { error: "invalid_grant" } }, 401, 401],
])("a refresh that gets %j gives %i, and afterwards %i", async (failure, during, after) => {
  const { signIn, ask, provider } = await hostOAuth();
  const tokens = await signIn();
  pass(600_000);
  provider.failure = failure;
  expect((await ask(tokens)).status).toBe(during);
  provider.failure = undefined;
  expect((await ask(tokens)).status).toBe(after);
});

test("without a client id, people paste keys if the API has any, and otherwise the start names it", async () => {
  const { open } = await hostSignIn({ api: { credentials: { oauth, ...library.credentials } } });
  expect((await open()).html).toContain('name="key.key"');
  expect(await startFault({ API_MCP_AUTH: "signin" }, { credentials: { oauth } })).toContain(
    "API_CLIENT_ID must be set",
  );
});
