/** What a person decides on. It is whole and redacted, and each string is one line with nothing invisible in it. */
export interface Question {
  /** `Delete the book "Emma" on Library (books.example.com)?` */
  title: string;
  /** What would be sent, a line for each part. */
  request: string[];
  warnings: string[];
  /** The title's parts, from which a batch makes its summary. */
  subject?: { action: string; name?: string | undefined } | undefined;
  /** What was read from the API for this question. Never shown; an answer holds only while these stay the same. */
  facts?: string[] | undefined;
}

export interface Details {
  lines: string[];
  /** How many characters had to be left out. */
  omitted: number;
}

/** Controls, format marks, unassigned code points, every space but the plain one, and the blank Braille cell. */
const INVISIBLE = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Room for the mark at the end of a line that is cut. */
const MARK_BYTES = 32;

/** A line cut shorter than this says nothing, so the last lines of a long batch are left out instead. */
const MIN_LINE_BYTES = 100;
/** Room for the line that counts them. */
const LAST_LINE_BYTES = 40;

const encoder = new TextEncoder();

function escapeCodeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** The escapes are JSON's own, so JSON keeps its value. */
function escapeInvisible(line: string): string {
  return line.replace(INVISIBLE, (character) => character.split("").map(escapeCodeUnit).join(""));
}

export function createQuestion({ title, request, warnings, ...rest }: Question): Question {
  return {
    ...rest,
    title: escapeInvisible(title),
    request: request.map(escapeInvisible),
    warnings: warnings.map(escapeInvisible),
  };
}

/** The parts that all requests share stand once. What is left of each request makes one numbered line. */
export function joinRequests(requests: readonly (readonly string[])[]): string[] {
  const [first = [], ...others] = requests;
  const shared = first.filter((line) => others.every((request) => request.includes(line)));
  const lines = [...shared];
  for (const [index, request] of requests.entries()) {
    const rest = request.filter((line) => !shared.includes(line));
    if (rest.length > 0) lines.push(`${index + 1}. ${rest.join(" | ")}`);
  }
  return lines;
}

/** The most bytes that a line may have. Short lines stay whole, and the long ones share what is left. */
function findLineLimit(lines: readonly string[], maxBytes: number): number {
  const sizes = lines.map((line) => encoder.encode(line).length).sort((a, b) => a - b);
  let room = maxBytes;
  for (const [index, size] of sizes.entries()) {
    const share = Math.floor(room / (sizes.length - index));
    if (size > share) return share;
    room -= size;
  }
  return maxBytes;
}

function takeBytes(line: string, bytes: number): string {
  const { read } = encoder.encodeInto(line, new Uint8Array(Math.max(0, bytes)));
  return line.slice(0, read);
}

/** How many of the lines fit if each may be cut to `MIN_LINE_BYTES`. */
function countFittingLines(lines: readonly string[], maxBytes: number): number {
  let room = maxBytes;
  for (const [index, line] of lines.entries()) {
    room -= Math.min(encoder.encode(line).length, MIN_LINE_BYTES) + 1;
    if (room < 0) return index;
  }
  return lines.length;
}

function cutLines(lines: readonly string[], maxBytes: number): Details {
  const limit = findLineLimit(lines, maxBytes);
  const details: Details = { lines: [], omitted: 0 };
  for (const line of lines) {
    if (takeBytes(line, limit) === line) {
      details.lines.push(line);
      continue;
    }
    const shown = takeBytes(line, limit - MARK_BYTES);
    const omitted = line.length - shown.length;
    details.lines.push(`${shown} [cut: ${omitted} characters]`);
    details.omitted += omitted;
  }
  return details;
}

/** The request and the warnings within `maxBytes`. A long body cannot push another part or a warning out. */
export function listDetails({ request, warnings }: Question, maxBytes: number): Details {
  const warningLines = warnings.map((warning) => `Warning: ${warning}`);
  const fitting = countFittingLines([...warningLines, ...request], maxBytes - LAST_LINE_BYTES);
  const shownCount = Math.max(1, fitting - warnings.length);
  const dropped = request.slice(shownCount);
  if (dropped.length === 0) return cutLines([...request, ...warningLines], maxBytes);

  const shown = [...request.slice(0, shownCount), `[cut: ${dropped.length} more lines]`, ...warningLines];
  const { lines, omitted } = cutLines(shown, maxBytes - shown.length);
  return { lines, omitted: omitted + dropped.join("").length };
}
