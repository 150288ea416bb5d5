import type { Message } from "../message.ts";

/** ntfy applies all but `text` and `pending`, which it does not have. */
export interface Filters {
  priority?: number[];
  tags?: string[];
  id?: string;
  title?: string;
  message?: string;
  text?: string;
  pending?: true;
}

const fold = (text: string): string => text.normalize().toLowerCase();

/** Where `text` is first found, in characters, or -1. Letter case is ignored. */
export function findText(haystack: string, text: string): number {
  const folded = fold(haystack);
  const index = folded.indexOf(fold(text));
  return index < 0 ? -1 : [...folded.slice(0, index)].length;
}

export function isPending({ time }: Message): boolean {
  return time > Date.now() / 1000;
}

function matchesOwnFilters(message: Message, { text, pending }: Filters): boolean {
  if (pending && !isPending(message)) return false;
  if (!text) return true;
  const fields = [message.title, message.message, message.attachment?.name];
  return fields.some((field) => findText(field ?? "", text) >= 0);
}

/** ntfy lets every clear and delete event through its filters. */
export function isWanted(message: Message, filters: Filters): boolean {
  const { event, id } = message;
  if (event === "message") return matchesOwnFilters(message, filters);
  if (event !== "message_clear" && event !== "message_delete") return false;
  const { id: wantedId = id, ...others } = filters;
  return wantedId === id && Object.keys(others).length === 0;
}
