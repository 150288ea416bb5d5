// A real browser answers the built server, on the card and on the page. Real push services carry the manual's recipes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { build } from "esbuild";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { root } from "../../../../scripts/workspace.mjs";
import { findRequired } from "../../../../test/support/required.ts";
import { ACCOUNT, NTFY, useNtfy } from "../../../ntfy-mcp/test/support/ntfy.ts";
import { APPS, startInbox } from "../../../runtime/test/support/approval.ts";
import { startUpstream } from "../../../runtime/test/support/upstream.ts";
import { ADMIN, BIN, live, startGotify } from "../support/server.ts";

const CHROMIUM = findRequired("CHROMIUM_BIN", "chromium");
const DELETE = { name: "delete_application", arguments: { id: 3, confirm: true } };
const PHONE = { viewport: { width: 375, height: 560 }, isMobile: true, hasTouch: true };
const PATIENT = { timeout: 60_000 };
/** Set it to a folder to get pictures of the page and the card. */
const { SCREENSHOTS } = process.env;

if (!live) console.warn("Skipping the push through a real Gotify: set GOTIFY_BIN.");

let browser: Browser;

async function openTab(options) {
  const page = await browser.newPage(options);
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  onTestFinished(() => page.close());
  return { page, errors };
}

async function startServer(env, capabilities = {}) {
  const client = new Client({ name: "tests", version: "0" }, { capabilities });
  const settings = { GOTIFY_USER: ADMIN.name, GOTIFY_PASSWORD: ADMIN.pass, GOTIFY_TOOLSETS: "all", ...env };
  const open = { GOTIFY_ALLOW_WRITES: "true", GOTIFY_CONFIRM: "human", GOTIFY_TOOL_MODE: "operations", ...settings };
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [BIN], env: open, stderr: "pipe" }));
  onTestFinished(() => client.close());
  return client;
}

/** Stands in for Gotify, which CI lacks. */
async function startApi() {
  const { url, requests } = await startUpstream(({ method }) => ({
    json: method === "GET" ? [{ id: 3, name: "Backups" }] : {},
  }));
  return { env: { GOTIFY_URL: url }, countDeletes: () => requests.filter(({ method }) => method === "DELETE").length };
}

/** The settings in the manual's code block under this heading. */
function readRecipe(heading, replacements) {
  const manual = readFileSync(join(root, "docs/approvals.md"), "utf8");
  let block = manual.split(`### ${heading}\n`)[1].split("```")[1];
  for (const [example, real] of Object.entries(replacements)) block = block.replace(example, real);
  return Object.fromEntries(Array.from(block.matchAll(/^(\w+)='(.*)'$/gm), ([, name, value]) => [name, value]));
}

async function approveAt(page) {
  await page.getByRole("button", { name: "Approve" }).click();
  await page.getByRole("heading", { name: "Approved" }).waitFor();
}

