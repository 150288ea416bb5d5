import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { loadEnvFile } from "../../src/cli/env-file.ts";

const dir = mkdtempSync(join(tmpdir(), "opmint-env-"));
afterAll(() => rmSync(dir, { recursive: true }));
const api = { envPrefix: "API", credentials: { key: { type: "key", env: ["API_KEY", "API_TOKEN"] } } };

function load(content, env = {}) {
  writeFileSync(join(dir, "env"), content);
  loadEnvFile(api, join(dir, "env"), env);
  return env;
}

test.each([
  "A=one two\nB='é=#'\n",
  '\ufeffA="one two"\r\nB="é=#"\r\n',
  "# a note\r\rexport A = one two # another\r  B='é=#'  ",
])("reads %j", (content) => {
  expect(load(content)).toEqual({ A: "one two", B: "é=#" });
});

test("reads a quoted value of several lines", () => {
  expect(load('A="one\ntwo"\nB=\n')).toEqual({ A: "one\ntwo", B: "" });
});

test("a real variable wins unless it is blank, also over another spelling of its setting", () => {
  const env = load("A=file\nB=file\nC_FILE=path\nAPI_KEY=file", { A: "real", B: " ", C: "real", API_TOKEN: "real" });
  expect(env).toEqual({ A: "real", B: "file", C: "real", API_TOKEN: "real" });
});

test.each([
  ["A=1\nAPI_READ_ONLY true", "Line 2 of the file in --env-file is not NAME=value."],
  ["A=hunter#2", "Line 1 of the file in --env-file has a # that would cut its value short; put the value in quotes."],
  ['A="hunter\nB=2', "Line 1 of the file in --env-file has a quote that does not close at the end of the value."],
  ["A=“hunter”", "Line 1 of the file in --env-file has curly quotes; use straight ones."],
  [Buffer.from("\ufeffA=1", "utf16le"), "--env-file must name a file saved as UTF-8."],
])("refuses %j", (content, message) => {
  expect(() => load(content)).toThrow(expect.objectContaining({ message }));
});

test("names the variable of a missing file", () => {
  expect(() => loadEnvFile(api, undefined, { API_ENV_FILE: join(dir, "none") })).toThrow(
    "API_ENV_FILE must name a file that can be read (ENOENT).",
  );
});
