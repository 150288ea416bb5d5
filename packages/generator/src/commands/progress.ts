/** Told what a command is about to do, such as "Reading the document". */
export type OnProgress = (stage: string) => void;

const CLEAR_LINE = "\r\x1b[K";

/** Shows the current stage on one line of a terminal, and nothing in a pipe or a log. */
export function createTerminalProgress(stream: NodeJS.WriteStream): { show: OnProgress; clear(): void } {
  const started = Date.now();
  const write = (text: string): void => {
    if (!stream.isTTY || process.env.TERM === "dumb") return;
    const width = (stream.columns || 80) - 1;
    stream.write(CLEAR_LINE + text.slice(0, width));
  };
  return {
    show: (stage) => write(`[${((Date.now() - started) / 1000).toFixed(1)} s] ${stage}`),
    clear: () => write(""),
  };
}
