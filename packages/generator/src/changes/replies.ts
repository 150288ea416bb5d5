import { sortedSet } from "../util/json.ts";
import { groupBy } from "../util/values.ts";
import { ITEMS, type Outline, VALUES } from "./outline.ts";
import type { RuleId } from "./rules.ts";
import type { Surface } from "./surface.ts";

export type ReportField = (rule: RuleId, field: string, detail?: string) => void;

/** An outline with what a report calls it: `Message.date`, or `get_info.version` where it has no named schema. */
interface Form {
  label: string;
  outline: Outline;
}

type Named = ReadonlyMap<string, Outline>;

/** One place in a reply, with all that it could be before and can be after. */
interface Pair {
  before: Form[];
  after: Form[];
}

function indexOutlines({ replySchemas = [] }: Surface): Named {
  return new Map(replySchemas.map(({ name, outline }) => [name, outline]));
}

/** Adds the named outlines that these may be. */
function resolve(forms: Form[], named: Named): Form[] {
  const names = new Set(forms.flatMap(({ outline }) => outline.refs ?? []));
  const resolved = [...forms];
  for (const name of names) {
    const outline = named.get(name) ?? {};
    for (const inner of outline.refs ?? []) names.add(inner);
    resolved.push({ label: name, outline });
  }
  return resolved;
}

function listTypes(forms: Form[]): string[] {
  return sortedSet(forms.flatMap(({ outline }) => outline.types ?? []));
}

function allows(types: string[], type: string): boolean {
  return types.includes(type) || types.includes("any") || (type === "integer" && types.includes("number"));
}

function groupFields(forms: Form[]): Map<string, Form[]> {
  const fields = forms.flatMap((form) =>
    (form.outline.fields ?? []).map(([name, outline]) => {
      const separator = name === ITEMS || name === VALUES ? "" : ".";
      return { name, label: form.label + separator + name, outline };
    }),
  );
  return groupBy(fields, ({ name }) => name);
}

function hasFields({ outline }: Form): boolean {
  return outline.fields !== undefined;
}

/** Each form with its namesake, so that one member of a union cannot hide another's loss. If some have none, all together too. */
function pairByLabel(olds: Form[], news: Form[]): Pair[] {
  const oldGroups = groupBy(olds, ({ label }) => label);
  const newGroups = groupBy(news, ({ label }) => label);
  const pairs: Pair[] = [];
  for (const [label, after] of newGroups) {
    const before = oldGroups.get(label);
    if (before) pairs.push({ before, after });
  }
  const areAllPaired = pairs.length === oldGroups.size && pairs.length === newGroups.size;
  if (!areAllPaired) pairs.push({ before: olds, after: news });
  return pairs;
}

/**
 * Gives a function that compares one tool's replies. It goes by structure, so renaming or inlining a schema is no
 * change. A field of a schema that many tools share is reported once.
 */
export function createReplyComparer(
  before: Surface,
  after: Surface,
  report: ReportField,
): (tool: string, before: Outline, after: Outline) => void {
  const oldNamed = indexOutlines(before);
  const newNamed = indexOutlines(after);
  const compared = new Set<string>();

  /** Gives the fields that both sides have. */
  function compareFields(olds: Form[], news: Form[]): Pair[] {
    const key = JSON.stringify([olds, news].map((forms) => sortedSet(forms.map(({ label }) => label))));
    if (compared.has(key)) return [];
    compared.add(key);

    const oldFields = groupFields(olds);
    const pairs: Pair[] = [];
    for (const [name, forms] of groupFields(news)) {
      const oldForms = oldFields.get(name);
      oldFields.delete(name);
      if (oldForms) {
        pairs.push({ before: oldForms, after: forms });
        continue;
      }
      const type = listTypes(resolve(forms, newNamed)).join(" or ");
      for (const { label } of forms) report("reply-field-added", label, type);
    }
    for (const { label } of [...oldFields.values()].flat()) report("reply-field-removed", label);
    return pairs;
  }

  function comparePair(pair: Pair): Pair[] {
    const olds = resolve(pair.before, oldNamed);
    const news = resolve(pair.after, newNamed);
    const oldTypes = listTypes(olds);
    const newTypes = listTypes(news);
    if (!newTypes.every((type) => allows(oldTypes, type))) {
      const detail = `${oldTypes.join(" or ")} to ${newTypes.join(" or ")}`;
      for (const { label } of pair.after) report("reply-field-retyped", label, detail);
      // The fields of something else altogether are not worth listing.
      if (!newTypes.some((type) => allows(oldTypes, type))) return [];
    }

    const groups = pairByLabel(olds.filter(hasFields), news.filter(hasFields));
    return groups.flatMap((group) => compareFields(group.before, group.after));
  }

  return (label, old, outline) => {
    const pending: Pair[] = [{ before: [{ label, outline: old }], after: [{ label, outline }] }];
    for (const pair of pending) pending.push(...comparePair(pair));
  };
}
