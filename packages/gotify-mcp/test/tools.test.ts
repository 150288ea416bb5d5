import { getEncoding } from "js-tiktoken";
import { expect, test } from "vitest";
import { connect } from "../../../test/support/clients.ts";
import catalog from "../src/generated/catalog.json" with { type: "json" };
import { isPulled } from "./support/document.ts";
import { load, recordedScenarios, recordedVersions } from "./support/recording.ts";
import { BIN } from "./support/server.ts";

/** A newer document may add tools to these, and must take none away. */
const TOOLSETS = {
  notify: "send_message",
  info: "get_health get_version get_info get_current_user",
  messages:
    "list_messages list_application_messages create_message delete_message delete_all_messages delete_application_messages search_messages wait_for_message get_message count_messages delete_messages",
  applications:
    "list_applications create_application update_application delete_application upload_application_image delete_application_image update_application_security",
  clients: "list_clients create_client update_client delete_client elevate_client",
  users: "list_users get_user create_user update_user delete_user change_password",
  plugins: "list_plugins get_plugin_config update_plugin_config get_plugin_display enable_plugin disable_plugin",
  auth: "local_login logout oidc_external_authorize oidc_external_token",
};
const o200k = getEncoding("o200k_base");

const namesOf = (tools) => tools.map(({ name }) => name).sort();
const withScripts = (names) => [...names, "run_read_script", "run_script"].sort();
const listReviewed = (...toolsets) => toolsets.flatMap((toolset) => TOOLSETS[toolset].split(" "));
const namesIn = (...toolsets) => namesOf(catalog.filter(({ toolset }) => toolsets.includes(toolset)));
const REVIEWED = listReviewed(...Object.keys(TOOLSETS));

async function listed(env) {
  const mcp = await connect("2.x", { bin: BIN, env: { GOTIFY_URL: "http://127.0.0.1", ...env } });
  const tools = await mcp.tools().finally(mcp.close);
  return { names: namesOf(tools), tokens: o200k.encode(JSON.stringify(tools)).length };
}

test.each(Object.keys(TOOLSETS))("the %s toolset holds its tools", (name) => {
  expect(namesIn(name)).toEqual(expect.arrayContaining(listReviewed(name)));
});

const BOTH_TOKENS = { GOTIFY_TOKEN: "client-token", GOTIFY_APP_TOKEN: "app-token" };
const APP_TOKEN = { GOTIFY_APP_TOKEN: "app-token" };

test("the default list has four toolsets, and an application token alone gives send_message", async () => {
  const defaults = withScripts(namesIn("notify", "info", "messages", "applications"));
  expect((await listed(BOTH_TOKENS)).names).toEqual(defaults);
  expect((await listed(APP_TOKEN)).names).toEqual(["send_message"]);
});

test.skipIf(isPulled)("they take at most 3,000 and 350 tokens", async () => {
  expect((await listed(BOTH_TOKENS)).tokens).toBeLessThanOrEqual(3000);
  expect((await listed(APP_TOKEN)).tokens).toBeLessThanOrEqual(350);
});

test("all tools are listed one by one", async () => {
  expect((await listed({ GOTIFY_TOOLSETS: "all" })).names).toEqual(withScripts(namesOf(catalog)));
});

test("each of those tools succeeds in a recorded scenario", () => {
  const [newest] = recordedVersions();
  const exchanges = recordedScenarios(newest).flatMap((scenario) => load(newest, scenario));
  const succeeded = new Set(exchanges.filter(({ reply }) => reply.status < 300).map(({ by }) => by));
  expect(REVIEWED.filter((name) => !succeeded.has(name))).toEqual([]);
});
