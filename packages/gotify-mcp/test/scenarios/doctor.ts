import { execFile } from "node:child_process";
import { expect } from "vitest";
import { scenario } from "../support/scenario.ts";
import { BIN } from "../support/server.ts";

function doctor(env): Promise<{ code: unknown; output: string }> {
  return new Promise((resolve) => {
    execFile(process.execPath, [BIN, "doctor"], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, output: stdout + stderr }),
    );
  });
}

scenario(
  "doctor",
  "doctor passes good credentials, spots the two tokens swapped and writes nothing",
  async ({ env, wire, app, client, gotify }) => {
    const GOTIFY_URL = wire.url;
    const good = await doctor({ GOTIFY_URL, ...env.client, ...env.app, ...env.login });
    expect(good.code, good.output).toBe(0);

    const swapped = await doctor({ GOTIFY_URL, GOTIFY_TOKEN: app.token, GOTIFY_APP_TOKEN: client.token });
    expect(swapped.code).not.toBe(0);
    expect(swapped.output).toMatch(/swap/i);

    const unknown = await doctor({ GOTIFY_URL, GOTIFY_APP_TOKEN: "AUnknownToken01" });
    expect(unknown.code).not.toBe(0);
    expect(unknown.output).toContain("GOTIFY_APP_TOKEN");
    expect(unknown.output).not.toMatch(/swap/i);

    for (const { token } of [app, client]) expect(good.output + swapped.output).not.toContain(token);
    expect((await gotify("GET /message")).messages).toEqual([]);
  },
  { once: true },
);
