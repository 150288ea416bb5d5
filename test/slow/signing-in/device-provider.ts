import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import Provider from "oidc-provider";
import { Browsing } from "../../support/browsing.ts";
import { freePort } from "../../support/programs.ts";

/** Runs oidc-provider with the device flow and revocation. Its userinfo endpoint, `/me`, stands as the API. */
export async function startDeviceProvider() {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const provider = new Provider(url, {
    clients: [
      {
        client_id: "terminal",
        token_endpoint_auth_method: "none",
        grant_types: ["urn:ietf:params:oauth:grant-type:device_code", "refresh_token"],
        response_types: [],
        redirect_uris: [],
      },
    ],
    jwks: { keys: [generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" })] },
    cookies: { keys: ["key-of-the-test-provider"] },
    findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub }) }),
    ttl: {
      AccessToken: 600,
      DeviceCode: 600,
      Grant: 600,
      IdToken: 600,
      Interaction: 600,
      RefreshToken: 600,
      Session: 600,
    },
    features: { deviceFlow: { enabled: true }, revocation: { enabled: true } },
  });
  const server = provider.listen(port, "127.0.0.1");
  await once(server, "listening");

  return {
    url,
    /** Does what a person does on their other device. */
    async approve(address: string, user: string): Promise<string> {
      const browser = new Browsing();
      const confirmation = await browser.submit(await browser.open(address), /device/);
      const login = await browser.submit(confirmation, /device/);
      const consent = await browser.submit(login, /interaction/, { login: user, password: "any" });
      return (await browser.submit(consent, /interaction/)).text;
    },
    async stop() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
