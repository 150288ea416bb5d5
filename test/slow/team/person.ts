import * as sdk2 from "@modelcontextprotocol/client";
import { UnauthorizedError } from "@modelcontextprotocol/sdk/client/auth.js";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Browser, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { startUpstream } from "../../../packages/runtime/test/support/upstream.ts";
import type { Sdk } from "../../support/clients.ts";

const SDKS = { "1.x": { Client, StreamableHTTPClientTransport, UnauthorizedError }, "2.x": sdk2 };

/** What an application keeps for the SDK between runs. */
function createAuthProvider(redirectUrl: string) {
  const saved = {};
  const keep = (name) => (value) => {
    saved[name] = value;
  };
  return {
    saved,
    redirectUrl,
    clientMetadata: {
      client_name: "Team chat",
      redirect_uris: [redirectUrl],
      grant_types: ["authorization_code", "refresh_token"],
      token_endpoint_auth_method: "none",
    },
    clientInformation: () => saved.client,
    saveClientInformation: keep("client"),
    tokens: () => saved.tokens,
    saveTokens: keep("tokens"),
    codeVerifier: () => saved.verifier,
    saveCodeVerifier: keep("verifier"),
    discoveryState: () => saved.discovery,
    saveDiscoveryState: keep("discovery"),
    redirectToAuthorization: keep("address"),
  };
}

/** Adds `url` to an official client, and has `act` do the person's part in a browser of their own. */
export async function signIn(browser: Browser, sdk: Sdk, url: string, act: (page: Page) => Promise<void>) {
  const { Client, StreamableHTTPClientTransport, UnauthorizedError } = SDKS[sdk];
  const application = await startUpstream(() => ({ body: "Connected" }));
  const authProvider = createAuthProvider(`${application.url}/return`);
  const createTransport = () => new StreamableHTTPClientTransport(new URL(url), { authProvider });
  const createClient = () => new Client({ name: "tests", version: "0" }, { versionNegotiation: { mode: "auto" } });

  const first = createTransport();
  await expect(createClient().connect(first)).rejects.toThrow(UnauthorizedError);
  const page = await browser.newPage({ viewport: { width: 375, height: 800 } });
  onTestFinished(() => page.close());
  page.setDefaultTimeout(120_000);
  await page.goto(String(authProvider.saved.address));
  expect(await page.getByRole("main").innerText()).toMatch(new RegExp(`Team chat.*${authProvider.redirectUrl}`, "s"));
  await act(page);
  await page.waitForURL(`${authProvider.redirectUrl}?*`);
  const answer = new URL(page.url()).searchParams;
  await first.finishAuth(sdk === "2.x" ? answer : answer.get("code"));

  /** Each use is a new connection, as after the application's own restart. */
  async function use(work) {
    const client = createClient();
    await client.connect(createTransport());
    return work(client).finally(() => client.close());
  }
  return {
    page,
    saved: authProvider.saved,
    listTools: () => use(async (client) => (await client.listTools()).tools.map(({ name }) => name)),
    call: (name, args = {}) =>
      use(async (client) => (await client.callTool({ name, arguments: args })).content[0].text),
  };
}
