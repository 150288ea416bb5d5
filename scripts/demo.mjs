// Installs, generates and builds, then drives the Gotify server with the official MCP client.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { install } from "./install.mjs";
import { generator, opmint, root } from "./workspace.mjs";

install();
for (const args of [[join(generator, "scripts/build.mjs"), "--no-types"], [opmint, "gen"], ["scripts/build.mjs"]]) {
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

// Imported only now, since the install above brings them.
const { Client } = await import("@modelcontextprotocol/client");
const { StdioClientTransport } = await import("@modelcontextprotocol/client/stdio");

const bin = join(root, "packages/gotify-mcp/dist/main.js");
const given = Object.fromEntries(
  Object.entries(process.env).filter(([name, value]) => name.startsWith("GOTIFY_") && value),
);
const { GOTIFY_URL, GOTIFY_TOKEN, GOTIFY_CLIENT_TOKEN, GOTIFY_USER, GOTIFY_APP_TOKEN } = given;
// Whatever the shell has set, the delete below stays a preview.
const guard = {
  GOTIFY_ALLOW_WRITES: "",
  GOTIFY_READ_ONLY: "",
  GOTIFY_CONFIRM: "auto",
  GOTIFY_TOOLSETS: "all",
  GOTIFY_TOOL_MODE: "operations",
};
const env = { GOTIFY_URL: "http://gotify.invalid", ...given, ...guard };

const client = new Client({ name: "opmint-demo", version: "1.0.0" });
// The server has already said on stderr why it cannot start.
await client
  .connect(new StdioClientTransport({ command: process.execPath, args: [bin], env }))
  .catch(() => process.exit(1));

async function show(name, args) {
  const { content, isError } = await client.callTool({ name, arguments: args });
  console.log(`\n> ${name} ${JSON.stringify(args)}\n${content.map(({ text }) => text).join("\n")}`);
  if (isError) process.exitCode = 1;
}

const { tools } = await client.listTools();
console.log(`\n${tools.length} tools:`);
for (const { name, description } of tools) console.log(`  ${name.padEnd(29)}${description.split(/(?<=\.)\s/)[0]}`);
await show("delete_application", { id: 1 });

const canRead = GOTIFY_TOKEN ?? GOTIFY_CLIENT_TOKEN ?? GOTIFY_USER;
if (GOTIFY_URL && GOTIFY_APP_TOKEN) await show("send_message", { title: "opmint", message: "Hello from the demo." });
if (GOTIFY_URL && canRead) await show("list_messages", { limit: 1 });
if (!GOTIFY_URL || !(canRead ?? GOTIFY_APP_TOKEN)) {
  console.log(
    "\nFor a real call, set GOTIFY_URL, and GOTIFY_APP_TOKEN to send a notification or GOTIFY_TOKEN to read one.",
  );
}
console.log(`\nA client starts this server with: node ${bin}`);
await client.close();
