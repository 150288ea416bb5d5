import { hasFlow } from "../../contract/credentials.ts";
import type { Env } from "../../contract/extension.ts";
import { type OAuthClient, requireClientId } from "../../credentials/oauth/client.ts";
import {
  beginAuthorization,
  beginDeviceAuthorization,
  finishAuthorization,
  finishDeviceAuthorization,
} from "../../credentials/oauth/flows.ts";
import type { Token } from "../../credentials/tokens.ts";
import { openBrowser } from "../../host/node/browser.ts";
import { remark } from "../terminal.ts";
import { listenForCallback } from "./callback.ts";

export interface LoginOptions {
  device: boolean;
  /** Whether a browser may be opened. */
  browser: boolean;
}

const DEFAULT_REDIRECT_URI = "http://127.0.0.1/callback";

function hasBrowser(env: Env): boolean {
  if (env.BROWSER?.trim()) return true;
  if (env.SSH_CONNECTION) return false;
  if (process.platform === "darwin" || process.platform === "win32") return true;
  return Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

function prefersDevice({ credential, urls, context }: OAuthClient, options: LoginOptions): boolean {
  if (options.device) return true;
  if (!urls.deviceUrl || !hasFlow(credential, "device")) return false;
  const offersCode = urls.authorizationUrl !== undefined && hasFlow(credential, "authorizationCode");
  return !offersCode || !options.browser || !hasBrowser(context.env);
}

async function signInOnDevice(client: OAuthClient): Promise<Token> {
  const device = await beginDeviceAuthorization(client);
  remark(`To sign in, open this address on any device:\n\n  ${device.url}\n\nThe code is ${device.userCode}`);
  return finishDeviceAuthorization(client, device);
}

async function signInWithBrowser(client: OAuthClient, options: LoginOptions): Promise<Token> {
  const callback = await listenForCallback(client.credential.redirectUri ?? DEFAULT_REDIRECT_URI);
  try {
    const authorization = await beginAuthorization(client, callback.redirectUri);
    remark(`To sign in, open this address:\n\n  ${authorization.url}\n`);
    // The address is on the screen, so a browser that does not open is no failure.
    if (options.browser) openBrowser(authorization.url, client.context.env).catch(() => {});
    return await callback.receive(authorization.state, (answer) => finishAuthorization(client, authorization, answer));
  } finally {
    callback.close();
  }
}

/** Leads the person at the terminal through the flow that fits their machine. */
export function signIn(client: OAuthClient, options: LoginOptions): Promise<Token> {
  requireClientId(client);
  return prefersDevice(client, options) ? signInOnDevice(client) : signInWithBrowser(client, options);
}
