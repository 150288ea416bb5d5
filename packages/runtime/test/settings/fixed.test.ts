import { expect, test } from "vitest";
import * as z from "zod";
import { LOCAL_CALLER } from "../../src/call/scope.ts";
import { operation, serve } from "../support/api.ts";

const echo = ({ headers, url }) => ({ json: { ...headers, url } });

test("HEADERS are sent, and their arguments are neither offered nor accepted", async () => {
  const inputSchema = { type: "object", properties: { tenant: {} }, required: ["tenant"] };
  const tool = operation({
    arguments: { tenant: ["header", "X-Tenant"] },
    input: z.object({ header: z.object({ "X-Tenant": z.string() }) }),
    listed: { inputSchema, headerArguments: { tenant: "x-tenant" } },
  });
  const { call, service, requests } = await serve(tool, { answer: echo, env: { API_HEADERS: '{"x-TENANT": "acme"}' } });
  expect(service.tools(LOCAL_CALLER)[0].inputSchema).toEqual({ type: "object", properties: {} });
  expect((await call()).data["x-tenant"]).toBe("acme");
  expect([(await call({ tenant: "other" })).outcome, requests.length]).toEqual(["invalid", 1]);
});

test.each([
  ["x-tenant", "6f1c2a34-9b7d-4e58-a1f0-2c3d4e5f6a7b", "6f1c2a34-9b7d-4e58-a1f0-2c3d4e5f6a7b"],
  ["x-author", "a-long-name", "a-long-name"],
  ["x-version", 2, "2"],
  ["x-api-key", "plain-words", "[redacted]"],
  ["x-gateway", "Bearer plain-words", "Bearer [redacted]"],
  ["x-gateway", "aB3dE6gH9jK2mN5pQ8sT1vW4", "[redacted]"],
])("the header %s with %j shows as %j", async (name, value, shown) => {
  const { call } = await serve(operation(), { answer: echo, env: { API_HEADERS: JSON.stringify({ [name]: value }) } });
  expect((await call()).data[name]).toBe(shown);
});

test.each([
  ["X-Tenant: acme", "must be a JSON object"],
  ['{"X-Tenant": "a\\nb"}', "one line"],
  ['{"X Tenant": "a"}', "no header's name"],
  ['{"Content-Length": "1"}', "cannot set content-length"],
])("HEADERS of %s stop the start", async (API_HEADERS, message) => {
  await expect(serve(operation(), { env: { API_HEADERS } })).rejects.toThrow(message);
});

test("a caller with a key gets the fixed tenant, but not the operator's Authorization", async () => {
  const env = { API_HEADERS: '{"Authorization": "Bearer operator", "X-Tenant": "acme"}' };
  const { call, requests } = await serve(operation(), { env });
  await call({}, { caller: { id: "guest", credentials: {} } });
  expect([requests[0].headers["x-tenant"], requests[0].headers.authorization]).toEqual(["acme", undefined]);
});

test("an argument from a variable takes its schema's type, and the variable must be set", async () => {
  const tool = operation({
    method: "POST",
    body: { format: "json", contentType: "application/json" },
    input: z.object({ body: z.object({ tenant: z.int() }) }),
    fixed: [{ to: ["body", "tenant"], variable: "API_TENANT" }],
  });
  const api = { fixedVariables: { API_TENANT: {} } };
  const { call, requests } = await serve(tool, { api, env: { API_TENANT: " 7 " } });
  await call();
  expect(requests[0].text).toBe('{"tenant":7}');
  await expect(serve(tool, { api })).rejects.toThrow("API_TENANT must be set");
});

test("the read before an update has its fixed values too", async () => {
  const fixed = [{ to: ["query", "tenant"], variable: "API_TENANT" }];
  const body = { format: "json", contentType: "application/json", required: true };
  const tool = operation({ method: "PUT", body, fixed, keep: { from: operation({ fixed }), fields: ["name"] } });
  const { call, requests } = await serve(tool, { api: { fixedVariables: { API_TENANT: { default: "acme" } } } });
  await call();
  expect(requests.map(({ method, url }) => `${method} ${url}`)).toEqual([
    "GET /items?tenant=acme",
    "PUT /items?tenant=acme",
  ]);
});
