import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { onTestFinished } from "vitest";

/** A folder with these files, removed after the test. A value that is not text or bytes is written as JSON. */
export function folderWith(files: Record<string, unknown> = {}): string {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "opmint-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(join(dir, path), isRaw ? content : JSON.stringify(content, null, 2));
  }
  return dir;
}

/** Every file's text by its path. */
export function contentsOf(dir: string): Record<string, string> {
  const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(dir, path), readFileSync(path, "utf8")]));
}

/** A web server on loopback for one test. Text is served as text/plain, and any other path is a 404. */
export async function serving(routes: Record<string, string | RequestListener>) {
  const requests: { url?: string; authorization?: string }[] = [];
  const server = createServer((request, response) => {
    requests.push({ url: request.url, authorization: request.headers.authorization });
    const route = routes[request.url?.split("?")[0] ?? ""];
    if (typeof route === "function") route(request, response);
    else response.writeHead(route === undefined ? 404 : 200, { "content-type": "text/plain" }).end(route);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  const address = server.address();
  const host = `127.0.0.1:${typeof address === "object" && address?.port}`;
  return { host, url: `http://${host}`, requests };
}
