import stringWidth from "string-width";
import textTable from "text-table";
import { shorten } from "../search/summary.ts";
import { Decimal, isObject, type JsonObject, toJson } from "../util/json.ts";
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
const KEY_COLUMNS = "id number key name full_name title login username message summary description state status".split(
  " ",
);

export const columns = (rows: string[][]): string => textTable(rows, { stringLength: stringWidth });

const isScalar = (value: unknown): boolean => typeof value !== "object" || value instanceof Decimal;

function formatValue(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (isScalar(value)) return String(value);
  const isPlainList = Array.isArray(value) && value.every(isScalar);
  return isPlainList ? value.join(", ") : toJson(value);
}

/** On one line, so that no value can pass for a row. */
function formatCell(value: unknown): string {
  return printable(formatValue(value)).replaceAll("\n", "\\n").replaceAll("\t", " ");
}

type Field = [key: string, value: unknown];

function flatten(record: JsonObject, depth = 0): Field[] {
  return Object.entries(record).flatMap(([key, value]): Field[] => {
    const hasMembers = isObject(value) && Object.keys(value).length > 0;
    if (!hasMembers || depth >= MAX_NESTING) return [[key, value]];
    return flatten(value, depth + 1).map(([inner, member]) => [`${key}.${inner}`, member]);
  });
}

const isRecords = (value: unknown): value is JsonObject[] =>
  Array.isArray(value) && value.length > 0 && value.every(isObject);

const toUncutLayout = (text: string): Layout => ({ text, hiddenColumns: [], isCut: false });

function rankColumn(key: string): number {
  const index = KEY_COLUMNS.indexOf(key.toLowerCase());
  if (index >= 0) return index;
  const isDetail = key.includes(".") || /url$/i.test(key);
  return isDetail ? KEY_COLUMNS.length + 1 : KEY_COLUMNS.length;
}

function layOutList(items: readonly JsonObject[], width: number): Layout {
  const rows = items.map((item) => new Map(flatten(item).map(([key, value]) => [key, formatCell(value)])));
  const keys = [...new Set(rows.flatMap((row) => [...row.keys()].filter((key) => row.get(key))))];
  if (!keys.length) return toUncutLayout(items.map(formatCell).join("\n"));
  const isNarrow = Number.isFinite(width);
  const shown = (cell = ""): string =>
    isNarrow && cell.length > MAX_CELL_LENGTH ? shorten(cell, MAX_CELL_LENGTH) : cell;
  const chosen = new Set<string>();
  let room = width + GAP;
  for (const key of keys.toSorted((a, b) => rankColumn(a) - rankColumn(b)).slice(0, MAX_COLUMNS)) {
    const needed = GAP + rows.reduce((most, row) => Math.max(most, stringWidth(shown(row.get(key)))), stringWidth(key));
    if (needed > room && chosen.size) continue;
    room -= needed;
    chosen.add(key);
  }
  const kept = keys.filter((key) => chosen.has(key));
  return {
    text: columns([kept.map(formatCell), ...rows.map((row) => kept.map((key) => shown(row.get(key))))]),
    hiddenColumns: keys.filter((key) => !chosen.has(key)),
    isCut: rows.some((row) => kept.some((key) => shown(row.get(key)) !== (row.get(key) ?? ""))),
  };
}

/** Padding every value to the longest would make one long value cost as much on every line. */
function layOutFields(fields: readonly Field[]): Layout {
  // The bar marks where the values begin, since the table trims its last column.
  const labels = columns(fields.map(([key]) => [formatCell(key), "|"])).split("\n");
  const lines = fields.map(([, value], index) => {
    const label = labels[index]?.slice(0, -1);
    const isEmptyList = Array.isArray(value) && value.length === 0;
    return `${label}${isEmptyList ? "(none)" : formatCell(value)}`.trimEnd();
  });
  return toUncutLayout(lines.join("\n"));
}

/** A list of objects is a table, and an object is a line for each field. With an infinite `width` nothing is cut. */
export function layOut(value: unknown, width: number): Layout {
  if (isRecords(value)) return layOutList(value, width);
  if (Array.isArray(value)) return toUncutLayout(value.length ? value.map(formatCell).join("\n") : "(none)");
  if (!isObject(value)) return toUncutLayout(String(value));
  const fields = flatten(value);
  const plain = fields.filter(([, member]) => !isRecords(member));
  const parts = fields.flatMap(([key, member]) => {
    if (!isRecords(member)) return [];
    const list = layOutList(member, width);
    return { ...list, text: `${formatCell(key)}:\n${list.text}` };
  });
  if (plain.length) parts.push(layOutFields(plain));
  return {
    text: parts.map(({ text }) => text).join("\n\n") || "{}",
    hiddenColumns: parts.flatMap(({ hiddenColumns }) => hiddenColumns),
    isCut: parts.some(({ isCut }) => isCut),
  };
}
