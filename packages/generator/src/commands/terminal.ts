import { createInterface } from "node:readline";
import type { Dialogue } from "./review.ts";

/** Lends the terminal to `talk`. Ctrl-C and Ctrl-D end the input. */
export async function withTerminal(talk: (dialogue: Dialogue) => Promise<void>): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Unlike `question`, the iterator keeps the lines that are typed ahead.
  const lines = terminal[Symbol.asyncIterator]();
  let isOpen = true;
  terminal.once("close", () => {
    isOpen = false;
  });

  async function ask(prompt: string): Promise<string | undefined> {
    terminal.setPrompt(prompt);
    if (isOpen) terminal.prompt();
    const { value, done } = await lines.next();
    if (done) console.log();
    return value;
  }

  try {
    await talk({ say: console.log, ask });
  } finally {
    terminal.close();
  }
}
