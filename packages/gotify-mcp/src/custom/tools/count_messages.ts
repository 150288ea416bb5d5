import { type Args, implement } from "../../generated/tools/count_messages.ts";
import { Applications } from "../messages/application.ts";
import { readFilters } from "../messages/filters.ts";
import { type Message, readAppId, readTime } from "../messages/message.ts";
import { explainStop, type Query, scan } from "../messages/scan.ts";

type Grouping = NonNullable<Args["by"]>;

const DAY_MS = 86_400_000;

const READ_KEY: Record<Grouping, (message: Message) => number> = {
  application: readAppId,
  priority: ({ priority = 0 }) => Number(priority),
  day: (message) => Math.floor(readTime(message) / DAY_MS),
};

/** The busiest application, the highest priority or the latest day comes first. */
async function listCounts(by: Grouping, counts: Map<number, number>, applications: Applications): Promise<object[]> {
  const rows = [...counts].sort(([a], [b]) => b - a);
  if (by === "priority") return rows.map(([priority, count]) => ({ priority, count }));
  if (by === "day")
    return rows.map(([day, count]) => ({ day: new Date(day * DAY_MS).toISOString().slice(0, 10), count }));
  const names = await applications.findNames([...counts.keys()]);
  return rows.sort(([, a], [, b]) => b - a).map(([appid, count]) => ({ application: names.get(appid), appid, count }));
}

export default implement({
  async run({ by = "application", ...filters }, context) {
    const applications = new Applications(context);
    const { criteria, read } = await readFilters(filters, applications, context);
    if (by === "application") await applications.load();

    const counted = new Map<number, number>();
    let total = 0;
    const query: Query = { ...criteria, order: "newest", limit: Infinity, scanLimit: Infinity };
    const { scanned, rest, stopped } = await scan(read, query, context, (message) => {
      const key = READ_KEY[by](message);
      counted.set(key, (counted.get(key) ?? 0) + 1);
      total++;
      return "taken";
    });
    const counts = await listCounts(by, counted, applications);
    if (!stopped) return { total, counts, scanned, complete: true };

    return {
      total,
      counts,
      scanned,
      complete: false,
      next: { before_id: rest.ceiling + 1 },
      note: `${explainStop(stopped)} Older messages are not counted: repeat the call with the arguments in next added, and add up.`,
    };
  },
});
