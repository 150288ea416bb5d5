import { expect } from "vitest";
import { scenario } from "../support/scenario.ts";

// Written for the echo plugin among Gotify's examples, which has a configuration, a page and a webhook.
scenario("plugins", "a plugin is configured and switched, and keeps its secrets", async (world) => {
  const { open, env, gotify, wire, skip } = world;
  const [plugin] = await gotify("GET /plugin");
  skip(!plugin, "needs Gotify's echo plugin in GOTIFY_PLUGIN_DIR");
  const { id } = plugin;
  const mcp = await open({ ...env.client, ...env.writes });

  expect(await mcp.read("list_plugins")).toMatchObject([{ id, enabled: false, token: "[redacted]" }]);
  expect((await mcp.call("get_plugin_display", { id })).text).toContain(`/plugin/${id}/custom/[redacted]/echo`);

  const body = `magic_string: abracadabra\nsmtp_password: hunter2-hunter2\nrelay: ${plugin.token}\n`;
  await mcp.confirmed("update_plugin_config", { id, body });
  const shown = await mcp.call("get_plugin_config", { id });
  expect(shown.text).toBe("magic_string: abracadabra\nsmtp_password: [redacted]\nrelay: [redacted]\n");

  // Each of these would destroy the stored configuration or its secrets.
  for (const lossy of [undefined, "", " \n", shown.text]) {
    expect((await mcp.call("update_plugin_config", { id, body: lossy, confirm: true })).text).toMatch(/^\[invalid\]/);
  }
  expect(wire.sent("update_plugin_config")).toMatchObject([{ type: "application/x-yaml" }]);
  expect(await gotify(`GET /plugin/${id}/config`)).toBe(body);

  await mcp.confirmed("enable_plugin", { id });
  expect(await gotify("GET /plugin")).toMatchObject([{ enabled: true }]);
  expect((await mcp.call("enable_plugin", { id, confirm: true })).text).toMatch(/^\[invalid\].*already enabled/s);
  await mcp.confirmed("disable_plugin", { id });
  expect(await gotify("GET /plugin")).toMatchObject([{ enabled: false }]);
  expect(mcp.stderr()).not.toContain("hunter2");
});
