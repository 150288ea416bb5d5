import { type Danger, isMoreDangerous } from "@opmint/runtime/contract";
import { createArgumentComparer } from "./arguments.ts";
import { createReplyComparer } from "./replies.ts";
import { type Change, createChange, type RuleId } from "./rules.ts";
import { findStaleDescriptions, type RemovedArgument } from "./stale.ts";
import { reduceToFormat1 } from "./stored.ts";
import { type Surface, type SurfaceTool, toRoutePattern } from "./surface.ts";

type Add = (rule: RuleId, detail?: string, argument?: string) => void;

function without(texts: string[], others: string[]): string[] {
  return texts.filter((text) => !others.includes(text));
}

function hasSameRoute(a: SurfaceTool, b: SurfaceTool): boolean {
  return toRoutePattern(a.route ?? "") === toRoutePattern(b.route ?? "");
}

function isSameOperation(old: SurfaceTool, tool: SurfaceTool): boolean {
  if (tool.route === undefined) return false;
  return hasSameRoute(old, tool) || old.operation === tool.operation;
}

/** What changed for an agent and its operator. */
export function compareSurfaces(before: Surface, after: Surface): Change[] {
  if (before.format === 1) return listChanges(reduceToFormat1(before), reduceToFormat1(after));
  return listChanges(before, after);
}

function listChanges(before: Surface, after: Surface): Change[] {
  const changes = new Map<string, Change>();
  function about(subject: string): Add {
    return (rule, detail, argument) => {
      const change = createChange(rule, subject, detail, argument);
      changes.set(`${subject} ${change.message}`, change);
    };
  }

  compareServers(before, after, about("server"));

  const compareArguments = createArgumentComparer(before, after);
  const compareReplies = createReplyComparer(before, after, (rule, field, detail) => about(field)(rule, detail));
  const removed: RemovedArgument[] = [];
  const newNames = new Set(after.tools.map(({ name }) => name));
  const oldTools = new Map(before.tools.map((tool) => [tool.name, tool]));
  const gone = new Set(before.tools.filter(({ name }) => !newNames.has(name)));
  for (const tool of after.tools) {
    const add = about(tool.name);
    const old = oldTools.get(tool.name) ?? [...gone].find((candidate) => isSameOperation(candidate, tool));
    if (!old) {
      add("tool-added", [tool.route, tool.danger].filter(Boolean).join(", "));
      continue;
    }
    if (old.name !== tool.name) add("tool-renamed", `was ${old.name}`);
    gone.delete(old);
    compareTools(old, tool, after.redacted, add);
    compareArguments(old.arguments, tool.arguments, (rule, argument, detail) => {
      add(rule, detail, argument);
      if (rule === "argument-removed") removed.push({ tool, argument });
    });
    if (old.reply && tool.reply) compareReplies(tool.name, old.reply, tool.reply);
  }
  for (const { name, route } of gone) about(name)("tool-removed", route);
  for (const { tool, argument } of findStaleDescriptions(after.tools, removed)) {
    about(tool.name)("description-stale", undefined, argument);
  }
  return [...changes.values()];
}

function compareServers(before: Surface, after: Surface, add: Add): void {
  compareSets(before.variables, after.variables, "variable-added", "variable-removed", add);
  compareSets(before.redacted, after.redacted, "redaction-added", "redaction-removed", add);
  const oldDefaults = without(before.defaults, after.defaults).join(", ");
  const newDefaults = without(after.defaults, before.defaults).join(", ");
  if (oldDefaults || newDefaults) add("default-changed", `${oldDefaults || "none"} to ${newDefaults || "none"}`);
}

function compareSets(before: string[], after: string[], added: RuleId, removed: RuleId, add: Add): void {
  const gained = without(after, before);
  const lost = without(before, after);
  if (gained.length > 0) add(added, gained.join(", "));
  if (lost.length > 0) add(removed, lost.join(", "));
}

function compareTools(old: SurfaceTool, tool: SurfaceTool, redactedEverywhere: string[], add: Add): void {
  if (old.toolset !== tool.toolset) add("toolset-changed", `${old.toolset} to ${tool.toolset}`);
  if (!hasSameRoute(old, tool)) {
    add("route-changed", `${old.route ?? "hand-written"} to ${tool.route ?? "hand-written"}`);
  } else if (old.operation !== tool.operation) {
    add("operation-renamed", `${old.operation} to ${tool.operation}`);
  }
  compareDangers(old, tool, add);
  if (old.route && tool.route) compareAuth(old.auth, tool.auth, add);

  // A field that is now redacted everywhere has lost nothing.
  const stillOwn = old.redacted.filter((field) => tool.redacted.includes(field) || !covers(redactedEverywhere, field));
  compareSets(stillOwn, tool.redacted, "redaction-added", "redaction-removed", add);
  compareSets(old.revealed, tool.revealed, "reveal-added", "reveal-removed", add);

  if (old.description !== tool.description) add("description-changed");
  const hasSameArguments = joinArgumentNames(old) === joinArgumentNames(tool);
  if (hasSameArguments && JSON.stringify(old.wire) !== JSON.stringify(tool.wire)) add("request-changed");
}

function joinArgumentNames(tool: SurfaceTool): string {
  return tool.arguments.map(({ name }) => name).join();
}

function covers(redactions: string[], field: string): boolean {
  return redactions.includes(field) || redactions.includes(`*.${field.split(".").at(-1)}`);
}

/** The tool's own label, and the one that each argument raises it to. */
function compareDangers(old: SurfaceTool, tool: SurfaceTool, add: Add): void {
  function report(before: Danger, after: Danger, argument?: string): void {
    if (before === after) return;
    add(isMoreDangerous(after, before) ? "danger-raised" : "danger-lowered", `${before} to ${after}`, argument);
  }

  report(old.danger, tool.danger);
  // An argument that is new or gone is reported as that.
  const remaining = old.arguments.filter(({ name }) => tool.arguments.some((argument) => argument.name === name));
  for (const { name } of remaining) {
    const before = old.raise?.find(({ argument }) => argument === name);
    const after = tool.raise?.find(({ argument }) => argument === name);
    if (before || after) report(before?.danger ?? old.danger, after?.danger ?? tool.danger, name);
  }
}

/** No alternative at all, like an empty one, means that the call needs no credential. */
function isOpen(auth: string[]): boolean {
  return auth.length === 0 || auth.includes("");
}

function compareAuth(before: string[], after: string[], add: Add): void {
  const olds = before.filter(Boolean);
  const news = after.filter(Boolean);
  const isReordered = olds.join() !== news.join() && olds.toSorted().join() === news.toSorted().join();
  if (isOpen(before) && !isOpen(after)) add("credential-required", news.join(" or "));
  else if (!isOpen(before) && isOpen(after)) add("credential-waived");
  else if (isReordered) add("credential-reordered", news.join(", "));
  else compareSets(olds, news, "credential-added", "credential-removed", add);
}
