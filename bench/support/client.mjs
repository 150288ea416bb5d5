// The least of an MCP client, so that no SDK's own cost is in the figures.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const PATIENCE_MS = 120_000;

/** With `answer`, the client can show forms: it gives the result of each `elicitation/create`. */
export async function connect({ command = process.execPath, args, env, answer }) {
  const child = spawn(command, args, { env: { PATH: process.env.PATH, ...env } });
  const closed = once(child, "close");
  const waiting = new Map();
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr = (stderr + chunk).slice(-2000)));
  child.stdin.on("error", () => {});
  closed.then(() => {
    for (const settle of waiting.values()) settle({ error: { message: `the server ended\n${stderr}` } });
  });
  createInterface({ input: child.stdout }).on("line", (line) => {
    const arrived = performance.now();
    const message = line.startsWith("{") ? JSON.parse(line) : {};
    if (message.method === "elicitation/create") send({ id: message.id, result: answer(message.params) });
    if (!message.method) waiting.get(message.id)?.({ ...message, arrived });
  });
  const watchdog = setTimeout(() => child.kill("SIGKILL"), PATIENCE_MS);

  let lastId = 0;
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  async function request(method, params) {
    const id = ++lastId;
    const answered = new Promise((resolve) => waiting.set(id, resolve));
    send({ id, method, params });
    const { result, error, arrived } = await answered;
    waiting.delete(id);
    watchdog.refresh();
    if (error) throw new Error(error.message);
    return { ...result, arrived };
  }

  const { instructions } = await request("initialize", {
    protocolVersion: "2025-06-18",
    capabilities: answer ? { elicitation: {} } : {},
    clientInfo: { name: "bench", version: "1" },
  });
  send({ method: "notifications/initialized" });
  const statusMiB = (pattern) => Number(pattern.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1]) / 1024;
  return {
    instructions,
    request,
    callTool: (name, args) => request("tools/call", { name, arguments: args }),
    residentMiB: () => statusMiB(/VmRSS:\s*(\d+)/),
    peakMiB: () => statusMiB(/VmHWM:\s*(\d+)/),
    /** Ends the session as a client does, and lets the server finish. */
    end() {
      child.stdin.end();
      return closed;
    },
    close() {
      clearTimeout(watchdog);
      child.kill("SIGKILL");
      return closed;
    },
  };
}

export async function withClient(launch, work) {
  const client = await connect(launch);
  try {
    return await work(client);
  } finally {
    await client.close();
  }
}
