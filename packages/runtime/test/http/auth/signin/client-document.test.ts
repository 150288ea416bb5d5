// No request leaves this machine: names come from the test's resolver, and a "public" host is the test's transport.
import { expect, test, vi } from "vitest";
import { exchange } from "../../../../src/host/node/transport.ts";
import { ANNA, countStatuses, hostSignIn, RETURN, times } from "../../../support/signin.ts";

const ID = "https://app.example.test/client.json";
const PUBLIC = "93.184.216.34";
const DOCUMENT = { client_id: ID, client_name: "Published notes", redirect_uris: [RETURN] };

async function hostDocument({ addresses = [PUBLIC], document = DOCUMENT, reply } = {}) {
  const fetches = [];
  const resolve = vi.fn(async () => addresses);
  const transport = {
    async exchange(request, options) {
      if (request.url.startsWith("http://127.0.0.1:")) return exchange(request, options);
      fetches.push(options);
      return { status: 200, headers: {}, body: Buffer.from(JSON.stringify(document)), ...reply };
    },
  };
  return { ...(await hostSignIn({ host: { resolve, transport } })), fetches, resolve };
}

test("a client signs in by its document, which is fetched once, from the address that was checked", async () => {
  const { open, getCode, redeem, refresh, call, fetches, resolve } = await hostDocument();
  const code = await getCode({ "key.key": ANNA }, { client_id: ID });
  const first = await (await redeem(code, { client_id: ID })).json();
  expect(await call(await (await refresh(first, { client_id: ID })).json(), "get_book", { id: 1 })).toContain("anna");

  expect(fetches).toHaveLength(1);
  resolve.mockResolvedValueOnce(["127.0.0.1"]);
  const dial = vi.fn();
  fetches[0].lookup("app.example.test", { all: true }, dial);
  expect(dial).toHaveBeenCalledWith(null, [{ address: PUBLIC, family: 4 }]);
  // The name has moved to loopback since.
  expect((await open({ client_id: ID })).response.status).toBe(400);
  expect((await open({ client_id: ID })).html).toMatch(/Published notes.*published by <b>app\.example\.test/);
});

test.each([
  [ID, ["127.0.0.1"]],
  [ID, ["::1"]],
  [ID, ["::ffff:127.0.0.1"]],
  [ID, ["64:ff9b::7f00:1"]],
  [ID, [PUBLIC, "127.0.0.1"]],
  [ID, []],
  ["https://127.0.0.1/client.json", [PUBLIC]],
  ["https://[::1]/client.json", [PUBLIC]],
  ["https://0x7f.1/client.json", [PUBLIC]],
  ["http://app.example.test/client.json", [PUBLIC]],
  ["https://user@app.example.test/client.json", [PUBLIC]],
  ["https://app.example.test/a/../client.json", [PUBLIC]],
  ["https://app.example.test/", [PUBLIC]],
])("%s at %j is not fetched", async (client_id, addresses) => {
  const { open, fetches } = await hostDocument({ addresses });
  expect((await open({ client_id })).response.status).toBe(400);
  expect(fetches).toEqual([]);
});

test.each([
  [{ reply: { status: 302, headers: { location: "https://127.0.0.1/" } } }, "status 302"],
  [{ reply: { stopped: "size" } }, "larger than 5120 bytes"],
  [{ document: { ...DOCUMENT, client_id: "https://other.example.test/client.json" } }, "other than its own URL"],
  [{ document: { ...DOCUMENT, client_secret: "shared" } }, "no secret"],
  [{ document: { ...DOCUMENT, token_endpoint_auth_method: "private_key_jwt" } }, "must allow"],
  [{ document: { ...DOCUMENT, redirect_uris: ["https://app.example.test/other"] } }, "Invalid redirect URI"],
])("%j is refused", async (options, message) => {
  const { open, fetches } = await hostDocument(options);
  const { response, html } = await open({ client_id: ID });
  expect([response.status, html]).toEqual([400, expect.stringContaining(message)]);
  expect(fetches).toHaveLength(1);
});

test("fetches are bounded", async () => {
  const { open, fetches } = await hostDocument();
  const responses = await times(65, async () => (await open({ client_id: ID })).response);
  expect([countStatuses(responses, 429), fetches.length]).toEqual([5, 60]);
});
