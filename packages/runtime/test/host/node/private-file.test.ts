import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PrivateFile } from "../../../src/host/node/private-file.ts";

function createFile() {
  const HOME = mkdtempSync(join(tmpdir(), "home-"));
  onTestFinished(() => rmSync(HOME, { recursive: true }));
  return new PrivateFile({ HOME }, "api-mcp", "key");
}

test("holders take turns, even after a lock whose process died, and leave one private file", async () => {
  const file = createFile();
  mkdirSync(`${file.path}.lock`, { recursive: true });
  utimesSync(`${file.path}.lock`, 0, 0);
  const count = () => file.whileLocked(async () => file.write(String(Number((await file.read()) ?? 0) + 1)));
  await Promise.all(Array.from({ length: 8 }, count));
  expect(await file.read()).toBe("8");
  expect(statSync(file.path).mode & 0o777).toBe(0o600);
  expect(readdirSync(dirname(file.path))).toHaveLength(1);
});

test("work that fails frees the lock", async () => {
  const file = createFile();
  await expect(file.whileLocked(() => Promise.reject(new Error("failed")))).rejects.toThrow("failed");
  expect(readdirSync(dirname(file.path))).toEqual([]);
});
