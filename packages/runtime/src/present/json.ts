// Filters, picks and cuts a JSON value, and says what is missing and how to get it.
import { Failure } from "../contract/failure.ts";
import { isObject, measureJson, toJson } from "../util/json.ts";
import { findList, type List, withItems } from "../util/list.ts";
import { matches, valueAt } from "../util/paths.ts";
import { type LengthLimit, limitLengths, shrinkToFit } from "../util/shrink.ts";
import { countFitting, type Frame } from "./budget.ts";
import { describeNextPage, describeTotal, moveCursor } from "./continuation.ts";
import { AS_JSON_TEXT, describeCuts, type Window } from "./cuts.ts";
import { describeMissing, pickFields } from "./fields.ts";
import { adviseAnotherTool, canRepeat, offerCalls } from "./follow-up.ts";
import { keepMarkers } from "./markers.ts";
import { type Next, type Page, selectPage } from "./page.ts";
import { filterItems, findNextPage } from "./paging.ts";
import { readAt, resolvePointer } from "./pointer.ts";
import type { Note, Shaped } from "./result.ts";
import { shapeText, skipTo } from "./text.ts";

/** What the caller asked to see of a reply. */
interface Selected {
  /** The reply after the filters, and its list. */
  source: unknown;
  list: List | undefined;
  /** `source` after `_fields`. */
  value: unknown;
  notes: Note[];
}

function select(frame: Frame, reply: unknown, next: Next): Selected {
  const { route, args, budget } = frame;
  let source = reply;
  let list = findList(reply, route.paging?.items);
  if (list && route.special) {
    list = { ...list, items: filterItems(frame, list.items) };
    source = withItems(reply, list, list.items);
  }
  if (!args.fields) return { source, list, value: source, notes: [] };

  const picked = pickFields(source, args.fields, list);
  const isPaged = next !== "unknown";
  const value = keepMarkers(source, picked.value, { isPaged, isHandWritten: route.method === undefined });
  return { source, list, value, notes: describeMissing(picked.missing, source, list, budget) };
}

/** The overlay's `truncate`. A value that was asked for by its place is shown at full length. */
function findLengthLimit({ route, args }: Frame): LengthLimit | undefined {
  const { truncate } = route;
  if (!truncate || args.within !== undefined) return undefined;
  return (path) => {
    const keys = path.filter((step) => typeof step === "string");
    const lengths = truncate.filter(({ field }) => matches(field, keys)).map(({ length }) => length);
    return Math.min(...lengths);
  };
}

/** How many of a list's items fit beside the rest of the value. */
function countShown(frame: Frame, value: unknown, list: List): number {
  const limited = limitLengths(value, findLengthLimit(frame)).value;
  const members = valueAt(limited, list.path);
  const items = Array.isArray(members) ? members : Object.entries(members ?? {});
  return countFitting(items, frame.room - measureJson(withItems(limited, list, [])));
}

/** The answer with only its over-long fields cut, if that is enough. */
function fitWhole(frame: Frame, window: Window, value: unknown): Shaped | undefined {
  const { value: data, cuts } = limitLengths(value, findLengthLimit(frame));
  const text = toJson(data);
  if (Buffer.byteLength(text) > frame.room) return undefined;
  return { text, data, notes: describeCuts(frame, window, cuts) };
}

function fitByShrinking(frame: Frame, window: Window, value: unknown): Shaped {
  const { value: data, cuts } = shrinkToFit(value, frame.room, findLengthLimit(frame));
  return { text: toJson(data), data, notes: describeCuts(frame, window, cuts) };
}

/** The cursor of the item at `index`, read from before `_fields`. */
function readItemCursor({ route }: Frame, selected: Selected, list: List, index: number): unknown {
  const path = route.paging?.itemCursor;
  const isOwnList = selected.list && !list.isMap && toJson(selected.list.path) === toJson(list.path);
  return path && isOwnList ? valueAt(selected.list?.items[index], path) : undefined;
}

