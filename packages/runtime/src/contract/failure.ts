export const REASONS = [
  "invalid",
  "unauthorized",
  "forbidden",
  "not-found",
  "rate-limit",
  "too-large",
  "server",
  "network",
  "timeout",
  "malformed",
  "declined",
  "pending",
  "internal",
] as const;

export type Reason = (typeof REASONS)[number];

/** Ends a call with a tool error. The message says what happened and what to do next. */
export class Failure extends Error {
  readonly reason: Reason;
  /** The upstream's status, if it answered. */
  readonly status: number | undefined;

  constructor(reason: Reason, message: string, status?: number) {
    super(message);
    this.reason = reason;
    this.status = status;
  }
}

export const OUTCOME_UNKNOWN =
  "The outcome is unknown: the write may have taken effect, so check before sending it again.";
