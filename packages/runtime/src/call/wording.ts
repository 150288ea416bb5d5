// The parts of a question's first line.
import { resolveBaseUrl } from "./request/build.ts";
import type { Scope } from "./scope.ts";

const SAMPLE_SIZE = 10;

/** `Gotify (push.example.com)`. Every question names its server through this. */
export function nameServer({ runtime, upstream }: Scope, url = resolveBaseUrl(runtime, upstream)): string {
  return `${runtime.api.title} (${new URL(url).host})`;
}

/** The first few of `count` names, and how many more there are. */
export function listSample(names: readonly string[], count: number): string {
  const sample = names.slice(0, SAMPLE_SIZE);
  const more = count - sample.length;
  return more > 0 ? `${sample.join(", ")} and ${more} more` : sample.join(", ");
}
