import stringWidth from "string-width";
import textTable from "text-table";
import { shorten } from "../search/summary.ts";
import { isObject, type JsonObject, toJson } from "../util/json.ts";
import { printable } from "./terminal.ts";

/** A reply laid out for a person. */
export interface Layout {
  text: string;
  hiddenColumns: string[];
  isCut: boolean;
}

const MAX_CELL_LENGTH = 48;
const MAX_COLUMNS = 100;
const MAX_NESTING = 2;
const GAP = 2;
/** When not all columns fit, these say most about an item, in this order. */
const TELLING = "id number key name full_name title login username message summary description state status".split(" ");

export const columns = (rows: string[][]): string => textTable(rows, { stringLength: stringWidth });

/** On one line, so that no value can pass for a row. */
function cellOf(value: unknown): string {
  const isPlainList = Array.isArray(value) && value.every((item) => typeof item !== "object");
  const text = isPlainList
    ? value.join(", ")
    : typeof value === "object" && value
      ? toJson(value)
      : String(value ?? "");
  return printable(text).replaceAll("\n", "\\n").replaceAll("\t", " ");
}

function flatten(record: JsonObject, depth = 0): [string, unknown][] {
  return Object.entries(record).flatMap(([key, value]): [string, unknown][] =>
    isObject(value) && Object.keys(value).length && depth < MAX_NESTING
      ? flatten(value, depth + 1).map(([inner, member]) => [`${key}.${inner}`, member])
      : [[key, value]],
  );
}

const isRecords = (value: unknown): value is JsonObject[] =>
  Array.isArray(value) && value.length > 0 && value.every(isObject);

const whole = (text: string): Layout => ({ text, hiddenColumns: [], isCut: false });

function rankOf(key: string): number {
  const index = TELLING.indexOf(key.toLowerCase());
  return index >= 0 ? index : TELLING.length + (key.includes(".") || /url$/i.test(key) ? 1 : 0);
}

function layOutList(items: readonly JsonObject[], width: number): Layout {
  const rows = items.map((item) => new Map(flatten(item).map(([key, value]) => [key, cellOf(value)])));
  const keys = [...new Set(rows.flatMap((row) => [...row.keys()].filter((key) => row.get(key))))];
  if (!keys.length) return whole(items.map(cellOf).join("\n"));
  const isNarrow = Number.isFinite(width);
  const shown = (cell = ""): string =>
    isNarrow && cell.length > MAX_CELL_LENGTH ? shorten(cell, MAX_CELL_LENGTH) : cell;
  const chosen = new Set<string>();
  let room = width + GAP;
  for (const key of keys.toSorted((a, b) => rankOf(a) - rankOf(b)).slice(0, MAX_COLUMNS)) {
    const needed = GAP + rows.reduce((most, row) => Math.max(most, stringWidth(shown(row.get(key)))), stringWidth(key));
    if (needed > room && chosen.size) continue;
    room -= needed;
    chosen.add(key);
  }
  const kept = keys.filter((key) => chosen.has(key));
  return {
    text: columns([kept.map(cellOf), ...rows.map((row) => kept.map((key) => shown(row.get(key))))]),
    hiddenColumns: keys.filter((key) => !chosen.has(key)),
    isCut: rows.some((row) => kept.some((key) => shown(row.get(key)) !== (row.get(key) ?? ""))),
  };
}

/** Padding every value to the longest would make one long value cost as much on every line. */
function layOutFields(fields: readonly [string, unknown][]): Layout {
  const labels = columns(fields.map(([key]) => [cellOf(key), "|"])).split("\n");
  return whole(fields.map(([, value], index) => `${labels[index]?.slice(0, -1)}${cellOf(value)}`.trimEnd()).join("\n"));
}

/** A list of objects is a table, and an object is a line for each field. With an infinite `width` nothing is cut. */
export function layOut(value: unknown, width: number): Layout {
  if (isRecords(value)) return layOutList(value, width);
  if (Array.isArray(value)) return whole(value.length ? value.map(cellOf).join("\n") : "(none)");
  if (!isObject(value)) return whole(String(value));
  const fields = flatten(value);
  const plain = fields.filter(([, member]) => !isRecords(member));
  const parts = fields.flatMap(([key, member]) => {
    if (!isRecords(member)) return [];
    const list = layOutList(member, width);
    return { ...list, text: `${cellOf(key)}:\n${list.text}` };
  });
  if (plain.length)
    parts.push(
      layOutFields(plain.map(([key, member]) => [key, Array.isArray(member) && !member.length ? "(none)" : member])),
    );
  return {
    text: parts.map(({ text }) => text).join("\n\n") || "{}",
    hiddenColumns: parts.flatMap(({ hiddenColumns }) => hiddenColumns),
    isCut: parts.some(({ isCut }) => isCut),
  };
}
