import type { ListedOperation } from "../document/types.ts";
import { DEFAULT_TOOLSET } from "../model/catalog/index.ts";
import { snakeCase } from "../model/names.ts";
import type { ExposedOperation } from "../model/tools/listing.ts";
import { groupBy } from "../util/values.ts";

/** These path segments name no subject: `api`, `rest`, a version, a variable, or nothing. */
const GENERIC_SEGMENT = /^(api|rest|v?\d[\w.-]*|.*\{.*)?$/i;
const MAX_TOOLSET_NAME = 40;

function listSubjects({ path }: ListedOperation): string[] {
  return path.split("/").filter((segment) => !GENERIC_SEGMENT.test(segment));
}

function countSharedSubjects(subjects: string[], other: ListedOperation): number {
  const others = listSubjects(other);
  const firstDifference = subjects.findIndex((subject, index) => subject !== others[index]);
  return firstDifference === -1 ? subjects.length : firstDifference;
}

/** Of the operations with its first tag, those nearest by path. If none has that tag, a shared path alone will do. */
function findSiblings(operation: ListedOperation, exposed: ExposedOperation[]): ExposedOperation[] {
  const [tag] = operation.tags;
  const tagged = exposed.filter((other) => tag !== undefined && other.operation.tags[0] === tag);
  const subjects = listSubjects(operation);
  const candidates = tagged.length > 0 ? tagged : exposed;
  const byNearness = groupBy(candidates, (other) => countSharedSubjects(subjects, other.operation));
  if (tagged.length === 0) byNearness.delete(0);
  return byNearness.get(Math.max(...byNearness.keys())) ?? [];
}

/** After the operation's first tag, or else after the first subject in its path. */
function nameToolset(operation: ListedOperation): string {
  let name = snakeCase(operation.tags[0] ?? "") || snakeCase(listSubjects(operation)[0] ?? "") || DEFAULT_TOOLSET;
  const isIllegal = /^\d/.test(name) || name === "all";
  if (isIllegal) name = `set_${name}`;
  return name.slice(0, MAX_TOOLSET_NAME).replace(/_$/, "");
}

/** The toolset that most of its siblings are in, or a new one. It is left out if theirs is. */
export function guessToolset(operation: ListedOperation, exposed: ExposedOperation[]): string | undefined {
  const entries = findSiblings(operation, exposed).flatMap(({ tools }) => tools.map(({ entry }) => entry));
  if (entries.length === 0) return nameToolset(operation);
  const groups = [...groupBy(entries, ({ toolset }) => toolset).values()];
  const [largest] = groups.sort((a, b) => b.length - a.length);
  return largest?.[0]?.toolset;
}
