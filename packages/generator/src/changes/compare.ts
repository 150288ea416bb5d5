import { type Danger, isMoreDangerous } from "@opmint/runtime/contract";
import { type Change, createChange, type RuleId } from "./rules.ts";
import { ShapeComparer } from "./shapes.ts";
import { routePattern, type Surface, type SurfaceTool } from "./surface.ts";

type Add = (rule: RuleId, detail?: string, argument?: string) => void;

const without = (texts: string[], others: string[]): string[] => texts.filter((text) => !others.includes(text));
const routeOf = ({ route }: SurfaceTool): string | undefined => route && routePattern(route);

/** What changed for an agent and its operator. */
export function compareSurfaces(before: Surface, after: Surface): Change[] {
  const changes = new Map<string, Change>();
  const about =
    (subject: string): Add =>
    (rule, detail, argument) => {
      const change = createChange(rule, subject, detail, argument);
      changes.set(`${subject} ${change.message}`, change);
    };

  const server = about("server");
  compareSets(before.variables, after.variables, "variable-added", "variable-removed", server);
  compareSets(before.redacted, after.redacted, "redaction-added", "redaction-removed", server);
  const [oldDefaults, newDefaults] = [
    without(before.defaults, after.defaults),
    without(after.defaults, before.defaults),
  ];
  if (oldDefaults.length + newDefaults.length > 0) {
    server("default-changed", `${oldDefaults.join(", ") || "none"} to ${newDefaults.join(", ") || "none"}`);
  }

  const shapes = new ShapeComparer(before, after);
  const names = new Set(after.tools.map(({ name }) => name));
  const olds = new Map(before.tools.map((tool) => [tool.name, tool]));
  const gone = new Set(before.tools.filter(({ name }) => !names.has(name)));
  for (const tool of after.tools) {
    const add = about(tool.name);
    const isSameOperation = (old: SurfaceTool): boolean =>
      tool.route !== undefined && (routeOf(old) === routeOf(tool) || old.operation === tool.operation);
    const old = olds.get(tool.name) ?? [...gone].find(isSameOperation);
    if (!old) {
      add("tool-added", [tool.route, tool.danger].filter(Boolean).join(", "));
      continue;
    }
    if (gone.delete(old)) add("tool-renamed", `was ${old.name}`);
    compareTools(old, tool, after.redacted, add);
    shapes.compareArguments(old.arguments, tool.arguments, (rule, argument, detail) => add(rule, detail, argument));
  }
  for (const { name, route } of gone) about(name)("tool-removed", route);
  return [...changes.values()];
}

function compareSets(before: string[], after: string[], added: RuleId, removed: RuleId, add: Add): void {
  const [gained, lost] = [without(after, before), without(before, after)];
  if (gained.length > 0) add(added, gained.join(", "));
  if (lost.length > 0) add(removed, lost.join(", "));
}

function compareDangers(old: SurfaceTool, tool: SurfaceTool, add: Add): void {
  const report = (before: Danger, after: Danger, argument?: string): void => {
    if (before === after) return;
    add(isMoreDangerous(after, before) ? "danger-raised" : "danger-lowered", `${before} to ${after}`, argument);
  };
  report(old.danger, tool.danger);
  // An argument that is new or gone is reported as that.
  for (const { name } of old.arguments) {
    const before = old.raise?.find(({ argument }) => argument === name);
    const after = tool.raise?.find(({ argument }) => argument === name);
    const remains = tool.arguments.some((argument) => argument.name === name);
    if (remains && (before || after)) report((before ?? old).danger, (after ?? tool).danger, name);
  }
}

function compareTools(old: SurfaceTool, tool: SurfaceTool, redactedEverywhere: string[], add: Add): void {
  if (old.toolset !== tool.toolset) add("toolset-changed", `${old.toolset} to ${tool.toolset}`);
  if (routeOf(old) !== routeOf(tool)) {
    add("route-changed", `${old.route ?? "hand-written"} to ${tool.route ?? "hand-written"}`);
  } else if (old.operation !== tool.operation) add("operation-renamed", `${old.operation} to ${tool.operation}`);
  compareDangers(old, tool, add);
  if (old.route && tool.route) compareAuth(old.auth, tool.auth, add);
  // A field that is now redacted everywhere has lost nothing.
  const stillOwn = old.redacted.filter(
    (field) =>
      tool.redacted.includes(field) ||
      !redactedEverywhere.some((all) => all === field || all === `*.${field.split(".").at(-1)}`),
  );
  compareSets(stillOwn, tool.redacted, "redaction-added", "redaction-removed", add);
  compareSets(old.revealed, tool.revealed, "reveal-added", "reveal-removed", add);
  if (old.description !== tool.description) add("description-changed");
  const sameArguments = old.arguments.map(({ name }) => name).join() === tool.arguments.map(({ name }) => name).join();
  if (sameArguments && JSON.stringify(old.wire) !== JSON.stringify(tool.wire)) add("request-changed");
}

/** No alternative at all, like an empty one, means that the call needs no credential. */
function compareAuth(before: string[], after: string[], add: Add): void {
  const isOpen = (auth: string[]): boolean => auth.length === 0 || auth.includes("");
  const [olds, news] = [before.filter(Boolean), after.filter(Boolean)];
  if (isOpen(before) && !isOpen(after)) add("credential-required", news.join(" or "));
  else if (!isOpen(before) && isOpen(after)) add("credential-waived");
  else if (olds.join() !== news.join() && olds.toSorted().join() === news.toSorted().join())
    add("credential-reordered", news.join(", "));
  else compareSets(olds, news, "credential-added", "credential-removed", add);
}
