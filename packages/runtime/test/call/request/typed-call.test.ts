import { expect, test } from "vitest";
import { LOCAL_CALLER } from "../../../src/call/scope.ts";
import { startService } from "../../../src/service/start.ts";
import { apiOf, operation, serve } from "../../support/api.ts";

const body = { format: "json", contentType: "application/json" };

test("what an operation's send asks for is what goes on the wire", async () => {
  const send = (api) =>
    api.PUT("/other/{id}", {
      params: { path: { id: "a/b" }, query: { page: 2 } },
      headers: { "x-from": "send" },
      body: { big: 2n ** 63n },
    });
  const { call, requests } = await serve(operation({ method: "POST", body, send }));
  await call();
  expect(requests).toMatchObject([
    { method: "PUT", url: "/other/a%2Fb?page=2", headers: { "x-from": "send" }, text: '{"big":9223372036854775808}' },
  ]);
});

test("send has a real Request to the real address, and learns the reply's status", async () => {
  const seen = {};
  const send = async (api) => {
    api.use({ onRequest: ({ request }) => void Object.assign(seen, { request }) });
    const result = await api.GET("/items");
    seen.status = result.response.status;
    return result;
  };
  const { call, url } = await serve(operation({ send }), { answer: () => ({ status: 203, json: 1 }) });
  expect((await call()).data).toBe(1);
  expect(seen.request).toBeInstanceOf(Request);
  expect([seen.request.url, seen.status]).toEqual([`${url}/items`, 203]);
});

test.each([
  ["TRACE", {}],
  ["QUERY", { send: undefined }],
])("%s is sent although fetch cannot send it", async (method, rest) => {
  const { call, requests } = await serve(operation({ method, body, arguments: { body: ["body"] }, ...rest }));
  await call({ body: { q: 1 } });
  expect(requests).toMatchObject([{ method, text: '{"q":1}', headers: { "content-type": "application/json" } }]);
});

test("a server uses the transport and log that its host gives it", async () => {
  const [sent, events] = [[], []];
  const exchange = async ({ method, url }) => {
    sent.push(`${method} ${url}`);
    return { status: 204, headers: {}, body: Buffer.alloc(0) };
  };
  const api = apiOf([operation({ method: "POST", danger: "routine" })]);
  const host = { transport: { exchange }, log: (_, event) => events.push(event) };
  const service = await startService(api, {}, { API_URL: "http://127.0.0.1:9" }, host);
  await service.call("op", {}, { caller: LOCAL_CALLER });
  expect([sent, events]).toEqual([["POST http://127.0.0.1:9/items"], ["write"]]);
});
