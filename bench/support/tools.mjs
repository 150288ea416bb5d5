import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";

export const bench = join(import.meta.dirname, "..");
export const root = join(bench, "..");

/** A scratch folder inside bench/, so that generated servers find its node_modules. */
export function workDir(...names) {
  const dir = join(bench, ".work", ...names);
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
  const results = Object.fromEntries(subjects.map(({ name, failed }) => [name, failed && { failed }]));
  for (let round = 0; round < rounds; round++) {
    for (const subject of subjects.filter(({ name }) => !results[name])) {
      try {
        samples.get(subject).push(await measure(subject, round));
      } catch (error) {
        results[subject.name] = { failed: reasonOf(error) };
      }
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
  const lines = `${error.stderr ?? ""}\n${error.message}`.replaceAll(root, ".").trim().split("\n");
  return (lines.find((line) => /error/i.test(line)) ?? lines[0]).trim().slice(0, 160);
}
