import { expect, onTestFinished, test } from "vitest";
import { connect, decline, SDKS } from "../../../test/support/clients.ts";
import { startUpstream } from "../../runtime/test/support/upstream.ts";
import { BIN } from "./support/server.ts";

test.each(SDKS)("update_client asks before it sets an expiry, and not before a rename (SDK %s)", async (sdk) => {
  const { url, requests } = await startUpstream();
  const env = {
    GOTIFY_URL: url,
    GOTIFY_TOKEN: "client-token",
    GOTIFY_ALLOW_WRITES: "true",
    GOTIFY_TOOLSETS: "clients",
  };
  const mcp = await connect(sdk, { bin: BIN, env }, { elicit: decline });
  onTestFinished(mcp.close);

  const rename = { id: 1, name: "Phone", confirm: true };
  const expiring = await mcp.call("update_client", { ...rename, expiresAfterInactivitySeconds: 1 });
  expect(expiring.text).toMatch(/^\[declined]/);
  await mcp.call("update_client", rename);
  expect(requests.map(({ method }) => method)).toEqual(["GET", "GET", "PUT"]);
  expect(mcp.questions).toEqual([expect.stringContaining("the client is deleted")]);
});
