const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Calls `listener` for the first signal to stop. A second finds none, and so ends the process at once. */
export function onStopSignal(listener: (signal: NodeJS.Signals) => void): () => void {
  const forget = (): void => {
    for (const signal of STOP_SIGNALS) process.off(signal, handle);
  };
  const handle = (signal: NodeJS.Signals): void => {
    forget();
    listener(signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, handle);
  return forget;
}

/** Runs `close` once: when the process has nothing left to do, before a signal ends it, or when the result is called. */
export function closeAtExit(close: () => Promise<void>): () => Promise<void> {
  let closing: Promise<void> | undefined;
  const closeOnce = (): Promise<void> => {
    forgetSignals();
    process.off("beforeExit", closeOnce);
    closing ??= close();
    return closing;
  };
  const forgetSignals = onStopSignal((signal) => {
    // Whoever else listens winds down in their own time, and `beforeExit` follows.
    if (!process.listenerCount(signal)) void closeOnce().then(() => process.kill(process.pid, signal));
  });
  process.on("beforeExit", closeOnce);
  return closeOnce;
}
