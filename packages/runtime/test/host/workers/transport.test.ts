// What does not depend on workerd. The rest is in slow/platforms.slow.ts.
import { expect, test } from "vitest";
import { exchange } from "../../../src/host/workers/transport.ts";
import { startUpstream } from "../../support/upstream.ts";

const LIMITS = { timeoutMs: 20_000, maxBytes: 10, maxStreamBytes: 10 };

test.each([
  [{ body: "{}" }, {}, "cannot send this GET request with a body"],
  [{}, { lookup: () => {} }, "cannot check the address"],
])("a request that a Worker cannot make as asked is not sent: %j %j", async (request, options, reason) => {
  const { url, requests } = await startUpstream(() => ({ json: {} }));
  const sent = exchange({ method: "GET", url, headers: new Map(), ...request }, { ...LIMITS, ...options });
  await expect(sent).rejects.toMatchObject({
    mayHaveArrived: false,
    cause: { message: expect.stringContaining(reason) },
  });
  expect(requests).toEqual([]);
});

test("a reply is read no further than its limit, and its cookies stay apart", async () => {
  const cookies = ["a=1; Expires=Wed, 21 Oct 2026 07:28:00 GMT", "b=2"];
  const { url } = await startUpstream((_, response) => {
    response.writeHead(200, { "set-cookie": cookies }).write("x".repeat(100));
  });
  const { body, stopped, headers } = await exchange({ method: "GET", url, headers: new Map() }, LIMITS);
  expect([body.length, stopped, headers["set-cookie"]]).toEqual([10, "size", cookies]);
});
