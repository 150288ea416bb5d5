import type { Target } from "@opmint/runtime/contract";
import { lines, printMembers, quoted } from "./literal.ts";

/** Loaded when a question needs it, so that a call which asks nobody does not pay for it. */
function writeLoader(name: string): string {
  return `from: () => import(${quoted(`./${name}.ts`)})`;
}

export function writeTarget({ from, own, ...data }: Target<string>): string {
  const members = [writeLoader(from), ...printMembers(data)];
  if (own) {
    const ownMembers = printMembers({ ...own, from: undefined });
    if (own.from) ownMembers.push(writeLoader(own.from));
    members.push(`own: ${lines(ownMembers)}`);
  }
  return `target: ${lines(members)}`;
}
