import { join } from "node:path";
import { test } from "vitest";
import { PLATFORMS, serveOnBun, serveOnDeno, serveOnWorkerd } from "../../../../test/support/platforms.ts";
import { playOn } from "../support/scenario.ts";

const PACKAGE = join(import.meta.dirname, "../..");
const SHORT_SET = ["send", "messages", "consent", "forward", "wait"];
/** A Worker has no commands. */
const ABOUT_COMMANDS = ["doctor", "other-commands", "readme"];
const isInShortSet = (id) => SHORT_SET.includes(id);

if (PLATFORMS) {
  playOn([
    {
      name: "workerd",
      serve: (env) => serveOnWorkerd(PACKAGE, { GOTIFY_MCP_AUTH: "none", ...env }),
      plays(id, sdk) {
        // The newer client cancels by closing its connection, of which workerd tells a Worker nothing.
        if (id === "wait-faults") return sdk === "1.x";
        return !ABOUT_COMMANDS.includes(id);
      },
    },
    { name: "Deno", serve: (env) => serveOnDeno(PACKAGE, env), plays: isInShortSet },
    { name: "Bun", serve: (env) => serveOnBun(PACKAGE, env), plays: isInShortSet },
  ]);
  await import("../scenarios.test.ts");
} else {
  test.skip("the scenarios on workerd, Deno and Bun need OPMINT_PLATFORMS");
}
