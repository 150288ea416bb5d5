import { describe, expect, test } from "vitest";
import { SDKS } from "../../../../test/support/clients.ts";
import { apiOf, operation } from "../support/api.ts";
import { host } from "../support/hosting.ts";

const api = apiOf([
  operation({ name: "read", arguments: { page: ["query", "page"] }, paging: { by: "page", arg: "page" } }),
  operation({ name: "remove", method: "DELETE" }),
  operation({ name: "mint", method: "POST", secrets: [["token"]], reveal: [["token"]] }),
]);

describe.each(SDKS)("the %s client learns from structured content alone", (sdk) => {
  async function open(reply, env = {}) {
    const settings = { API_OUTPUT_SCHEMAS: "true", API_MAX_RESULT_BYTES: "1000", ...env };
    const client = await (await host({ api, answer: () => reply, env: settings })).connect(sdk);
    // A client checks results against the schemas that it has listed.
    await client.tools();
    return async (name, args) => (await client.call(name, args)).structuredContent;
  }

  test("whether a write was only previewed", async () => {
    const call = await open({ status: 204 });
    expect(await call("remove")).toEqual({ preview: true, text: expect.stringContaining("Nothing was sent") });
    expect(await call("remove", { confirm: true })).toEqual({ text: "Done (204)." });
  });

  test("a text reply and its cut", async () => {
    const call = await open({ body: "word ".repeat(500), headers: { "content-type": "text/plain" } });
    expect(await call("read")).toEqual({
      text: expect.stringMatching(/^word /),
      notes: [{ kind: "cut", text: expect.stringContaining('read {"_skip":') }],
    });
  });

  test("the next page", async () => {
    const call = await open({ json: [{ id: 1 }] });
    expect(await call("read")).toEqual({
      result: [{ id: 1 }],
      notes: [{ kind: "paging", text: 'There may be more. Next page: read {"page":2}' }],
    });
  });

  test("a minted secret that _fields dropped", async () => {
    const call = await open({ json: { id: 1, token: "minted-just-now" } });
    expect(await call("mint", { confirm: true, _fields: ["id"] })).toEqual({
      result: { id: 1 },
      notes: [{ kind: "secret", text: expect.stringMatching(/only once.*minted-just-now$/) }],
    });
  });

  test("that a search found nothing", async () => {
    const call = await open({ json: {} }, { API_TOOL_MODE: "search" });
    expect(await call("search_tools", { query: "zzzzqqq" })).toMatchObject({ result: [], notes: [{ kind: "advice" }] });
  });
});
