import { describe, expect, test } from "vitest";
import { host, rpc } from "../support/hosting.ts";

const _meta = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {},
};

describe.each(["tools/list", "prompts/list", "resources/list", "resources/templates/list"])("%s", (method) => {
  const modern = { "mcp-protocol-version": "2026-07-28", "mcp-method": method };

  test("says how long its caller may cache it", async () => {
    const response = await (await host()).post(rpc(method, { _meta }), modern);
    expect((await response.json()).result).toMatchObject({ ttlMs: 300_000, cacheScope: "private" });
  });

  test("refuses a cursor that it never gave, and takes an empty one for none", async () => {
    const { post } = await host();
    const refusals = [
      await post(rpc(method, { cursor: "2" })),
      await post(rpc(method, { cursor: "2", _meta }), modern),
    ];
    for (const response of refusals) {
      expect((await response.json()).error).toMatchObject({ code: -32602, message: expect.stringContaining("cursor") });
    }
    expect(await (await post(rpc(method, { cursor: "" }))).json()).toHaveProperty("result");
  });
});
