import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { cache } from "./cache.mjs";

export const bench = join(import.meta.dirname, "..");
export const root = join(bench, "..");

/** A slow subject gets no further round once it has taken this long. */
const SHARE_MS = 6000;

// Inside the cache, so that generated servers find its node_modules.
const work = mkdtempSync(join(cache, "work-"));
process.on("exit", () => rmSync(work, { recursive: true, force: true }));

export function workDir(...names) {
  const dir = join(work, ...names);
  mkdirSync(dir, { recursive: true });
  return dir;
}

/** Runs a program to its end and gives the seconds that it took. */
export function timed(command, args, options) {
  const started = performance.now();
  execFileSync(command, args, { stdio: "pipe", maxBuffer: 2 ** 28, timeout: 600_000, ...options });
  return (performance.now() - started) / 1000;
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/**
 * Measures the subjects in turn, round after round, so that a slow minute hits all alike. Gives the median of each
 * figure by subject, or `{ failed }` for one that threw.
 */
export async function interleave(subjects, rounds, measure) {
  const samples = new Map(subjects.map((subject) => [subject, []]));
  const spentMs = new Map(subjects.map((subject) => [subject, 0]));
  const results = Object.fromEntries(subjects.map(({ name, failed }) => [name, failed && { failed }]));
  for (let round = 0; round < rounds; round++) {
    for (const subject of subjects.filter(({ name }) => !results[name])) {
      if (spentMs.get(subject) > SHARE_MS) continue;
      const started = performance.now();
      try {
        samples.get(subject).push(await measure(subject, round));
      } catch (error) {
        results[subject.name] = { failed: reasonOf(error) };
      }
      spentMs.set(subject, spentMs.get(subject) + performance.now() - started);
    }
  }
  for (const [{ name }, taken] of samples) {
    results[name] ??= Object.fromEntries(
      Object.keys(taken[0]).map((key) => [
        key,
        median(taken.map((sample) => sample[key]).filter((value) => value !== undefined)),
      ]),
    );
  }
  return results;
}

export function reasonOf(error) {
  const lines = `${error.stderr ?? ""}\n${error.message}`
    .replaceAll(root, ".")
    .replaceAll(cache, "cache")
    .trim()
    .split("\n");
  return (lines.find((line) => /error/i.test(line)) ?? lines[0]).trim().slice(0, 160);
}

/** A contender's server for a document, or the reason that there is none. */
export function prepare(contender, document) {
  try {
    return { name: contender.name, ...contender.prepare(document) };
  } catch (error) {
    return { name: contender.name, failed: reasonOf(error) };
  }
}
