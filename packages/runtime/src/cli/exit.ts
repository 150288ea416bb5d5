import type { Result } from "../present/result.ts";

export const EXIT = { ok: 0, failed: 1, usage: 2, interrupted: 130 } as const;

/** Grouped by what a script would do next. */
export const EXIT_BY_OUTCOME: Readonly<Record<Result["outcome"], number>> = {
  ok: EXIT.ok,
  internal: EXIT.failed,
  invalid: EXIT.usage,
  preview: 3,
  declined: 4,
  pending: 4,
  unauthorized: 5,
  forbidden: 5,
  "not-found": 6,
  "rate-limit": 7,
  network: 8,
  timeout: 8,
  server: 9,
  malformed: 9,
  "too-large": 9,
};

/** A mistake in the command itself. Nothing has been sent. */
export class UsageError extends Error {}

export const getErrorCode = (error: unknown): string =>
  error instanceof Error && "code" in error ? String(error.code) : "unknown cause";
