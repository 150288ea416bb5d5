/** One line of the report. It names variables, never their values. */
export type Finding =
  | { status: "ok"; check: string; message: string }
  /** `warn` may be as intended; `fail` is not. */
  | { status: "warn" | "fail"; check: string; message: string; fix: string };
