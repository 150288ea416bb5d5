/** What a person decides on. It is whole and redacted, and each string is one line with nothing invisible in it. */
export interface Question {
  /** `Allow delete_book on Library?` */
  title: string;
  /** What would be sent, a line for each part. */
  request: string[];
  warnings: string[];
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

const encoder = new TextEncoder();

function escapeCodeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** The escapes are JSON's own, so JSON keeps its value. */
function escapeInvisible(line: string): string {
  return line.replace(INVISIBLE, (character) => character.split("").map(escapeCodeUnit).join(""));
}

export function createQuestion({ title, request, warnings }: Question): Question {
  return {
    title: escapeInvisible(title),
    request: request.map(escapeInvisible),
    warnings: warnings.map(escapeInvisible),
  };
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

/** The request and the warnings within `maxBytes`. A long body cannot push another part or a warning out. */
export function listDetails({ request, warnings }: Question, maxBytes: number): Details {
  const whole = [...request, ...warnings.map((warning) => `Warning: ${warning}`)];
  const limit = findLineLimit(whole, maxBytes);
  const details: Details = { lines: [], omitted: 0 };
  for (const line of whole) {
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
