// A built server whose document declares no security scheme, and has a tool named `auth`.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startUpstream } from "../packages/runtime/test/support/upstream.ts";
import { connect } from "./support/clients.ts";
import { runCommand } from "./support/command.ts";
import { opmint } from "./support/opmint.ts";

const root = mkdtempSync(join(tmpdir(), "signing-in-"));
const bin = join(root, "shop-mcp/dist/main.js");
const responses = { 200: { description: "OK" } };
const parameters = [{ name: "X-Tenant", in: "header", required: true, schema: { type: "string" } }];
const paths = {
  "/orders": { get: { operationId: "listOrders", parameters, responses } },
  "/auth": { get: { operationId: "auth", responses } },
};

beforeAll(async () => {
  writeFileSync(
    join(root, "api.json"),
    JSON.stringify({ openapi: "3.1.0", info: { title: "Shop", version: "1" }, paths }),
  );
  await opmint(root, "init", "api.json", "--name", "shop", "--no-build");
  await opmint(root, "build", "shop-mcp");
}, 120_000);
afterAll(() => rmSync(root, { recursive: true, force: true }));

test("doctor fails with the fix when a harmless read is refused, and passes once it is not", async () => {
  const { url } = await startUpstream(({ headers }) => ({ status: headers["x-key"] ? 200 : 401, json: {} }));
  expect(await runCommand(bin, { SHOP_URL: url }, "doctor")).toEqual({
    code: 1,
    text: expect.stringMatching(/fail .*GET \/auth answered 401.*type: bearer.*SHOP_TOKEN/s),
  });
  expect((await runCommand(bin, { SHOP_URL: url, SHOP_HEADERS: '{"X-Key": "the-key"}' }, "doctor")).code).toBe(0);
});

test("a client is not offered the argument of a fixed header", async () => {
  const { url, requests } = await startUpstream();
  const server = await connect("2.x", { bin, env: { SHOP_URL: url, SHOP_HEADERS: '{"X-Tenant": "acme"}' } });
  onTestFinished(() => server.close());
  expect(JSON.stringify(await server.tools())).not.toMatch(/tenant/i);
  await server.call("list_orders");
  expect(requests.map(({ headers }) => headers["x-tenant"])).toEqual(["acme"]);
});

test("a tool named auth keeps its command, beside the sign-in's", async () => {
  const { url, requests } = await startUpstream();
  expect((await runCommand(bin, { SHOP_URL: url }, "auth")).code).toBe(0);
  expect(await runCommand(bin, { SHOP_URL: url }, "auth", "login")).toEqual({
    code: 2,
    text: expect.stringContaining("no OAuth flow"),
  });
  expect(requests.map((request) => request.url)).toEqual(["/auth"]);
});
