import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { host, startFault } from "../support/hosting.ts";

test("a write leaves one audit line, on stderr and in a private file; a read or a preview leaves none", async () => {
  const folder = mkdtempSync(join(tmpdir(), "opmint-log-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "server.log");
  const { call, logged } = await host({ env: { API_LOG_FILE: file } });
  await call("get_book", { id: 7 });
  await call("burn_book", { id: 7 });
  await call("burn_book", { id: 7, confirm: true });
  expect(logged()).toMatchObject([
    { level: "info", event: "write", tool: "burn_book", route: "DELETE /books/{id}", path: { id: 7 }, status: 200 },
  ]);
  expect(JSON.parse(readFileSync(file, "utf8"))).toEqual(logged()[0]);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test("lines below the level are left out", async () => {
  const { call, logged } = await host({ env: { API_LOG_LEVEL: "WARN", API_LOG_PAYLOAD_LENGTH: "100" } });
  await call("add_book");
  await call("nothing");
  expect(logged().map(({ event }) => event)).toEqual(["call-failed"]);
});

test("at debug, every call leaves its outcome and time, and no content", async () => {
  const { call, logged } = await host({ env: { API_LOG_LEVEL: "debug" } });
  await call("get_book", { id: "private" });
  await call("private");
  expect(logged("call")).toMatchObject([
    { tool: "get_book", caller: "local", outcome: "ok", ms: expect.any(Number) },
    { tool: "unknown", outcome: "not-found" },
  ]);
  expect(JSON.stringify(logged())).not.toContain("private");
});

test("a file that cannot be written stops the start", async () => {
  expect(await startFault({ API_LOG_FILE: tmpdir() })).toContain("API_LOG_FILE must name a file");
});
