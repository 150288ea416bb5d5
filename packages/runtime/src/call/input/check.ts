// Checks a call's arguments, and words the refusal.

import type * as z from "zod";
import { Failure } from "../../contract/failure.ts";
import { type Fault, listFaults, MAX_FAULTS } from "../../contract/findings.ts";
import { Decoder, refuseDeepNesting } from "./decode.ts";
import { createInspector } from "./inspector.ts";

export type { Fault };

const MAX_FAULTS_SHOWN = 10;

export function accepts<Value>(schema: z.core.$ZodType<Value>, value: unknown): value is Value {
  refuseDeepNesting(value);
  const inspect = createInspector();
  return inspect(schema, value).length === 0;
}

/** Gives the value to send, which is the caller's own and not zod's copy, and the first faults that are not excused. */
export function check(
  schema: z.core.$ZodType,
  given: unknown,
  isExcused?: (fault: Fault) => boolean,
): { value: unknown; faults: Fault[] } {
  refuseDeepNesting(given);
  const inspect = createInspector();
  const value = new Decoder(inspect).decode(schema, given);
  const faults: Fault[] = [];
  for (const fault of listFaults(inspect(schema, value))) {
    if (!isExcused?.(fault)) faults.push(fault);
    if (faults.length === MAX_FAULTS) break;
  }
  return { value, faults };
}

export function refusal(faults: readonly Omit<Fault, "isMissing">[]): Failure {
  const lines = faults
    .slice(0, MAX_FAULTS_SHOWN)
    .map(({ path, message }) => `${path.map(String).join(".") || "arguments"}: ${message}`);
  const unshown = faults.length - lines.length;
  if (faults.length >= MAX_FAULTS) lines.push(`and at least ${unshown} more`);
  else if (unshown > 0) lines.push(`and ${unshown} more`);
  return new Failure("invalid", `Nothing was sent. Correct these arguments:\n${lines.join("\n")}`);
}

/** Only the first fault lists the arguments that the tool takes. */
export function unknownArguments(given: readonly string[], known: readonly string[]): Fault[] {
  const knownNames = new Set(known);
  const unknown = given.filter((name) => !knownNames.has(name)).slice(0, MAX_FAULTS);
  const advice = `this tool takes ${known.join(", ") || "none"}`;
  return unknown.map((name, index) => ({
    path: [name],
    message: index === 0 ? `unknown argument; ${advice}` : "unknown argument",
    isMissing: false,
  }));
}
