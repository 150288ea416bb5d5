import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { freePort, startProgram } from "../../support/programs.ts";

/** One public address in front of a server's processes, which take its requests in turn. */
export async function createDeployment(bin: string, prefix: string) {
  const home = mkdtempSync(join(tmpdir(), "team-"));
  const started = [];
  let running = [];
  let turn = 0;
  const proxy = createServer({ keepAliveTimeout: 600_000 }, async (incoming, outgoing) => {
    // Sent in one piece: a server that refuses at once would otherwise close the connection under the rest.
    const body = await buffer(incoming);
    const { port } = running[turn++ % running.length];
    const { url: path, method, headers } = incoming;
    const forwarded = request({ host: "127.0.0.1", port, path, method, headers, agent: false }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    forwarded.on("error", () => outgoing.destroy()).end(body);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${proxy.address().port}`;
  const killAll = () => Promise.all(running.map(({ program }) => program.stop("SIGKILL")));
  onTestFinished(async () => {
    proxy.close().closeAllConnections();
    await killAll();
    rmSync(home, { recursive: true });
  });

  async function startOne(settings) {
    const port = await freePort();
    const all = { MCP_AUTH: "signin", MCP_URL: `${origin}/mcp`, MCP_PORT: port, LOG_LEVEL: "debug", ...settings };
    const env = Object.fromEntries(Object.entries(all).map(([name, value]) => [`${prefix}_${name}`, String(value)]));
    const program = await startProgram(process.execPath, [bin, "http"], {
      env: { HOME: home, ...env },
      ready: /"listening"/,
    });
    started.push(program);
    return { program, port };
  }

  return {
    origin,
    url: `${origin}/mcp`,
    readLog: () => started.map((program) => program.output()).join(""),
    /** Kills what runs, and starts this many processes. Settings go by their names without the prefix. */
    async restart(count: number, settings: object) {
      await killAll();
      running = await Promise.all(Array.from({ length: count }, () => startOne(settings)));
    },
  };
}
