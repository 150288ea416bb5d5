// The least that a call can cost: one tool that passes one request on, with no SDK and no checks. With a port it serves HTTP, else stdio.
import { createInterface } from "node:readline";

const [url, port] = process.argv.slice(2);

function textOf(stream) {
  let text = "";
  return new Promise((resolve) => stream.on("data", (chunk) => (text += chunk)).on("end", () => resolve(text)));
}

async function answer(line) {
  const { id, method } = JSON.parse(line);
  let result = { tools: [{ name: "get_apps", inputSchema: { type: "object" } }] };
  if (method === "tools/call") {
    const reply = await new Promise((resolve) =>
      process.getBuiltinModule("node:http").get(`${url}/application`, resolve),
    );
    result = { content: [{ type: "text", text: await textOf(reply) }] };
  }
  return id === undefined ? "" : `${JSON.stringify({ jsonrpc: "2.0", id, result })}\n`;
}

if (port) {
  const server = process.getBuiltinModule("node:http").createServer(async (request, response) => {
    response.end(request.method === "POST" ? await answer(await textOf(request)) : "");
  });
  server.listen(Number(port), "127.0.0.1");
} else {
  createInterface({ input: process.stdin }).on("line", async (line) => process.stdout.write(await answer(line)));
}
