import { createInterface } from "node:readline";
import type { Answer } from "../call/scope.ts";

const CONTROLS = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Spells out whatever could move the cursor, restyle or reorder text. JSON keeps its value, as the escapes are its own. */
export function printable(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function write(stream: NodeJS.WriteStream, text: string): void {
  // Also for a pipe, which often ends at a terminal too.
  stream.write(printable(text.endsWith("\n") ? text : `${text}\n`));
}

/** The answer itself. */
export const print = (text: string): void => write(process.stdout, text);

/** Anything that is not the answer. */
export const remark = (text: string): void => write(process.stderr, text);

const PIPE_WIDTH = 120;

export const outputWidth = (): number => process.stdout.columns || PIPE_WIDTH;

export const canAsk = (): boolean => process.stdin.isTTY === true && process.stderr.isTTY === true;

/** Anything but a yes is a no, and so are the end of input and `signal`. */
export async function askPerson(question: string, signal: AbortSignal): Promise<Answer> {
  process.stderr.write(`${printable(question)}\nGo ahead? [y/N] `);
  // With the terminal left in its own line mode, Ctrl-C stays a signal.
  const lines = createInterface({ input: process.stdin, terminal: false, signal });
  const { value } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (value === undefined) process.stderr.write("\n");
  return /^\s*y(es)?\s*$/i.test(value ?? "") ? "yes" : "no";
}
