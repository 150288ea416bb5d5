import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ACCOUNT, NTFY, newTopic, open, useNtfy } from "./support/ntfy.ts";

const README = readFileSync(join(import.meta.dirname, "../README.md"), "utf8");
const VARIABLE = /(NTFY_\w+)"?\s*[=:]\s*"?([\w-]+)/g;

/** The variables of the first block of code after a client's name. */
function readConfiguration(client: string): Record<string, string> {
  const block = README.slice(README.indexOf(`**${client}**`)).split("```")[1];
  return Object.fromEntries([...block.matchAll(VARIABLE)].map(([, name, value]) => [name, value]));
}

describe.skipIf(!NTFY)("against ntfy", () => {
  const ntfy = useNtfy({ accounts: true });

  test.each(["Claude Code", "Claude Desktop", "VS Code", "Codex"])("the configuration for %s sends", async (client) => {
    const topic = newTopic();
    const own = { "your-token": ACCOUNT.token, "your-topic": topic };
    const filled = Object.entries(readConfiguration(client)).map(([name, value]) => [name, own[value] ?? value]);
    // As written it would publish on the public server.
    const server = await open("2.x", { ...Object.fromEntries(filled), NTFY_BASE_URL: ntfy.url });
    await server.call("ntfy_publish_message", { message: client });
    expect(await ntfy.history(topic)).toMatchObject([{ message: client }]);
  });
});
