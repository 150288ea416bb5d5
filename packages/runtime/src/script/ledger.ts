// The record of a script's writes, which every result carries.
import { cutToBytes } from "../util/text.ts";

export interface Write {
  tool: string;
  /** The request on one line, redacted. */
  label: string;
}

export type Ledger = Record<"done" | "unknown" | "failed", Write[]>;

const LABEL_BYTES = 160;
const LABEL_PART = /^(?:Request|Query|Body|Arguments): /;
/** A label's last number, with the text before and after it. */
const NUMBERED = /^(.*\D|)([1-9]\d*|0)(\D*)$/s;

const SECTIONS = [
  { outcome: "done", heading: "Writes done", share: 0.15 },
  { outcome: "unknown", heading: "Writes with an unknown outcome (check before sending them again)", share: 0.7 },
  { outcome: "failed", heading: "Writes that failed", share: 0.15 },
] as const;

export const createLedger = (): Ledger => ({ done: [], unknown: [], failed: [] });

export const hasWritten = ({ done, unknown }: Ledger): boolean => done.length + unknown.length > 0;

/** The parts of a question's request that tell one write from another. */
export function labelRequest(lines: readonly string[]): string {
  const parts = lines.filter((line) => LABEL_PART.test(line)).map((line) => line.replace(LABEL_PART, ""));
  return cutToBytes(parts.join(" "), LABEL_BYTES);
}

/** `1-3,7` for 1, 2, 3 and 7. */
function joinRanges(numbers: readonly bigint[]): string {
  const ranges: { first: bigint; last: bigint }[] = [];
  for (const number of numbers.toSorted((a, b) => Number(a - b))) {
    const open = ranges.at(-1);
    if (open && open.last + 1n === number) open.last = number;
    else ranges.push({ first: number, last: number });
  }
  return ranges.map(({ first, last }) => (first === last ? `${first}` : `${first}-${last}`)).join(",");
}

/** Labels that differ only in their last number become one: `DELETE /books/{1-3,7}`. */
function foldLabels(labels: readonly string[]): string[] {
  const groups = new Map<string, { before: string; after: string; numbers: bigint[] }>();
  for (const label of labels) {
    const [, before = label, number, after = ""] = NUMBERED.exec(label) ?? [];
    const key = `${before}\n${after}`;
    const group = groups.get(key) ?? { before, after, numbers: [] };
    groups.set(key, group);
    if (number) group.numbers.push(BigInt(number));
  }
  return [...groups.values()].map(({ before, after, numbers }) => {
    return numbers.length > 1 ? `${before}{${joinRanges(numbers)}}${after}` : `${before}${numbers.join("")}${after}`;
  });
}

function listWrites(writes: readonly Write[], bytes: number): string {
  const counts = new Map<string, number>();
  for (const { tool } of writes) counts.set(tool, (counts.get(tool) ?? 0) + 1);
  const tally = [...counts].map(([tool, count]) => `${count} × ${tool}`).join(", ");
  const labels = foldLabels(writes.map(({ label }) => label)).join("; ");
  const shown = cutToBytes(labels, bytes);
  if (shown === labels) return `${tally}: ${labels}`;
  return `${tally}: ${shown}; the last was ${writes.at(-1)?.label}`;
}

/** A line for each outcome that occurred, in about `bytes`. The counts are never cut. */
export function describeLedger(ledger: Ledger, bytes: number): string[] {
  const lines: string[] = [];
  if (!hasWritten(ledger)) lines.push("No write was done.");
  for (const { outcome, heading, share } of SECTIONS) {
    const writes = ledger[outcome];
    if (writes.length > 0) lines.push(`${heading}: ${listWrites(writes, Math.floor(bytes * share))}.`);
  }
  return lines;
}
