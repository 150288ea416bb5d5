import { readFileSync } from "node:fs";
import { parse as parseToml } from "smol-toml";
import { expect, onTestFinished } from "vitest";
import { connect } from "../../../../test/support/clients.ts";
import { scenario } from "../support/scenario.ts";

const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
const start = readme.slice(0, readme.indexOf("\n## "));

const readAssignments = (line: string) =>
  Object.fromEntries(Array.from(line.matchAll(/(GOTIFY_\w+)=(\S+)/g), ([, ...pair]) => pair));

scenario(
  "readme",
  "each of the README's configurations sends a notification",
  async ({ open, host, app, client, wire, sdk }) => {
    const filled = start
      .replaceAll("https://gotify.example.com", wire.url)
      .replaceAll("your-token", client.token)
      .replaceAll("your-app-token", app.token);
    const blocks = Array.from(filled.matchAll(/^```\w+\n(.*?)^```/gms), ([, block]) => block);
    const [claude, desktop, vscode, codex, npx, serve, byUrl, ...others] = blocks;
    expect(others).toEqual([]);

    const connections = await Promise.all([
      open(readAssignments(claude)),
      open(JSON.parse(desktop).mcpServers.gotify.env),
      open(JSON.parse(vscode).servers.gotify.env),
      open(parseToml(codex).mcp_servers.gotify.env),
      open(JSON.parse(npx).mcpServers.gotify.env),
    ]);
    const { url, headers } = JSON.parse(byUrl).mcpServers.gotify;
    const { port } = new URL(await host(readAssignments(serve)));
    const hosted = await connect(sdk, { url: url.replace(":3000", `:${port}`), headers });
    onTestFinished(hosted.close);

    for (const mcp of [...connections, hosted]) {
      expect((await mcp.call("send_message", { message: "It works" })).json().appid).toBe(app.id);
    }
  },
  { once: true, major: 3 },
);
