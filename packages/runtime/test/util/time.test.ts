import { expect, test } from "vitest";
import { parseDuration, parseIsoTime } from "../../src/util/time.ts";

test.each([
  ["90s", 90],
  [" 10M ", 600],
  ["1h30m", 5400],
  ["1 hour 30 mins", 5400],
  ["1.5d", 129_600],
  ["2 weeks", 1_209_600],
])("%j lasts %i seconds", (text, seconds) => expect(parseDuration(text)).toBe(seconds * 1000));

test.each(["", "10", "-5m", "5ms", "2 months", "1h x"])("%j is no duration", (text) => {
  expect(parseDuration(text)).toBeUndefined();
});

test.each([
  ["2026-01-31", "2026-01-31T00:00:00.000Z"],
  [" 2026-01-31 08:15 ", "2026-01-31T08:15:00.000Z"],
  ["2026-01-31t08:15:20.5z", "2026-01-31T08:15:20.500Z"],
  ["2026-01-31T08:15+02:00", "2026-01-31T06:15:00.000Z"],
  ["2026-01-31T08:15:00-0130", "2026-01-31T09:45:00.000Z"],
])("%j is %s", (text, iso) => expect(parseIsoTime(text)).toBe(Date.parse(iso)));

test.each(["", "2026", "2026-02-30", "31/01/2026", "2026-01-31T25:00", "tomorrow"])("%j is no time", (text) => {
  expect(parseIsoTime(text)).toBeUndefined();
});
