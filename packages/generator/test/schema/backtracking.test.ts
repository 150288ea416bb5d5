import { expect, test } from "vitest";
import { isLinearInJavaScript } from "../../src/schema/backtracking.ts";

const isLinear = (source) => isLinearInJavaScript({ source, flags: "u" });

test.each([
  "^[\\w.-]+$",
  "^AC[0-9a-f]{32}$",
  "^.{1,4096}$",
  "^\\d+\\.\\d+\\.\\d+$",
  "^(?=.*[a-z])(?=.*\\d).{8,}$",
  "^#([0-9a-f]{6}|[0-9a-f]{3})$",
  "\\S+",
  "token=(\\S+)",
  "/plugin/\\d+/custom/([\\w.-]+)",
  "://[^\\s/:@]*:([^\\s/]+)@",
])("%s stays with JavaScript's engine", (source) => {
  expect(isLinear(source)).toBe(true);
});

test.each([
  "^([a-z0-9]+-?)+$",
  "^(a|a)*$",
  "^(a|aa){1,60}$",
  "^(?:a?){40}a{40}$",
  "^.*.*=.*$",
  "\\s+$",
  "[a-z]+@",
  "a[a-z]*!",
  "^(?=(a+)+$)",
  "^(?:(?=.*x).)*$",
  "^(.*)\\1$",
  "^a|b+c",
])("%s could backtrack", (source) => {
  expect(isLinear(source)).toBe(false);
});

test("under the m flag each line is another start", () => {
  expect(isLinearInJavaScript({ source: "^\\s*x", flags: "mu" })).toBe(false);
});
