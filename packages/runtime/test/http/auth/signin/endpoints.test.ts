import { expect, test } from "vitest";
import { ANNA, answerByKey, countStatuses, hostSignIn, pass, times } from "../../../support/signin.ts";

const asAnna = { "key.key": ANNA };
const DAY = 86_400_000;

test("of 50 uses of a code at once one succeeds, and the replay ends that sign-in", async () => {
  const { getCode, redeem, ask } = await hostSignIn();
  const code = await getCode(asAnna);
  const responses = await times(50, () => redeem(code));
  expect([countStatuses(responses, 200), countStatuses(responses, 400)]).toEqual([1, 49]);
  expect((await ask(await responses.find(({ ok }) => ok).json())).status).toBe(401);
});

test("a code needs its own verifier, redirect, audience and client", async () => {
  const { getCode, redeem, register } = await hostSignIn();
  const code = await getCode(asAnna);
  const { client_id } = await (await register()).json();
  const changes = [
    { code_verifier: "v".repeat(43) },
    { code_verifier: "" },
    { redirect_uri: "https://app.example.test/other" },
    { resource: "https://other.example.test/mcp" },
    { client_id },
    { refresh_token: "a:decoy:for-the-lock" },
  ];
  for (const change of changes) expect((await redeem(code, change)).status).toBe(400);
  expect((await redeem(code)).status).toBe(200);
});

test("of 50 refreshes at once one succeeds; a later replay ends the sign-in", async () => {
  const { signIn, refresh, ask } = await hostSignIn();
  const first = await signIn(asAnna);
  const responses = await times(50, () => refresh(first));
  expect([countStatuses(responses, 200), countStatuses(responses, 400)]).toEqual([1, 49]);
  const second = await responses.find(({ ok }) => ok).json();
  expect(second.refresh_token).not.toBe(first.refresh_token);
  expect((await ask(second)).status).toBe(200);

  pass(60_000);
  expect((await refresh(first)).status).toBe(400);
  expect([(await ask(second)).status, (await refresh(second)).status]).toEqual([401, 400]);
});

test("an access token lasts an hour, and a sign-in for as long as it is refreshed within 30 days", async () => {
  const { signIn, refresh, ask } = await hostSignIn();
  let tokens = await signIn(asAnna);
  for (const wait of [3_602_000, 29 * DAY, 29 * DAY]) {
    pass(wait);
    expect((await ask(tokens)).status).toBe(401);
    tokens = await (await refresh(tokens)).json();
    expect((await ask(tokens)).status).toBe(200);
  }
  pass(31 * DAY);
  expect((await refresh(tokens)).status).toBe(400);
});

test("revoking an access token ends that token, and revoking a refresh token the whole sign-in", async () => {
  const { signIn, refresh, token, ask } = await hostSignIn();
  const [first, other] = [await signIn(asAnna), await signIn(asAnna)];
  await token({ token: first.access_token });
  expect((await ask(first)).status).toBe(401);
  const second = await (await refresh(first)).json();
  expect((await ask(second)).status).toBe(200);
  await token({ token: second.refresh_token });
  expect([(await ask(second)).status, (await refresh(second)).status]).toEqual([401, 400]);
  expect((await ask(other)).status).toBe(200);
});

test("a key that the API no longer takes ends the sign-in, but an outage does not", async () => {
  let status = 0;
  const answer = (request) => (status ? { status } : answerByKey(request));
  const { signIn, refresh, ask, call } = await hostSignIn({ answer });
  const [busy, first] = [await signIn(asAnna), await signIn(asAnna)];
  status = 503;
  const idle = await (await refresh(first)).json();
  expect((await ask(idle)).status).toBe(200);

  status = 401;
  expect(await (await refresh(idle)).json()).toMatchObject({ error: "invalid_grant" });
  expect(await call(busy, "get_book", { id: 1 })).toMatch(/^\[unauthorized]/);
  // The replica that saw the refusal looks into it.
  await ask(busy);
  expect([(await ask(busy)).status, (await ask(busy)).status]).toEqual([401, 401]);
});

test("one sign-in's refreshes are bounded, and another's are not held up", async () => {
  const { signIn, refresh } = await hostSignIn();
  let tokens = await signIn(asAnna);
  for (let count = 0; count < 20; count++) tokens = await (await refresh(tokens)).json();
  expect([(await refresh(tokens)).status, (await refresh(await signIn(asAnna))).status]).toEqual([429, 200]);
});

test("registrations are bounded in number, size and time", async () => {
  const { register, signIn, state } = await hostSignIn();
  expect((await register({ client_name: "n".repeat(6000) })).status).toBe(413);
  expect((await register({ redirect_uris: ["javascript:alert(1)"] })).status).toBe(400);
  expect((await register({ redirect_uris: ["http://app.example.test/return"] })).status).toBe(400);
  const responses = await times(40, () => register());
  expect([countStatuses(responses, 201), countStatuses(responses, 429)]).toEqual([27, 13]);

  const listLifetimes = () => new Set(state.written.filter(([, text]) => text.includes("Notes")).map(([, , ms]) => ms));
  expect(listLifetimes()).toEqual(new Set([DAY]));
  await signIn(asAnna);
  expect(listLifetimes()).toEqual(new Set([DAY, 90 * DAY]));
});
