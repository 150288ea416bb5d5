// The API that is called while time is measured. Apart from two small replies, it gives Gotify's application list, with as many entries as POST /size last said.
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const application = (_, index) => ({
  id: index + 1,
  name: `Application ${index}`,
  description: "Reports on the nightly backup of the file server.",
  internal: false,
  image: "static/defaultapp.png",
  defaultPriority: 5,
  sortKey: "a0",
  createdAt: "2026-01-02T03:04:05Z",
});
const SMALL = { "/version": '{"version":"1.25.0"}', "/emojis": '{"+1":"unicode/1f44d.png"}' };
let reply = "[]";

createServer({ keepAliveTimeout: 600_000 }, async (request, response) => {
  if (request.url === "/size")
    reply = Buffer.from(JSON.stringify(Array.from({ length: Number(await text(request)) }, application)));
  response.setHeader("content-type", "application/json");
  // In chunks, so that no contender can refuse a large reply by its length alone.
  response.write(request.url === "/size" ? String(reply.length) : (SMALL[request.url] ?? reply));
  response.end();
}).listen(Number(process.argv[2]), "127.0.0.1", () => console.log("listening"));
