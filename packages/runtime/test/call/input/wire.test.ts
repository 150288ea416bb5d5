import { expect, test } from "vitest";
import * as z from "zod";
import { file, integer } from "../../../src/contract/schemas.ts";
import { operation, serve } from "../../support/api.ts";

const JSON_BODY = { format: "json", contentType: "application/json", required: true };

function posting(shape, rest = {}) {
  const places = Object.keys(shape).map((key) => [key === "__proto__" ? "proto" : key, ["body", key]]);
  return serve(
    operation({
      method: "POST",
      body: JSON_BODY,
      input: z.object({ body: z.strictObject(shape) }),
      arguments: Object.fromEntries(places),
      ...rest,
    }),
  );
}

test("JSON text is decoded at any depth, but only where no string is allowed", async () => {
  const { call, requests } = await posting({
    ids: z.array(integer()),
    either: z.union([z.string(), integer()]),
    shape: z.union([z.looseObject({ on: z.boolean() }), z.null()]),
    level: z.literal([1, 2]),
  });
  await call({ ids: '[9007199254740993, "7"]', either: "7", shape: { on: "true", n: "1" }, level: "2" });
  expect(requests[0].text).toBe('{"ids":[9007199254740993,7],"either":"7","shape":{"on":true,"n":"1"},"level":2}');
});

test("a number that has already lost digits is refused with the remedy", async () => {
  const { call } = await posting({ id: integer() });
  expect((await call({ id: 2 ** 60 })).text).toContain(
    "id: too large to arrive exactly as a number; send its digits as a string",
  );
});

test("no property name is special", async () => {
  const { call, requests } = await posting({
    constructor: z.string().optional(),
    ["__proto__"]: z.string(),
    map: z.record(z.string(), z.unknown()),
  });
  await call({ proto: "p", map: JSON.parse('{"__proto__":{"a":1},"toJSON":2}') });
  expect(requests[0].text).toBe('{"__proto__":"p","map":{"__proto__":{"a":1},"toJSON":2}}');
  expect((await call({ proto: "p", map: {}, toString: 1 })).text).toContain("toString: unknown argument");
});

test("every fault is reported at once under its argument's name", async () => {
  const branch = (kind, key) => z.looseObject({ kind: z.literal(kind), [key]: integer() });
  const { call, requests } = await posting({
    title: z.string(),
    item: z.union([branch("book", "pages"), branch("disc", "minutes")]),
    scan: file({ maxBytes: 2 }),
  });
  const { text } = await call({ colour: 1, item: { kind: "disc" }, scan: { filename: "a", content_base64: "AAAA" } });
  for (const line of [
    "colour: unknown argument",
    "title: is required",
    "item.minutes: is required",
    "holds more than 2 bytes",
  ])
    expect(text).toContain(line);
  expect(requests).toEqual([]);
});

test("added and fixed arguments reach their places", async () => {
  const { call, requests } = await posting(
    { extras: z.unknown().optional() },
    {
      special: {
        rich: { schema: z.boolean().optional(), to: ["body", "extras", "view", "type"], whenTrue: "markdown" },
      },
      fixed: [{ to: ["query", "poll"], value: 1 }],
    },
  );
  await call({ rich: "true" });
  await call({ rich: false });
  expect(requests.map(({ url, text }) => url + text)).toEqual([
    '/items?poll=1{"extras":{"view":{"type":"markdown"}}}',
    "/items?poll=1{}",
  ]);
});

test("absurd nesting is refused", async () => {
  const { call } = await posting({ any: z.unknown() });
  expect((await call({ any: JSON.parse("[".repeat(500) + "]".repeat(500)) })).text).toMatch(
    /^\[invalid\].*levels deep/,
  );
});