describe.skipIf(!CHROMIUM)("Chromium", () => {
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: CHROMIUM });
  });
  afterAll(() => browser.close());

  test.each([
    { button: "Approve", tabs: 3, colorScheme: "light", background: "rgb(255, 255, 255)", deletes: 1 },
    { button: "Decline", tabs: 2, colorScheme: "dark", background: "rgb(22, 24, 28)", deletes: 0 },
  ])("chooses $button on the page, by keyboard and at a phone's width", async (choice) => {
    const [api, inbox] = await Promise.all([startApi(), startInbox()]);
    const client = await startServer({ ...api.env, GOTIFY_APPROVAL_VIA: inbox.url });
    const { page, errors } = await openTab({ ...PHONE, colorScheme: choice.colorScheme, deviceScaleFactor: 2 });
    const result = client.callTool(DELETE);
    await page.goto((await inbox.next()).url);
    expect(await page.locator("pre").textContent()).toContain("DELETE /application/3");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(choice.background);
    if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `approval-${choice.colorScheme}.png`) });

    for (let count = 0; count < choice.tabs; count++) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: `${choice.button}d` }).waitFor();
    expect((await result).isError ?? false).toBe(choice.deletes === 0);
    expect([api.countDeletes(), errors]).toEqual([choice.deletes, []]);
  });

  test.each([
    { button: "Approve", theme: "light", told: /^I approved .* succeeded\./, deletes: 1 },
    { button: "Decline", theme: "dark", told: /^I declined /, deletes: 0 },
  ])("chooses $button on the card, through the official bridge", async ({ button, theme, told, deletes }) => {
    const api = await startApi();
    const client = await startServer(api.env, APPS);
    const { tools } = await client.listTools();
    const uri = tools.find(({ name }) => name === DELETE.name)._meta.ui.resourceUri;
    const [{ text: html }] = (await client.readResource({ uri })).contents;

    const { page, errors } = await openTab();
    const model = {};
    await page.exposeFunction("callTool", (params) => client.callTool(params));
    await page.exposeFunction("tellModel", (kind, text) => {
      model[kind] = text;
      return {};
    });
    const entryPoints = [join(import.meta.dirname, "../support/card-host.ts")];
    const { outputFiles } = await build({ entryPoints, bundle: true, write: false });
    await page.addScriptTag({ content: outputFiles[0].text });
    const result = await client.callTool(DELETE);
    await page.evaluate((card) => window.showCard(card), { html, args: DELETE.arguments, result, theme });

    const card = page.frameLocator("iframe");
    expect(await card.getByRole("heading").textContent()).toContain('"Backups"');
    expect([await card.getByRole("button").count(), api.countDeletes()]).toEqual([2, 0]);
    if (SCREENSHOTS) await page.locator("iframe").screenshot({ path: join(SCREENSHOTS, `card-${theme}.png`) });
    await card.getByRole("button", { name: button }).click();
    await vi.waitFor(() => expect(model.message).toMatch(told), PATIENT);
    expect(model.context).toMatch(told);
    expect(await card.getByRole("heading").textContent()).toContain(button);
    expect([api.countDeletes(), errors]).toEqual([deletes, []]);
  });

  describe.skipIf(!NTFY)("with a real ntfy", () => {
    const ntfy = useNtfy({ accounts: true });

    test("approves through the address that a tap on the notification opens", async () => {
      const api = await startApi();
      const server = { "https://:TOKEN@ntfy.example.com": ntfy.url.replace("//", `//:${ACCOUNT.token}@`) };
      const client = await startServer({ ...api.env, ...readRecipe("ntfy", { ...server, TOPIC: "alerts" }) });
      const result = client.callTool(DELETE);
      const { title, click } = await vi.waitUntil(async () => (await ntfy.history("alerts"))[0], {
        ...PATIENT,
        interval: 500,
      });
      expect(title).toContain('"Backups"');
      const { page } = await openTab(PHONE);
      await page.goto(click);
      await approveAt(page);
      expect([(await result).isError, api.countDeletes()]).toEqual([undefined, 1]);
    });
  });

  test.skipIf(!live)("approves through the link that a real Gotify has carried", async () => {
    const gotify = await startGotify();
    onTestFinished(gotify.stop);
    const headers = {
      authorization: `Basic ${btoa(`${ADMIN.name}:${ADMIN.pass}`)}`,
      "content-type": "application/json",
    };
    const send = async (path, options) => (await fetch(gotify.url + path, { headers, ...options })).json();
    const create = (name) => send("/application", { method: "POST", body: JSON.stringify({ name }) });
    const [approvals, backups] = [await create("Approvals"), await create("Backups")];
    const recipe = readRecipe("Gotify", { "https://push.example.com": gotify.url, APP_TOKEN: approvals.token });
    const client = await startServer({ GOTIFY_URL: gotify.url, GOTIFY_APPROVAL_WAIT_SEC: "0", ...recipe });
    const remove = () => client.callTool({ ...DELETE, arguments: { id: backups.id, confirm: true } });
    expect((await remove()).content[0].text).toMatch(/^\[pending]/);

    const [{ extras, message }] = (await send("/message")).messages;
    const link = extras["client::notification"].click.url;
    expect(message).toBe(`[Approve or decline](${link})`);
    const readByModel = JSON.stringify(await client.callTool({ name: "list_messages", arguments: {} }));
    expect(readByModel).toContain("Backups");
    expect(readByModel).not.toContain(link.slice(-20));

    const { page } = await openTab();
    await page.goto(link);
    await approveAt(page);
    expect((await remove()).isError).toBeUndefined();
    expect((await send("/application")).map(({ name }) => name)).toEqual(["Approvals"]);
  });
});
