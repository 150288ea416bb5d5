import { expect, test } from "vitest";
import { findWaitMs } from "../../../src/call/reply/wait.ts";
import { layOut } from "../../../src/cli/table.ts";
import { toStructuredContent } from "../../../src/present/structured.ts";
import { operation, serve } from "../../support/api.ts";

const JSON_TYPE = { "content-type": "application/json" };

test("a decimal keeps its digits through redaction, _fields, structured content and a table", async () => {
  const digits = "0.123456789012345678901";
  const body = `[{"sum":${digits},"pin":${digits},"huge":1e400,"other":1}]`;
  const { call } = await serve(operation({ secrets: [["pin"]] }), { answer: () => ({ body, headers: JSON_TYPE }) });
  const result = await call({ _fields: ["sum", "pin", "huge"] });
  expect(result.text).toBe(`[{"sum":${digits},"pin":"[redacted]","huge":1e400}]`);
  expect(toStructuredContent(result).result).toEqual([{ sum: digits, pin: "[redacted]", huge: "1e400" }]);
  expect(layOut(result.data, 200).text).toContain(digits);
});

test("a note has the declared and the usual headers, redacted, and no others", async () => {
  const headers = { etag: '"7"', "x-offset": "9", "x-pin": "hush", "x-request-id": "r" };
  const route = operation({ replyHeaders: ["x-offset", "x-pin"], secrets: [["pin"]] });
  const { call } = await serve(route, { answer: () => ({ json: {}, headers }) });
  expect((await call()).note).toBe('Header etag: "7"\nHeader x-offset: 9\nHeader x-pin: [redacted]');
});

test.for([
  ["application/zip", "é\r\n\ttext", "text"],
  ["application/octet-stream", "a\0b", "resource"],
  ["application/pdf", "%PDF-1.4", "resource"],
])("%s holding %j is shown as %s", async ([type, body, shown]) => {
  const { call } = await serve(operation(), { answer: () => ({ body, headers: { "content-type": type } }) });
  expect((await call()).content[0].type).toBe(shown);
});

test.for([
  [429, { "x-ratelimit-reset": "47" }, 47],
  [429, { "retry-after": "3", "x-ratelimit-reset": "47" }, 3],
  [429, { ratelimit: '"day";r=5;t=900, "burst";r=0;t=30' }, 30],
  [429, { ratelimit: "limit=9, remaining=0, reset=50" }, 50],
  [429, { "x-ratelimit-reset-tokens": "6m2s" }, 362],
  [429, { "retry-after-ms": "4000" }, 4],
  [403, { "x-ratelimit-reset": "8", "x-ratelimit-remaining": "0" }, 8],
  [403, { "x-ratelimit-reset": "8", "x-ratelimit-remaining": "4" }, undefined],
])("a %i with %j waits %s s", ([status, headers, seconds]) => {
  expect(findWaitMs({ status, headers })).toBe(seconds && seconds * 1000);
});

test("a reset may be a time", () => {
  const at = Date.now() + 600_000;
  for (const reset of [at, Math.floor(at / 1000), new Date(at).toISOString()]) {
    const waitMs = findWaitMs({ status: 429, headers: { "x-rate-limit-reset": String(reset) } });
    expect(Math.round(waitMs / 60_000)).toBe(10);
  }
});
