/** Where each topic's last wait or question left off, for a caller who gives no `since`. */
import type { Position } from "./position.ts";

/** After longer, a wait is a new job, and an old answer must not pass for a new one. */
const KEEP_MS = 10 * 60_000;
const MAX_KEPT = 1000;

const positions = new Map<string, { position: Position; until: number }>();

const toKey = (url: string, topics: readonly string[]): string => `${url}/${topics.toSorted()}`;

export function rememberPosition(url: string, topics: readonly string[], position: Position): void {
  const key = toKey(url, topics);
  positions.delete(key);
  positions.set(key, { position, until: Date.now() + KEEP_MS });
  const [oldest] = positions.keys();
  if (oldest && positions.size > MAX_KEPT) positions.delete(oldest);
}

export function recallPosition(url: string, topics: readonly string[]): Position | undefined {
  const kept = positions.get(toKey(url, topics));
  return kept && kept.until > Date.now() ? kept.position : undefined;
}
