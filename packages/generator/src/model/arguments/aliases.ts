import type { ListedOperation } from "../../document/types.ts";
import { nameArguments } from "../names.ts";
import type { Input } from "./inputs.ts";

/**
 * Release 0.1 took all the text of `{kind:[a-z]+}` or `?page={page}` for a path value of its own, and named the
 * arguments to suit. Gives, for each name of that release that is gone, the name that took its place.
 */
export function findFormerNames({ parameters }: ListedOperation, inputs: Input[]): Map<string, string> {
  const former: { in: string; name: string; now: string }[] = [];
  for (const { in: part, name = "body", argument: now } of inputs) {
    const variable = parameters.find((parameter) => parameter.in === part && parameter.name === name)?.variable;
    if (variable !== undefined) former.push({ in: "path", name: variable, now });
    if (variable === undefined || part !== "path") former.push({ in: part, name, now });
  }
  const current = new Set(inputs.map(({ argument }) => argument));
  const gone = [...nameArguments(former)].filter(([, name]) => !current.has(name));
  return new Map(gone.map(([{ now }, name]) => [name, now]));
}
