import { join } from "node:path";
import { test } from "vitest";
import { PLATFORMS, serveOnBun, serveOnDeno, serveOnWorkerd } from "../../../../test/support/platforms.ts";
import { playOn } from "../support/scenario.ts";

const PACKAGE = join(import.meta.dirname, "../..");
const SHORT_SET = ["send", "messages", "consent", "forward", "wait"];
const isInShortSet = (id) => SHORT_SET.includes(id);

if (PLATFORMS) {
  playOn([
    {
      name: "workerd",
      serve: (env) => serveOnWorkerd(PACKAGE, { GOTIFY_MCP_AUTH: "none", ...env }),
      // A command, which a Worker does not have.
      plays: (id) => id !== "doctor",
    },
    { name: "Deno", serve: (env) => serveOnDeno(PACKAGE, env), plays: isInShortSet },
    { name: "Bun", serve: (env) => serveOnBun(PACKAGE, env), plays: isInShortSet },
  ]);
  await import("../scenarios.test.ts");
} else {
  test.skip("the scenarios on workerd, Deno and Bun need OPMINT_PLATFORMS");
}
