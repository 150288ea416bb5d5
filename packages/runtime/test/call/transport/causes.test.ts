import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer, globalAgent } from "node:https";
import { expect, onTestFinished, test } from "vitest";
import { operation, serve } from "../../support/api.ts";
import { startUpstream } from "../../support/upstream.ts";

const write = operation({ method: "POST" });
const textAt = async (upstream) =>
  (await (await serve(write, { extension: { setup: () => ({ upstream: { credentials: {}, ...upstream } }) } })).call())
    .text;

test("a refused connection is named, and a write is known not to have been sent", async () => {
  const { url, close } = await startUpstream();
  close();
  expect(await textAt({ url })).toMatch(/^\[network\].*refused.*API_URL\. Nothing was sent\.$/);
});

test("an unknown host is named", async () => {
  const lookup = (_name, _options, done) => done(Object.assign(new Error("no such host"), { code: "ENOTFOUND" }));
  expect(await textAt({ url: "http://api.test", lookup })).toContain("DNS does not know the host");
});

test("https to a plain port says so", async () => {
  const { url } = await startUpstream();
  expect(await textAt({ url: url.replace("http", "https") })).toMatch(/TLS handshake failed.*Nothing was sent/);
});

test("an untrusted certificate points to NODE_EXTRA_CA_CERTS", async () => {
  const options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -keyout -";
  const pem = execFileSync("openssl", options.split(" "), { stdio: "pipe" });
  const server = createServer({ key: pem, cert: pem }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  expect(await textAt({ url: `https://127.0.0.1:${server.address().port}` })).toMatch(
    /not trusted.*NODE_EXTRA_CA_CERTS/,
  );
});

test.each(["TLSv1.2", "TLSv1.3"])("a demand for a client certificate is named under %s", async (maxVersion) => {
  const options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=api -keyout -";
  const pem = execFileSync("openssl", [...options.split(" "), "-addext", "subjectAltName=IP:127.0.0.1"], {
    stdio: "pipe",
  });
  const server = createServer({ key: pem, cert: pem, requestCert: true, maxVersion }).listen(0, "127.0.0.1");
  globalAgent.options.ca = pem;
  onTestFinished(() => {
    server.close();
    delete globalAgent.options.ca;
  });
  await once(server, "listening");
  const text = await textAt({ url: `https://127.0.0.1:${server.address().port}` });
  expect(text).toContain("a client certificate");
  expect(text).not.toMatch(/NODE_EXTRA_CA_CERTS|plain HTTP/);
});

test.each([
  [20_000, /^1$/],
  [200_000, /headers are over 131072 bytes/],
])("%i bytes of headers are read, or named as the cause", async (size, result) => {
  const { call } = await serve(operation(), { answer: () => ({ json: 1, headers: { "x-long": "a".repeat(size) } }) });
  expect((await call()).text).toMatch(result);
});
