import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { findRequired } from "../../../../../test/support/required.ts";
import { resolveProxy } from "../../../src/host/node/proxy.ts";
import { exchange } from "../../../src/host/node/transport.ts";
import { operation, serve } from "../../support/api.ts";
import { buildLibrary, runOverStdio, toolCall } from "../../support/hosting.ts";
import { startUpstream } from "../../support/upstream.ts";

// Names under .test are never looked up here: only the proxy is dialled, and it knows where they are.
const LIMITS = { timeoutMs: 30_000, maxBytes: 1000, maxStreamBytes: 1000 };
const OPENSSL = findRequired("OPENSSL_BIN", "openssl");
const bin = await buildLibrary();
const write = operation({ method: "POST" });

beforeEach(() => {
  for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) vi.stubEnv(name, undefined);
});
afterEach(() => vi.unstubAllEnvs());

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

const tunnelling = async (onConnect) => `127.0.0.1:${await listening(createServer().on("connect", onConnect))}`;

test("a plain request reaches the proxy whole, with the proxy's password", async () => {
  const proxy = await startUpstream();
  vi.stubEnv("HTTP_PROXY", proxy.url.replace("//", "//anna:p%40ss@"));
  const body = Buffer.from([0, 255, 13, 10, 13, 10, 128]);
  await exchange({ method: "PUT", url: "http://books.test/a%2Fb?c=d", headers: new Map(), body }, LIMITS);
  const headers = { host: "books.test", "proxy-authorization": `Basic ${btoa("anna:p@ss")}` };
  expect(proxy.requests).toMatchObject([{ url: "http://books.test/a%2Fb?c=d", body, headers }]);
});

test("a write that the proxy drops is not sent again", async () => {
  const proxy = await startUpstream((_, response) => void response.destroy());
  vi.stubEnv("http_proxy", proxy.url);
  const { call } = await serve(write, { env: { API_URL: "http://books.test", API_MAX_RETRIES: "3" } });
  expect([(await call()).text, proxy.requests.length]).toEqual([expect.stringContaining("outcome is unknown"), 1]);
});

test.each([
  ["answered 407", () => tunnelling((_, socket) => socket.end("HTTP/1.1 407 Who are you\r\n\r\n"))],
  ["cannot be reached (ECONNREFUSED)", () => startUpstream().then(({ url, close }) => close() ?? url)],
  ["must be an http:// or https:// URL", () => "socks5://127.0.0.1:9"],
])("a proxy is named when it %s", async (problem, start) => {
  vi.stubEnv("HTTPS_PROXY", await start());
  const { text } = await (await serve(write, { env: { API_URL: "https://books.test" } })).call();
  expect(text).toMatch(/^\[network] Nothing was sent\..* HTTPS_PROXY /);
  expect(text).toContain(problem);
});

test("a tunnel that never opens is closed at the timeout", async () => {
  const ended = [];
  vi.stubEnv("HTTPS_PROXY", await tunnelling((_, socket) => socket.resume().on("end", () => ended.push(socket.end()))));
  const { call } = await serve(write, { env: { API_URL: "https://books.test", API_TIMEOUT_MS: "1000" } });
  expect((await call()).text).toMatch(/^\[timeout].*Nothing was sent/);
  await expect.poll(() => ended.length, { timeout: 30_000 }).toBe(1);
});

test("a call with its own lookup dials the address that it gives", async () => {
  const [proxy, upstream] = [await startUpstream(), await startUpstream()];
  vi.stubEnv("HTTP_PROXY", proxy.url);
  const lookup = (_name, _options, give) => give(null, [{ address: "127.0.0.1", family: 4 }]);
  const url = upstream.url.replace("127.0.0.1", "books.test");
  await exchange({ method: "GET", url, headers: new Map() }, { ...LIMITS, lookup });
  expect([proxy.requests.length, upstream.requests.length]).toEqual([0, 1]);
});

test.each([
  ["", "http://localhost:8080", false],
  ["", "http://127.0.0.1", false],
  ["", "http://books.test", true],
  ["*", "http://books.test", false],
  ["other.test, Books.test", "http://books.test", false],
  ["books.test", "http://api.books.test:81", false],
  [".books.test", "http://api.books.test", false],
  ["books.test", "http://ebooks.test", true],
  ["books.test:81", "http://books.test", true],
  ["", "http://api.7.test.", true],
  ["192.0.2.7", "http://192.0.2.7", false],
])("with NO_PROXY=%s, %s goes through the proxy: %s", (exempt, url, expected) => {
  vi.stubEnv("HTTP_PROXY", "127.0.0.1:9");
  vi.stubEnv("NO_PROXY", exempt);
  expect(resolveProxy(url, "HTTP_PROXY") !== undefined).toBe(expected);
});

describe.skipIf(!OPENSSL)("TLS through a tunnel", () => {
  test.each([
    ["books.test", "DNS:books.test", true, /^through$/],
    ["192.0.2.7", "IP:192.0.2.7", true, /^through$/],
    ["books.test", "DNS:books.test", false, /NODE_EXTRA_CA_CERTS.*Nothing was sent/],
    ["192.0.2.7", "IP:127.0.0.1,DNS:localhost", true, /for another name/],
  ])("to %s with a certificate for %s, CA set: %s", async (name, altName, isTrusted, result) => {
    const cwd = mkdtempSync(join(tmpdir(), "opmint-ca-"));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=books -addext subjectAltName=${altName}`;
    execFileSync(OPENSSL, request.split(" "), { cwd, stdio: "ignore" });
    const [key, cert] = ["key", "cert"].map((file) => readFileSync(join(cwd, file)));
    const port = await listening(createTlsServer({ key, cert }, (_, response) => response.end("through")));
    const asked = [];
    const HTTPS_PROXY = await tunnelling(({ url, headers }, socket) => {
      asked.push([url, headers["x-key"]]);
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      const onward = connect(port, "127.0.0.1").on("error", () => socket.destroy());
      socket
        .on("error", () => onward.destroy())
        .pipe(onward)
        .pipe(socket);
    });
    const env = {
      API_URL: `https://${name}`,
      API_KEY: "a-key",
      HTTPS_PROXY,
      ...(isTrusted && { NODE_EXTRA_CA_CERTS: join(cwd, "cert") }),
    };
    expect((await runOverStdio(bin, env, toolCall("add_book"))).text).toMatch(result);
    expect(asked).toEqual([[`${name}:443`, undefined]]);
  });
});
