import type { RequestId } from "@modelcontextprotocol/server";
import { parseJson } from "../util/json.ts";

const NEWLINE = 0x0a;
/** How much is kept of each end of a line that is too long, to find its id. */
const EDGE_BYTES = 1024;
const ID_MEMBER = /"id"\s*:\s*(-?\d+|"(?:[^"\\]|\\.)*")/;

export interface LineHandlers {
  /** A line within the limit, with its newline. */
  onLine(line: Buffer): void;
  /** A line over the limit has ended. `id` is that of its request, if it has one that can be read. */
  onTooLong(id: RequestId | undefined): void;
}

/** `params` is the only object among a request's members, so the id stands either before it or after it. */
function findRequestId(head: string, tail: string): RequestId | undefined {
  const beforeParams = head.split("{")[1] ?? "";
  const afterParams = tail.split("}").at(-2) ?? "";
  const members = `${beforeParams}\n${afterParams}`;
  if (!members.includes('"method"')) return undefined;
  const id = parseJson(ID_MEMBER.exec(members)?.[1] ?? "");
  return typeof id === "string" || typeof id === "number" ? id : undefined;
}

/** Splits a stream's chunks into lines, and never holds more of one than `maxBytes`. Gives the chunks' listener. */
export function splitLines(maxBytes: number, { onLine, onTooLong }: LineHandlers): (chunk: Buffer) => void {
  let parts: Buffer[] = [];
  let size = 0;
  /** The start of a line that is too long. `parts` then holds only its latest bytes. */
  let head: Buffer | undefined;

  function append(part: Buffer): void {
    parts.push(part);
    size += part.length;
    if (size <= maxBytes) return;
    const held = Buffer.concat(parts);
    head ??= Buffer.from(held.subarray(0, EDGE_BYTES));
    parts = [held.subarray(-EDGE_BYTES)];
  }

  function endLine(): void {
    const line = Buffer.concat([...parts, Buffer.of(NEWLINE)]);
    if (head) onTooLong(findRequestId(head.toString(), line.toString()));
    else onLine(line);
    parts = [];
    size = 0;
    head = undefined;
  }

  return (chunk) => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      append(chunk.subarray(start, end));
      endLine();
      start = end + 1;
    }
    if (start < chunk.length) append(chunk.subarray(start));
  };
}
