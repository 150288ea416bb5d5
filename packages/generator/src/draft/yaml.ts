import type { FieldPath } from "@opmint/runtime/contract";
import { isMap, isScalar, isSeq, visit, Document as Yaml } from "yaml";

const MAX_INLINE_LIST = 60;

/** Builds YAML in block style. Only empty collections, and short lists below the top level, stay on one line. */
export function toYaml(value: unknown): Yaml {
  const yaml = new Yaml(value, { aliasDuplicateObjects: false });
  visit(yaml, {
    Collection(_, node, ancestors) {
      // A top-level section has three ancestors: the document, the root map and its own pair.
      const isNested = ancestors.length > 3;
      const isShortList = isSeq(node) && isNested && String(node).length <= MAX_INLINE_LIST;
      node.flow = node.items.length === 0 || isShortList;
    },
  });
  return yaml;
}

/** Prints in the style that Biome leaves as it is. */
export function printYaml(yaml: Yaml): string {
  return yaml.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** Puts a comment above each key of a map for which `describe` gives one. */
export function addComments(
  map: unknown,
  describe: (key: string) => string | undefined,
  { spaceBefore = false } = {},
): void {
  if (!isMap(map)) return;
  for (const { key } of map.items) {
    if (!isScalar(key)) continue;
    const comment = describe(String(key.value));
    if (!comment) continue;
    key.commentBefore = ` ${comment}`;
    key.spaceBefore = spaceBefore;
  }
}

/** Spells a field as an overlay does: keys joined by dots, or a list of keys where dots would be ambiguous. */
export function formatField(keys: FieldPath): string | string[] {
  const canJoin = keys.every((key) => /^[^.\s]+$/.test(key));
  return canJoin ? keys.join(".") : [...keys];
}
