import { get } from "node:http";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { LOCAL_CALLER } from "../../../../runtime/src/call/scope.ts";
import { startService } from "../../../../runtime/src/service/start.ts";
import { isPublic, publicOnly, type Resolve } from "../../../src/custom/servers/guard.ts";
import api from "../../../src/generated/index.ts";
import { mock, NDJSON } from "../../support/ntfy.ts";

// Only 127.0.0.1 is ever handed to a socket here. Every other address is judged as text.
const PUBLIC = "93.184.215.14";

function resolvingTo(...answers: string[][]): Resolve {
  return (_host, _options, done) =>
    done(
      null,
      (answers.shift() ?? []).map((address) => ({ address, family: address.includes(":") ? 6 : 4 })),
    );
}

const lookupWith = (resolve: Resolve) => promisify(publicOnly("https://ntfy.example.test", resolve).lookup);

test.each([PUBLIC, "172.32.0.1", "2606:2800:21f::1"])("%s is public", (address) => {
  expect(isPublic(address)).toBe(true);
});

test.each(
  `127.0.0.1 127.1 0x7f000001 2130706433 0177.0.0.1 0.0.0.0 10.0.0.1 172.16.0.1 192.168.0.1 169.254.0.1 100.64.0.1
  198.18.0.1 224.0.0.1 255.255.255.255 [::] [::1] [::ffff:127.0.0.1] [::ffff:a00:1] [::127.0.0.1] [::ffff:0:7f00:1]
  [64:ff9b::7f00:1] [64:ff9b:1::1] [2002:7f00:1::] [2001::1] [fc00::1] [fe80::1] [fec0::1] [ff02::1]`.split(/\s+/),
)("the literal %s is refused with no lookup", (host) => {
  expect(() => publicOnly(`http://${host}`, resolvingTo())).toThrow("not a public address");
});

test("the connection is given the very address that was checked, and no redirect", async () => {
  expect(await lookupWith(resolvingTo([PUBLIC]))("a", {})).toBe(PUBLIC);
  expect(await lookupWith(resolvingTo([PUBLIC]))("a", { all: true })).toEqual([{ address: PUBLIC, family: 4 }]);
  expect(publicOnly("https://ntfy.example.test").followRedirects).toBe(false);
});

test("a name is refused when any of its addresses is private, or once its answer changes", async () => {
  const lookup = lookupWith(resolvingTo([PUBLIC], ["127.0.0.1"], [PUBLIC, "::ffff:127.0.0.1"], ["fe80::1%eth0"], []));
  expect(await lookup("a", {})).toBe(PUBLIC);
  for (let n = 0; n < 4; n++) await expect(lookup("a", {})).rejects.toMatchObject({ reason: "forbidden" });
});

test("a name that resolves to loopback is never dialled", async () => {
  const { port, requests } = await mock((_, response) => response.end());
  const url = `http://ntfy.example.test:${port}`;
  const { lookup } = publicOnly(url, resolvingTo(["127.0.0.1"]));
  const outcome = await new Promise((resolve) => get(url, { lookup }, resolve).on("error", resolve));
  expect(outcome).toMatchObject({ reason: "forbidden" });
  expect(requests).toEqual([]);
});

test("a guarded server's redirect is not followed, though an unguarded one's is", async () => {
  const inner = await mock((_, response) => response.writeHead(200, NDJSON).end());
  const { url } = await mock((_, response) => response.writeHead(302, { location: inner.url }).end());
  // The mock's address is a literal, so the guard's lookup is passed by and only its rule on redirects is at work.
  const fetchWith = async (guard: object) => {
    const extension = { setup: () => ({ upstream: { url, credentials: {}, ...guard } }) };
    const service = await startService(api, extension, { NTFY_BASE_URL: url });
    return service.call("ntfy_fetch_messages", { topic: "a" }, { caller: LOCAL_CALLER });
  };
  expect(JSON.stringify(await fetchWith(publicOnly("https://ntfy.example.test")))).toContain("not followed");
  expect(inner.requests).toEqual([]);
  expect(await fetchWith({})).toMatchObject({ outcome: "ok" });
  expect(inner.requests).toHaveLength(1);
});
