import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { tool } from "../../src/contract/define.ts";
import { apiOf, operation } from "../support/api.ts";
import { host } from "../support/hosting.ts";

const SUITE = createRequire(import.meta.url).resolve("@modelcontextprotocol/conformance/dist/index.js");
const NODE = process.env.CONFORMANCE_NODE ?? process.execPath;

// The suite calls tools, resources and prompts by these names. They are made as an overlay and an extension would.
const custom = (name, run) => tool({ name, danger: "read", input: z.object({}) })({ run });
const api = apiOf([
  operation({ name: "test_simple_text", path: "/text" }),
  operation({ name: "test_image_content", path: "/image" }),
  operation({ name: "test_embedded_resource", path: "/file" }),
  operation({ name: "test_error_handling", path: "/error" }),
  custom("test_tool_with_progress", (_args, context) => {
    for (const done of [0, 50, 100]) context.progress(done, 100);
  }),
]);
const REPLIES = {
  "/text": { headers: { "content-type": "text/plain" }, body: "Some text." },
  "/image": { headers: { "content-type": "image/png" }, body: Buffer.from("89504e470d0a1a0a", "hex") },
  "/file": { headers: { "content-type": "application/pdf" }, body: Buffer.from([0, 255]) },
  "/error": { status: 500 },
};
const argument = (name) => ({ name, description: "Any text.", required: true });
const extension = {
  resources: [
    { name: "text", uri: "test://static-text", description: "A text.", read: () => "Some text." },
    { name: "data", uri: "test://template/{id}/data", description: "Data by id.", read: ({ id }) => ({ id }) },
  ],
  prompts: [
    { name: "test_simple_prompt", description: "A prompt.", text: () => "Some text." },
    {
      name: "test_prompt_with_arguments",
      description: "A prompt with arguments.",
      arguments: ["arg1", "arg2"].map(argument),
      text: ({ arg1, arg2 }) => `${arg1} and ${arg2}`,
    },
  ],
};

// Left out: scenarios for what these servers do not offer, such as sampling, logging, completion and subscriptions,
// and those that need a tool to ask questions of its own.
const SHARED = `dns-rebinding-protection server-sse-multiple-streams tools-list tools-call-simple-text tools-call-image
  tools-call-embedded-resource tools-call-error tools-call-with-progress resources-list resources-read-text
  resources-templates-read prompts-list prompts-get-simple prompts-get-with-args`;
const SCENARIOS = {
  "2025-11-25": `${SHARED} server-initialize ping`,
  "2026-07-28": `${SHARED} server-stateless caching http-header-validation sep-2164-resource-not-found`,
};
/** These two checks of `server-stateless` call a tool that needs sampling. */
const NOT_APPLICABLE = ["sep-2575-server-rejects-undeclared-capability", "sep-2575-missing-capability-http-400"];

describe.each(Object.entries(SCENARIOS))("protocol %s", (version, scenarios) => {
  test.each(scenarios.split(/\s+/))("%s", async (scenario) => {
    const { url } = await host({ api, extension, answer: (request) => REPLIES[request.url] });
    const folder = mkdtempSync(join(tmpdir(), "opmint-conformance-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const args = [SUITE, "server", "--url", url, "--spec-version", version, "--scenario", scenario, "-o", folder];
    const printed = await new Promise((resolve) => execFile(NODE, args, (_, out, err) => resolve(out + err)));
    const [run] = readdirSync(folder);
    expect(
      run,
      `The suite did not run; it needs Node 22 or later, which CONFORMANCE_NODE may name.\n${printed.slice(-500)}`,
    ).toBeDefined();

    const checks = JSON.parse(readFileSync(join(folder, run, "checks.json"), "utf8"));
    const faults = checks.filter(({ status }) => status === "FAILURE" || status === "WARNING");
    expect(faults.filter(({ id }) => !NOT_APPLICABLE.includes(id))).toEqual([]);
    expect(checks.map(({ status }) => status)).toContain("SUCCESS");
  });
});
