import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";
import { connect } from "../../../../test/support/clients.ts";
import { scenario } from "../support/scenario.ts";
import { BIN } from "../support/server.ts";

const OPTIONS = { once: true, major: 3 };

scenario(
  "other-calls",
  "other servers' calls work, behind the same gate",
  async ({ open, env, app }) => {
    const mcp = await open({ ...env.client, ...env.app, ...env.writes });
    const create = { action: "create_message", body: { message: "Done", priority: 2 } };
    expect((await mcp.call("gotify_messages", create)).text).toMatch(/^\[preview\]/);
    expect((await mcp.confirmed("gotify_messages", create)).json()).toMatchObject({ message: "Done", priority: 2 });
    const sent = await mcp.read("gotify", { action: "send", message: "Sent" });

    const list = { action: "list_application_messages", params: { id: app.id }, query: { limit: 1 } };
    expect((await mcp.read("gotify_messages", list)).messages).toEqual([sent]);
    expect((await mcp.read("gotify", { action: "messages", app_id: app.id, limit: 1 })).messages).toEqual([sent]);
    const update = { action: "update_application", app_id: app.id, default_priority: 7 };
    expect((await mcp.confirmed("gotify", update)).json()).toMatchObject({ name: "Backups", defaultPriority: 7 });
    expect((await mcp.call("gotify", { action: "help" })).text).toContain("send_message");

    for (const [tool, args] of [
      ["gotify_info", { action: "delete_all_messages" }],
      ["gotify_messages", { action: "delete_message", id: 1, params: { id: 2 } }],
      ["gotify", { action: "delete_application", id: 1, app_id: 2 }],
    ]) {
      expect((await mcp.call(tool, { ...args, confirm: true })).text).toMatch(/^\[invalid\]/);
    }

    const single = await open({ ...env.client, GOTIFY_TOOL_MODE: "single", GOTIFY_READ_ONLY: "true" });
    expect((await single.read("gotify", { action: "messages" })).messages).toHaveLength(2);
    expect((await single.call("gotify", { action: "send", message: "No" })).text).toMatch(/^\[forbidden\]/);
  },
  OPTIONS,
);

scenario(
  "other-commands",
  "other servers' commands work",
  async ({ env, wire, sdk, gotify }) => {
    const settings = { GOTIFY_URL: wire.url, ...env.client, ...env.app };
    const run = async (words: string[], more = {}) =>
      (await promisify(execFile)(process.execPath, [BIN, ...words], { env: { ...settings, ...more } })).stdout;

    const sent = JSON.parse(await run(["send", "--json", "Deploy complete", "--title", "CI", "--priority", "5"]));
    expect(sent).toMatchObject({ message: "Deploy complete", title: "CI", priority: 5 });
    await expect(run(["send", "two", "words"])).rejects.toThrow("in quotes");

    const mcp = await connect(sdk, { bin: BIN, args: ["mcp"], env: settings });
    onTestFinished(mcp.close);
    expect((await mcp.call("gotify", { action: "messages" })).json().messages).toEqual([sent]);

    await run(["delete", "message", String(sent.id)], { GOTIFY_ALLOW_DESTRUCTIVE: "true" });
    expect((await gotify("GET /message")).messages).toEqual([]);
  },
  OPTIONS,
);
