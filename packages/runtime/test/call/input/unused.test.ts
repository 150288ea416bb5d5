import { expect, test } from "vitest";
import * as z from "zod";
import { operation, serve } from "../../support/api.ts";

const row = z.strictObject({ code: z.string(), size: z.number().optional() });
const body = z.object({ rows: z.array(row), note: z.string().nullable(), owner: z.number() }).partial();
const update = operation({
  method: "POST",
  body: { format: "json", contentType: "application/json" },
  arguments: { rows: ["body", "rows"], note: ["body", "note"], owner: ["body", "owner"] },
  input: z.object({ body }),
  raise: [{ argument: "owner", danger: "destructive" }],
});

test("what cannot be null or empty is left out and named, at any depth, and raises no label", async () => {
  const { call, requests } = await serve(update, { env: { API_CONFIRM: "human" } });
  const { note } = await call({ rows: [{ code: 7, size: "" }], note: null, owner: null, confirm: true });
  expect(JSON.parse(requests[0].text)).toEqual({ rows: [{ code: "7" }], note: null });
  expect(note).toMatch(/^Not sent.*: rows\.0\.size, owner\.$/);
});

test.for([null, 1.5, 2 ** 53])("a required string does not take %s", async (code) => {
  const { call } = await serve(update);
  expect((await call({ rows: [{ code }] })).text).toContain("rows.0.code");
});
