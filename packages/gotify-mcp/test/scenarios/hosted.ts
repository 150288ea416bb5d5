import { expect, onTestFinished } from "vitest";
import { connect } from "../../../../test/support/clients.ts";
import { scenario } from "../support/scenario.ts";

scenario(
  "forward",
  "a hosted endpoint takes each caller's own application token, and only sends",
  async ({ host, env, gotify, app, client, user, sdk }) => {
    const url = await host({ ...env.writes, GOTIFY_MCP_AUTH: "forward" });
    const other = await gotify("POST /application", { name: "Other" });

    const callers = [
      [app, { url, headers: { authorization: `Bearer ${app.token}` } }],
      [other, { url, headers: { "x-gotify-key": other.token } }],
      [app, { url: `${url}?token=${app.token}` }],
    ];
    for (const [sender, target] of callers) {
      const mcp = await connect(sdk, target);
      onTestFinished(mcp.close);
      expect((await mcp.tools()).map(({ name }) => name)).toEqual(["send_message"]);
      expect((await mcp.call("send_message", { message: "Hosted" })).json().appid).toBe(sender.id);
      expect((await mcp.call("delete_all_messages", { confirm: true })).isError).toBe(true);
    }

    async function statusWith(authorization?: string) {
      const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
      const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" });
      return (
        await fetch(url, { method: "POST", body, headers: { ...headers, ...(authorization && { authorization }) } })
      ).status;
    }
    expect(await statusWith(`Bearer ${app.token}`)).toBe(200);
    expect(await statusWith()).toBe(401);
    expect(await statusWith(`Bearer ${client.token}`)).toBe(401);
    expect(await statusWith("Bearer AUnknownToken01")).toBe(401);
    expect(await statusWith(`Basic ${btoa(`${user.name}:${user.pass}`)}`)).toBe(403);

    // Checking the tokens sent no message of its own.
    expect((await gotify("GET /message")).messages).toHaveLength(callers.length);
  },
  { transport: "http" },
);
