import type { Arguments } from "../call/input/built-ins.ts";
import type { Route } from "../contract/operation.ts";
import { type JsonObject, toJson } from "../util/json.ts";
import { findList, type List, withItems } from "../util/list.ts";
import { own, valueAt, valuesAt, withValueAt } from "../util/paths.ts";
import { shrink } from "../util/shrink.ts";
import { countFitting, measureJson } from "./budget.ts";
import { pickFields } from "./fields.ts";
import { asArgument, nextPage, type Page, readTotal } from "./paging.ts";

/** The call that a result answers. */
export interface Asked extends Pick<Page, "schema" | "headers"> {
  route: Pick<Route, "name" | "danger" | "paging" | "arguments" | "special">;
  args: Arguments;
  /** The bytes that the value may take. */
  room: number;
}

/** The whole next call, so that nothing has to be remembered or merged. */
export function callWith({ route, args }: Pick<Asked, "route" | "args">, change: JsonObject): string {
  return `${route.name} ${toJson({ ...args.values, _fields: args.fields, ...change })}`;
}

function filtered({ route, args }: Asked, items: unknown[]): unknown[] {
  return Object.entries(route.special ?? {}).reduce((kept, [name, argument]) => {
    const text = own(args.values, name);
    if (!("filter" in argument) || text === undefined) return kept;
    const wanted = String(text).trim().toLowerCase();
    return kept.filter((item) =>
      valuesAt(item, argument.filter).some((field) => String(field).toLowerCase().includes(wanted)),
    );
  }, items);
}

function pagingNote(asked: Asked, page: Page): string | undefined {
  const next = nextPage(page);
  const total = readTotal(page);
  const count = total === undefined ? "" : `${total} in all. `;
  if (next === "unknown") return count.trim() || undefined;
  if (next === "end") return `${count}This is the last page.`;
  if (next === "unreachable")
    return `${count}There are more pages, but this tool has no argument that reaches them; narrow the request.`;
  return `${count}${next.isCertain ? "Next page" : "There may be more. Next page"}: ${callWith(asked, next.change)}`;
}

/** Where the list goes on after `last`, and the reply with its own cursor moved there: left alone, it would skip items. */
function resumeAfter(
  asked: Asked,
  value: unknown,
  last: unknown,
  shown: number,
): { change: JsonObject; value: unknown } {
  const { paging } = asked.route;
  const cursor = paging?.itemCursor && valueAt(last, paging.itemCursor);
  if (!paging || cursor === undefined) return { change: { _skip: (asked.args.skip ?? 0) + shown }, value };
  let moved = value;
  if (paging.from && valueAt(value, paging.from) !== undefined) moved = withValueAt(moved, paging.from, cursor);
  const link = paging.while && valueAt(value, paging.while);
  if (paging.while && typeof link === "string") {
    const parts = link
      .split(/(?<=[?&])/)
      .map((part) =>
        part.startsWith(`${paging.arg}=`)
          ? part.replace(/=[^&]*/, () => `=${encodeURIComponent(String(cursor))}`)
          : part,
      );
    moved = withValueAt(moved, paging.while, parts.join(""));
  }
  return { change: { [paging.arg]: asArgument(asked, paging.arg, cursor) }, value: moved };
}

function cutBetweenItems(asked: Asked, value: unknown, whole: List): { value: unknown; note: string } | undefined {
  const list = findList(value, whole.path);
  if (list?.items.length !== whole.items.length) return undefined;
  const shown = countFitting(list.items, asked.room - measureJson(withItems(value, list, [])));
  const left = list.items.length - shown;
  if (!left) return undefined;
  const cut = withItems(value, list, list.items.slice(0, shown));
  const summary = `Cut to fit: ${shown} of this reply's ${list.items.length} items are shown and ${left} left out.`;
  if (asked.route.danger !== "read")
    return { value: cut, note: `${summary} The write is done; read the rest with another tool.` };
  const resumed = resumeAfter(asked, cut, whole.items[shown - 1], shown);
  return {
    value: resumed.value,
    note: `${summary} _fields makes items smaller. Go on with: ${callWith(asked, resumed.change)}`,
  };
}

/** Filters, picks and cuts a JSON value for the model, and says what is missing and how to get it. */
export function shapeJson(
  asked: Asked,
  reply: unknown,
): { value: unknown; text: string; notes: (string | undefined)[] } {
  const { route, args, room, headers } = asked;
  const notes: (string | undefined)[] = [];
  const needsList = route.paging || route.special || args.skip || args.fields;
  let list = needsList ? findList(reply, route.paging?.items) : undefined;
  const page = { route, schema: asked.schema, args: args.values, headers, value: reply, items: list?.items };
  let value = reply;
  if (list) {
    list = { ...list, items: filtered(asked, list.items).slice(args.skip) };
    if (list.items.length !== page.items?.length) value = withItems(value, list, list.items);
  }
  if (args.fields) {
    const picked = pickFields(value, args.fields, list);
    value = picked.value;
    notes.push(picked.note);
  }

  let text = toJson(value);
  let cut: ReturnType<typeof cutBetweenItems>;
  if (Buffer.byteLength(text) > room) {
    list ??= findList(value);
    cut = list && cutBetweenItems(asked, value, list);
    value = cut?.value ?? value;
    if (measureJson(value) > room) {
      value = shrink(value, room);
      notes.push("Too large to show whole: long values are cut where marked. _fields picks the ones you need.");
    }
    text = toJson(value);
  }
  const total = cut && readTotal(page);
  if (total !== undefined) notes.push(`${total} in all.`);
  notes.push(cut?.note ?? (route.danger === "read" ? pagingNote(asked, page) : undefined));
  return { value, text, notes };
}
