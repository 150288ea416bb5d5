import { expect, test } from "vitest";
import { readSince } from "../../../src/custom/history/since.ts";

test.each([
  ["10m", "10m"],
  ["90s", "90s"],
  ["1h30m", "90m"],
  [" 2D ", "48h"],
  ["1 week", "168h"],
  ["9999w", "all"],
  ["Latest", "latest"],
  ["2026-01-31", "1769817600"],
  ["2026-01-31T02:00+02:00", "1769817600"],
  ["1960-01-01", "0"],
  ["1769817600", "1769817600"],
  ["1769817600123", "1769817600"],
  ["qG1epbyqegl3", "qG1epbyqegl3"],
])("%j is sent as %s", (given, since) => expect(readSince(given).since).toBe(since));

test.each(["none", "-5m", "2026-02-30", "qG1epbyqegl"])("%j is refused", (given) => {
  expect(() => readSince(given)).toThrow("since must be");
});
