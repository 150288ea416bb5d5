// Scores drafts of real documents against model-labelled answers, and prints the figures of docs/guesses.md.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scoreDrafts } from "../draft/score.ts";

const SHARED = process.env.OPMINT_SHARED ?? "";
if (!SHARED) console.warn("Skipping the scores of the guesses: set OPMINT_SHARED to the folder with corpus/.");

const MAX_PERCENT = { tooLow: 2, readsBlocked: 3, writesOverAsked: 15, secretsMissed: 5 };

async function measure(name: string, labels: string) {
  const score = await scoreDrafts(labels, join(SHARED, "corpus"));
  const figures = Object.entries(score).map(([kind, { faults, of }]) => `${kind} ${faults.length} of ${of}`);
  console.log(`${name}: ${figures.join(", ")}`);
  return score;
}

describe.skipIf(!SHARED)("drafts", { timeout: 600_000 }, () => {
  test("meet the targets on the first set", async () => {
    const score = await measure("first", join(SHARED, "labels"));
    for (const [kind, { faults, of }] of Object.entries(score)) {
      expect.soft((100 * faults.length) / of, `${kind}: ${faults.join("; ")}`).toBeLessThanOrEqual(MAX_PERCENT[kind]);
    }
  });

  test("get no worse on the second set", async () => {
    const score = await measure("second", join(import.meta.dirname, "../draft/labels/tuning"));
    expect(score.tooLow.faults.length, score.tooLow.faults.join("; ")).toBeLessThanOrEqual(2);
    expect(score.secretsMissed.faults.length, score.secretsMissed.faults.join("; ")).toBeLessThanOrEqual(2);
  });

  // Its faults are never printed, so that nobody tunes on them.
  test("are scored on the held-out set", async () => {
    const score = await measure("held out", join(import.meta.dirname, "../draft/labels/held-out"));
    expect(score.tooLow.faults.length / score.tooLow.of).toBeLessThan(0.1);
  });
});
