// The filters that search_messages, count_messages and delete_messages share.
import { type Context, Failure, parseDuration, parseIsoTime } from "opmint/runtime";
import type { Args } from "../../generated/tools/search_messages.ts";
import type { Applications } from "./application.ts";
import { hasPriority, readAppId } from "./message.ts";
import { createMergedReader, type ReadPage } from "./pages.ts";
import type { Criteria } from "./scan.ts";
import { findTerms, parseTextQuery } from "./text.ts";

export type Filters = Omit<Args, "order" | "limit" | "scan_limit">;

function parseTime(argument: string, text: string): number {
  const age = parseDuration(text);
  const time = age === undefined ? parseIsoTime(text) : Date.now() - age;
  if (time !== undefined) return time;
  throw new Failure("invalid", `${argument}: give a date (2026-01-31), a time (2026-01-31T08:00:00Z) or an age (2h).`);
}

/** What to look for, and the pages that may hold it. */
export async function readFilters(
  filters: Filters,
  applications: Applications,
  context: Context,
): Promise<{ criteria: Criteria; read: ReadPage }> {
  const { after_id = 0, before_id = Infinity } = filters;
  const after = filters.after ? parseTime("after", filters.after) : -Infinity;
  const before = filters.before ? parseTime("before", filters.before) : Infinity;
  if (after >= before) throw new Failure("invalid", "after must be an earlier time than before.");

  const appids = await applications.findIds(filters.application);
  const text = parseTextQuery(filters.text);
  const criteria: Criteria = {
    matches(message) {
      if (appids.length > 0 && !appids.includes(readAppId(message))) return false;
      return hasPriority(message, filters) && findTerms(text, message) !== undefined;
    },
    ids: { floor: Number(after_id), ceiling: Number(before_id) - 1 },
    after,
    before,
  };
  return { criteria, read: createMergedReader(context, appids) };
}