/** Keeps the first `shown` items of a list, and tells how it goes on. */
function cutList(frame: Frame, value: unknown, list: List, shown: number, cursor: unknown): [unknown, Note] {
  const { route, args } = frame;
  const cut = withItems(value, list, list.items.slice(0, shown));
  const count = list.items.length;
  const summary = `Cut to fit: ${shown} of this reply's ${count} items are shown and ${count - shown} left out.`;
  if (!canRepeat(frame)) return [cut, { kind: "cut", text: `${summary} ${adviseAnotherTool(frame)}` }];

  const lead = `${summary} _fields makes items smaller. Go on with:`;
  if (!route.paging?.arg || cursor === undefined) {
    return [cut, offerCalls(frame, "cut", lead, [{ _skip: skipTo(frame, (args.skip ?? 0) + shown) }])];
  }
  const change = selectPage(frame, cursor);
  return [moveCursor(cut, route.paging, cursor), offerCalls(frame, "cut", lead, [change])];
}

/** An answer, and the note on its list if that was cut between items. */
interface Fitted extends Shaped {
  listCut?: Note;
}

/** Shows a value from the item that `_skip` names: whole, or cut between items, or else cut inside as well. */
function fit(
  frame: Frame,
  place: Window,
  whole: unknown,
  wholeList: List | undefined,
  findCursor?: (list: List, index: number) => unknown,
): Fitted {
  if (!wholeList) return fitWhole(frame, place, whole) ?? fitByShrinking(frame, place, whole);

  const skipped = frame.args.skip ?? 0;
  const list = { ...wholeList, items: wholeList.items.slice(skipped) };
  const value = skipped ? withItems(whole, list, list.items) : whole;
  const window = { ...place, list: { path: list.path, skipped } };
  const fitted = fitWhole(frame, window, value);
  if (fitted) return fitted;

  const shown = countShown(frame, value, list);
  if (shown >= list.items.length) return fitByShrinking(frame, window, value);
  const [cut, listCut] = cutList(frame, value, list, shown, findCursor?.(list, skipped + shown - 1));
  return { ...(fitWhole(frame, window, cut) ?? fitByShrinking(frame, window, cut)), listCut };
}

/** Any list or object can be gone through member by member. */
function readMembers(value: unknown): List | undefined {
  if (Array.isArray(value)) return { path: [], items: value, isMap: false };
  return isObject(value) ? { path: [], items: Object.entries(value), isMap: true } : undefined;
}

/** Shows the one value that `_skip` points to. */
function shapePlace(frame: Frame, { source, value }: Selected, pointer: string): Shaped {
  if (pointer === AS_JSON_TEXT) return shapeText(frame, toJson(value));
  const focus = resolvePointer(source, pointer);
  const target = focus && readAt(value, focus);
  if (target === undefined) {
    throw new Failure("not-found", "The reply no longer has the value that _skip names. Call again without _skip.");
  }
  if (typeof target === "string") return shapeText(frame, target);
  const { listCut, ...shaped } = fit(frame, { source, focus }, target, readMembers(target));
  if (listCut) shaped.notes.push(listCut);
  return shaped;
}

export function shapeJson(frame: Frame, page: Page): Shaped {
  const next = canRepeat(frame) ? findNextPage(page) : "unknown";
  const selected = select(frame, page.value, next);
  if (frame.args.within !== undefined) return shapePlace(frame, selected, frame.args.within);

  const { source, value } = selected;
  const list = value === source ? selected.list : findList(value, selected.list?.path);
  const findCursor = (shown: List, index: number): unknown => readItemCursor(frame, selected, shown, index);
  const { text, data, notes: cuts, listCut } = fit(frame, { source }, value, list, findCursor);

  const notes = [...selected.notes, ...cuts];
  if (listCut) notes.push(...describeTotal(page), listCut);
  else if (canRepeat(frame)) notes.push(...describeTotal(page), ...describeNextPage(frame, next));
  return { text, data, notes };
}
