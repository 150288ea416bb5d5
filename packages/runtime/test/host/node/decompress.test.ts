import { brotliCompressSync, constants, createGzip, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { exchange } from "../../../src/host/node/transport.ts";
import { operation, serve } from "../../support/api.ts";
import { startUpstream } from "../../support/upstream.ts";

const TEXT = Array.from({ length: 500 }, (_, line) => `line ${(line * 7919) % 10007}`).join("\n");
const LIMITS = { timeoutMs: 30_000, maxBytes: 1000, maxStreamBytes: 1000 };
const PACKED = [
  ["gzip", gzipSync(TEXT)],
  ["X-Gzip", gzipSync(TEXT)],
  ["deflate", deflateSync(TEXT)],
  ["deflate", deflateRawSync(TEXT)],
  ["br", brotliCompressSync(TEXT)],
  ["gzip, br", brotliCompressSync(gzipSync(TEXT))],
];

const labelled = (coding, body) => ({ headers: { "content-type": "text/plain", "content-encoding": coding }, body });
const read = async (reply) => (await serve(operation(), { answer: () => reply })).call();
const get = (url, limits) => exchange({ method: "GET", url, headers: new Map() }, { ...LIMITS, ...limits });

test.each([...PACKED, ["gzip", TEXT], ["identity", TEXT]])("a reply labelled %s is read (%#)", async (coding, body) => {
  expect((await read(labelled(coding, body))).text).toBe(TEXT);
});

test.each(PACKED)("half of a %s reply does not pass as whole (%#)", async (coding, body) => {
  expect((await read(labelled(coding, body.subarray(0, body.length >> 1)))).outcome).toBe("network");
});

test.each(["gzip", "deflate", "br"])("an empty body labelled %s is empty", async (coding) => {
  expect((await read(labelled(coding, ""))).text).toBe("Done (200).");
});

async function measureCpuMicroseconds() {
  const before = process.cpuUsage();
  await new Promise((resolve) => setTimeout(resolve, 200));
  return process.cpuUsage(before).user;
}

test("decompression ends at the cap", async () => {
  // Gzip members may follow each other, so these 4 MB stand for 4 GiB.
  const bomb = Buffer.concat(Array(256).fill(gzipSync(Buffer.alloc(2 ** 24))));
  const { url } = await startUpstream((_, response) => {
    response.writeHead(200, { "content-encoding": "gzip" }).write(bomb);
  });
  expect(await get(url)).toMatchObject({ stopped: "size", body: { length: 1000 } });
  // One idle moment is enough, since the garbage collector may fill the others.
  await expect.poll(measureCpuMicroseconds, { timeout: 1500 }).toBeLessThan(20_000);
});

test("a compressed stream that stays open gives what had arrived at the timeout", async () => {
  const { url } = await startUpstream((_, response) => {
    const gzip = createGzip({ flush: constants.Z_SYNC_FLUSH });
    gzip.pipe(response.writeHead(200, { "content-encoding": "gzip" }));
    gzip.write("first");
  });
  expect(await get(url, { timeoutMs: 1500 })).toMatchObject({ stopped: "time", body: Buffer.from("first") });
});

test.each([
  ["a plain read", {}, "gzip"],
  ["a stream", { accept: "text/event-stream" }, undefined],
  ["a range", { fixed: [{ to: ["header", "Range"], value: "bytes=0-9" }] }, undefined],
])("compression is asked for where it does no harm: %s", async (_, route, asked) => {
  const { call, requests } = await serve(operation(route));
  await call();
  expect(requests[0].headers["accept-encoding"]).toBe(asked);
});
