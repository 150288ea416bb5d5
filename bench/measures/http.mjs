import { request } from "node:http";
import { text } from "node:stream/consumers";
import { freePort, startProgram } from "../../test/support/programs.ts";
import { interleave } from "../support/tools.mjs";
import { setReplySize } from "./calls.mjs";

const AT_ONCE = 16;
const CALLS = 2000;
const headers = {
  "content-type": "application/json",
  accept: "application/json, text/event-stream",
  "mcp-protocol-version": "2025-06-18",
};

async function callsPerSecond(port, name) {
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: {} } });
  let left = CALLS;
  const started = performance.now();
  const caller = async () => {
    while (left-- > 0) {
      const reply = await new Promise((resolve, reject) =>
        request(`http://127.0.0.1:${port}/mcp`, { method: "POST", headers }, resolve).on("error", reject).end(body),
      ).then(text);
      if (!reply.includes("Application 0")) throw new Error(reply);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, caller));
  return CALLS / ((performance.now() - started) / 1000);
}

/** Stateless calls a second. Each subject's `serve(port)` gives its arguments and variables. */
export async function measureHttp(subjects, url, rounds) {
  await setReplySize(url, 10);
  return interleave(subjects, rounds, async ({ serve, tool }) => {
    const port = await freePort();
    const { args, env } = serve(String(port));
    const server = await startProgram(process.execPath, args, { env, ready: `http://127.0.0.1:${port}/health` });
    try {
      await callsPerSecond(port, tool);
      return { perSecond: await callsPerSecond(port, tool) };
    } finally {
      await server.stop();
    }
  });
}
