/** Stops the start. Each problem names a variable and its rule, never its value. */
export class SettingsError extends Error {
  readonly problems: readonly string[];

  constructor(...problems: string[]) {
    super(problems.join("\n"));
    this.problems = problems;
  }
}
