import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { BIN, NTFY, OLD_NTFY, open, useNtfy } from "./support/ntfy.ts";

const IGNORABLE = { topic: "a", sequence_id: "run", cache: false };

function findFeatures(url: string) {
  const { stdout } = spawnSync(process.execPath, [BIN, "doctor", "--json"], { env: { NTFY_BASE_URL: url } });
  return JSON.parse(stdout.toString()).findings.find(({ check }) => check.startsWith("features"));
}

describe.skipIf(!OLD_NTFY)("against ntfy 2.11", () => {
  const ntfy = useNtfy({ program: OLD_NTFY });

  test("the caller is told what was ignored or is missing", async () => {
    const server = await open("2.x", { NTFY_BASE_URL: ntfy.url });
    const { notice } = (await server.call("ntfy_publish_message", IGNORABLE)).json();
    expect(notice).toMatch(/ignored sequence_id.*ignored cache: false/);
    const manage = { topic: "a", operation: "delete", sequence_id: "run", confirm: true };
    expect((await server.call("ntfy_manage_message", manage)).text).toContain("Before 2.16");
    expect((await server.call("ntfy_fetch_messages", { topic: "a", since: "latest" })).text).toContain("2.12");
  });

  test("doctor lists what it lacks", () => {
    const message = expect.stringMatching(/sequence_id.*delete.*latest.*cache: false/);
    expect(findFeatures(ntfy.url)).toMatchObject({ status: "warn", message });
  });
});

describe.skipIf(!NTFY)("against a current ntfy", () => {
  const ntfy = useNtfy();

  test("neither the receipt nor doctor warns", async () => {
    const server = await open("2.x", { NTFY_BASE_URL: ntfy.url });
    expect((await server.call("ntfy_publish_message", IGNORABLE)).json()).not.toHaveProperty("notice");
    expect(findFeatures(ntfy.url).status).toBe("ok");
  });
});
