/** Work that a shutdown waits for. */
export class InFlight {
  /** Set when the process is to end soon, so that work which can pause does. */
  isStopping = false;
  readonly #running = new Set<Promise<unknown>>();

  track<Value>(work: Promise<Value>): Promise<Value> {
    this.#running.add(work);
    return work.finally(() => this.#running.delete(work));
  }

  /** Resolves once nothing is running, including work that began meanwhile. */
  async drain(): Promise<void> {
    do {
      await Promise.allSettled(this.#running);
      // Lets finished work write its reply, and an accepted request start its work.
      await new Promise((resolve) => setTimeout(resolve));
    } while (this.#running.size);
  }
}
