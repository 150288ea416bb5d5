import { findProgram } from "./programs.ts";

/** Like `findProgram`, for a program that CI installs: there its absence is a failure and no reason to skip. */
export function findRequired(variable: string, command: string): string | undefined {
  const program = findProgram(variable, command);
  if (!program && process.env.CI === "true") throw new Error(`CI needs ${command}: set ${variable}.`);
  return program;
}
