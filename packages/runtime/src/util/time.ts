import * as z from "zod";

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const AMOUNT = /(\d{1,12}(?:\.\d{1,9})?) ?(seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w) ?/gy;

/** The milliseconds in `90s`, `1h30m`, `1.5d` or `2 weeks`. */
export function parseDuration(text: string): number | undefined {
  const clean = text.trim().toLowerCase();
  const parts = [...clean.matchAll(AMOUNT)];
  const isAllAmounts = parts.map(([part]) => part).join("") === clean;
  if (!clean || !isAllAmounts) return undefined;
  let total = 0;
  for (const [, count, unit = ""] of parts) total += Number(count) * (UNIT_MS[unit.charAt(0)] ?? 0);
  return total;
}

/** An ISO date or time as milliseconds since 1970. Without an offset it is UTC, wherever the server runs. */
export function parseIsoTime(text: string): number | undefined {
  const iso = text
    .trim()
    .toUpperCase()
    .replace(" ", "T")
    // A date alone is its midnight.
    .replace(/^[\d-]{10}$/, "$&T00:00")
    // Seconds, the zone and the colon in an offset may be left out.
    .replace(/T\d\d:\d\d(?!:)/, "$&:00")
    .replace(/T[\d:.]{8,20}$/, "$&Z")
    .replace(/([+-]\d\d)(\d\d)$/, "$1:$2");
  return z.iso.datetime({ offset: true }).safeParse(iso).success ? Date.parse(iso) : undefined;
}
