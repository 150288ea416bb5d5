// Drives the built Gotify server with the official MCP client, through one whole job.
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { root } from "../workspace.mjs";
import { startStandIn } from "./gotify.mjs";

const BIN = join(root, "packages/gotify-mcp/dist/main.js");

const REQUEST = "Clear out my repeated notifications, and keep the newest of each.";
const SCRIPT = `const seen = new Set();
for await (const { id, appid, title } of api.list_messages.items()) {
  const kind = appid + ":" + title;
  if (seen.has(kind)) await api.delete_message({ id });
  seen.add(kind);
}
return { kept: seen.size };`;

function print(heading, text) {
  console.log(`\n${heading}\n\n${text.replace(/^(?=.)/gm, "    ")}`);
}

function printMessages(heading, messages) {
  print(heading, messages.map(({ id, title, message }) => `${id}  ${title}: ${message}`).join("\n"));
}

function approve({ params }) {
  print("3. The server asks you once, before it deletes anything. The demo answers yes:", params.message);
  return { action: "accept", content: { approve: true } };
}

async function connect(env) {
  const client = new Client({ name: "opmint-demo", version: "1.0.0" }, { capabilities: { elicitation: { form: {} } } });
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [BIN],
    env: { GOTIFY_LOG_LEVEL: "warn", ...env },
  });
  // The server has already said on stderr why it cannot start.
  await client.connect(transport).catch(() => process.exit(1));
  return client;
}

async function call(client, name, args) {
  const { content, isError } = await client.callTool({ name, arguments: args });
  if (isError) process.exitCode = 1;
  return content.map(({ text }) => text).join("\n");
}

/** The job deletes messages, so it always runs on the stand-in and gets none of the shell's settings. */
async function showJob() {
  const gotify = await startStandIn();
  const client = await connect({ ...gotify.env, GOTIFY_ALLOW_WRITES: "true", GOTIFY_CONFIRM: "human" });
  client.setRequestHandler("elicitation/create", approve);

  const { tools } = await client.listTools();
  print(`The Gotify server lists ${tools.length} tools:`, tools.map(({ name }) => name).join("\n"));
  printMessages("It is connected to a stand-in for Gotify, which holds these messages:", gotify.listMessages());
  print("1. You ask:", REQUEST);
  print("2. A model would write a script like this one. The demo has no model, and sends it to run_script:", SCRIPT);
  print("4. The result:", await call(client, "run_script", { code: SCRIPT, confirm: true }));
  printMessages("The stand-in now holds:", gotify.listMessages());

  await client.close();
  gotify.stop();
}

async function showOwnGotify() {
  const given = Object.entries(process.env).filter(([name, value]) => name.startsWith("GOTIFY_") && value);
  const env = Object.fromEntries(given);
  const canSend = env.GOTIFY_APP_TOKEN;
  const canRead = env.GOTIFY_TOKEN ?? env.GOTIFY_CLIENT_TOKEN ?? env.GOTIFY_USER;
  if (!env.GOTIFY_URL || !(canSend ?? canRead)) {
    console.log("\nTo try your own Gotify too, set GOTIFY_URL, and GOTIFY_APP_TOKEN to send or GOTIFY_TOKEN to read.");
    return;
  }

  const client = await connect({ ...env, GOTIFY_TOOLSETS: "all", GOTIFY_TOOL_MODE: "operations" });
  const notification = { title: "opmint", message: "Hello from the demo." };
  if (canSend) print("Sending a notification to your Gotify:", await call(client, "send_message", notification));
  if (canRead) print("Reading its newest message:", await call(client, "list_messages", { limit: 1 }));
  await client.close();
}

await showJob();
await showOwnGotify();
console.log(`\nA client starts this server with: node ${BIN}`);
