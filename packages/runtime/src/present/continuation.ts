// How a list goes on: on the next page, or at the item where the budget cut it.
import type { Paging } from "../contract/operation.ts";
import { valueAt, withValueAt } from "../util/paths.ts";
import type { Frame } from "./budget.ts";
import { offerCalls } from "./follow-up.ts";
import type { Next, Page } from "./page.ts";
import { readTotal } from "./paging.ts";
import type { Note } from "./result.ts";

export function describeTotal(page: Page): Note[] {
  const total = readTotal(page);
  return total === undefined ? [] : [{ kind: "paging", text: `${total} in all.` }];
}

export function describeNextPage(frame: Frame, next: Next): Note[] {
  if (next === "unknown") return [];
  if (next === "end") return [{ kind: "paging", text: "This is the last page." }];
  if (next === "unreachable") {
    const text = "There are more pages, but this tool has no argument that reaches them; narrow the request.";
    return [{ kind: "paging", text }];
  }
  const lead = next.isCertain ? "Next page:" : "There may be more. Next page:";
  return [offerCalls(frame, "paging", lead, [next.change])];
}

function replaceInQuery(link: string, name: string, value: unknown): string {
  const parts = link.split(/(?<=[?&])/).map((part) => {
    if (!part.startsWith(`${name}=`)) return part;
    return part.replace(/=[^&]*/, () => `=${encodeURIComponent(String(value))}`);
  });
  return parts.join("");
}

/** The reply with its own cursor moved to where it was cut: left alone, it would skip items. */
export function moveCursor(value: unknown, { arg = "", from, while: more }: Paging, cursor: unknown): unknown {
  let moved = value;
  if (from && valueAt(value, from) !== undefined) moved = withValueAt(moved, from, cursor);
  const link = more && valueAt(value, more);
  if (more && typeof link === "string") moved = withValueAt(moved, more, replaceInQuery(link, arg, cursor));
  return moved;
}
