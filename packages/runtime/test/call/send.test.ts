import { expect, test } from "vitest";
import * as z from "zod";
import { operation, serve } from "../support/api.ts";

const list = operation({ name: "list" });
const update = operation({
  method: "PUT",
  path: "/items/{id}",
  input: z.object({ body: z.object({ name: z.string(), note: z.string().optional() }) }),
  body: { format: "json", contentType: "application/json", required: true },
  arguments: { id: ["path", "id"], name: ["body", "name"], note: ["body", "note"] },
  keep: { from: list, match: "id", fields: ["name", "note"] },
});

test("an update keeps what the caller left out, read fresh and unredacted", async () => {
  let name = "stale";
  const { call, requests } = await serve([update, list], {
    answer: () => ({
      json: [
        { id: 1, name: "other" },
        { id: 2, name, note: "old" },
      ],
    }),
    api: { secretText: ["tk_\\w+"] },
    env: { API_CACHE_TTL_SEC: "60" },
  });
  await call({}, { tool: "list" });
  name = "has tk_1";
  await call({ id: 2, note: "" });
  expect(JSON.parse(requests.at(-1).text)).toEqual({ name: "has tk_1", note: "" });
});

test("an update whose current values cannot be read is not sent", async () => {
  const { call, requests } = await serve(update, { answer: () => ({ json: [] }) });
  expect((await call({ id: 2 })).text).toMatch(/^\[not-found\] Nothing was changed/);
  expect(requests.map(({ method }) => method)).toEqual(["GET"]);
});
