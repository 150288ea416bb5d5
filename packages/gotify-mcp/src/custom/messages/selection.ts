// Picks the messages that delete_messages shows, and then deletes.
import { type Context, Failure, type Selection } from "opmint/runtime";
import type { Args } from "../../generated/tools/delete_messages.ts";
import { Applications } from "./application.ts";
import { type Filters, readFilters } from "./filters.ts";
import { type Message, readAppId, readId } from "./message.ts";
import type { ReadPage } from "./pages.ts";
import { type Criteria, explainStop, isWanted, type Query, scan } from "./scan.ts";

type Picked = Omit<Selection, "action">;
type Target = Selection["targets"][number];
type ToTarget = (message: Message) => Target;

/** Scattered ids take a request each. After this many, the sample is full and the others go by id alone. */
const MAX_PAGES_FOR_NAMES = 10;
const MAX_NAME_LENGTH = 200;
const MAX_LISTED_IDS = 20;

/** Each of these would match everything, and is more likely a value that went missing. */
function refuseBlankFilters({ text, after, before }: Filters): void {
  for (const [name, value] of Object.entries({ text, after, before })) {
    if (value?.trim() === "")
      throw new Failure("invalid", `Nothing was deleted. ${name} is blank: fill it in or leave it out.`);
  }
}

function describeMessage(message: Message, application: string | undefined): string {
  // A message with no title of its own has its application's name.
  const parts = new Set([application, message.title, message.message.slice(0, MAX_NAME_LENGTH)]);
  return `#${message.id} ${[...parts].filter(Boolean).join(": ")}`;
}

async function pickMatching(read: ReadPage, query: Query, context: Context, toTarget: ToTarget): Promise<Picked> {
  const targets: Target[] = [];
  const { scanned, rest, stopped } = await scan(read, query, context, (message) => {
    targets.push(toTarget(message));
    return "taken";
  });
  if (!stopped) return { targets };
  const advice = `Older ones may match too: repeat the call with before_id ${rest.ceiling + 1}.`;
  return { targets, notice: `Only ${scanned} messages were examined. ${explainStop(stopped)} ${advice}` };
}

/** `filter` is left out where the ids alone decide. */
async function pickListed(
  read: ReadPage,
  ids: readonly number[],
  filter: Criteria | undefined,
  toTarget: ToTarget,
): Promise<Picked> {
  const targets: Target[] = [];
  const missing: number[] = [];
  let known = new Map<number, Message>();
  let floor = Infinity;
  let pages = 0;
  for (const id of [...new Set(ids)].sort((a, b) => b - a)) {
    if (id <= floor) {
      if (!filter && pages >= MAX_PAGES_FOR_NAMES) {
        targets.push({ id });
        continue;
      }
      const page = await read(id);
      known = new Map(page.messages.map((message) => [readId(message), message]));
      floor = page.floor;
      pages++;
    }
    const message = known.get(id);
    if (message && (!filter || isWanted(filter, message))) targets.push(toTarget(message));
    else missing.push(id);
  }
  if (missing.length === 0) return { targets };
  const listed = missing.slice(0, MAX_LISTED_IDS).join(", ") + (missing.length > MAX_LISTED_IDS ? ", …" : "");
  return { targets, notice: `Left out, as no ${filter ? "matching " : ""}message has the id: ${listed}.` };
}

export async function selectMessages({ ids, ...filters }: Args, context: Context): Promise<Selection> {
  const isFiltered = Object.values(filters).some((value) => value !== undefined);
  if (!ids && !isFiltered) {
    throw new Failure("invalid", "Nothing was deleted. Give ids or a filter; delete_all_messages deletes everything.");
  }
  refuseBlankFilters(filters);

  const applications = new Applications(context);
  // A cached name could be another application's by now.
  await applications.refresh();
  const { criteria, read } = await readFilters(filters, applications, context);
  const names = await applications.findNames([]);
  const toTarget: ToTarget = (message) => ({
    id: readId(message),
    name: describeMessage(message, names.get(readAppId(message))),
  });
  const query: Query = { ...criteria, order: "newest", limit: Infinity, scanLimit: Infinity };
  const picked = ids
    ? await pickListed(read, ids.map(Number), isFiltered ? criteria : undefined, toTarget)
    : await pickMatching(read, query, context, toTarget);
  const count = picked.targets.length;
  return { ...picked, action: `Delete ${count} ${count === 1 ? "message" : "messages"}` };
}
