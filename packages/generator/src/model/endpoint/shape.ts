import type { ListedOperation, Parameter } from "../../document/types.ts";
import { convertToTemplate } from "../../schema/segments.ts";

/** The requests that an operation stands for, as far as a router can tell. */
export interface Shape {
  method: string;
  /** The path, with `{name+}` for a variable that spans segments, and with what its pattern fixes written out. */
  path: string;
  /** The pairs that the path key fixes, such as `view=usage`. */
  query?: string;
  /** The path with its variables that may be empty left out, if it has any. */
  emptied?: string;
  /** Its key ends in a fragment: something that the path does not show tells it from the others. */
  isHidden?: boolean;
}

const VARIABLE = /\{([^{}]+)\}/g;
const PARTS = /^(?<path>(?:[^?#{]|\{[^{}]*\}|\{)*)(?:\?(?<query>[^#]*))?(?<fragment>#.*)?$/s;

function writeVariable(parameter: Parameter | undefined): string {
  const name = parameter?.name.replace(/[+/?#]/g, "") ?? "";
  if (!parameter?.slashes) return `{${name}}`;
  return convertToTemplate(parameter.schema?.pattern ?? "") ?? `{${name}+}`;
}

export function describeShape({ method, path: key, template = key, parameters }: ListedOperation): Shape {
  const { path = "", query = "", fragment } = PARTS.exec(template)?.groups ?? {};
  const find = (name: string): Parameter | undefined =>
    parameters.find((parameter) => parameter.in === "path" && parameter.name === name);
  const whole = path.replace(VARIABLE, (_, name: string) => writeVariable(find(name)));
  const emptied = path.replace(VARIABLE, (_, name: string) => (find(name)?.empty ? "" : writeVariable(find(name))));
  const fixedPairs = query.split("&").filter((pair) => !pair.includes("{"));
  return {
    method,
    path: whole,
    query: fixedPairs.join("&"),
    emptied: emptied === whole ? undefined : emptied,
    isHidden: fragment !== undefined,
  };
}
