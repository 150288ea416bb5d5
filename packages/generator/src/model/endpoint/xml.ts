import type { XmlContent, XmlLayout, XmlNode } from "@opmint/runtime/contract";
import { type Schema as Raw, refName } from "../../document/types.ts";
import { type Composition, collectKeyword } from "../../schema/parts.ts";
import { compact, toRecord } from "../../util/json.ts";
import { recordIfAny } from "../../util/values.ts";

/** Lists what a schema is made of in the order of its elements: what it extends comes before what it adds. */
function listPartsInOrder(raw: Raw, composition: Composition, reached = new Set<Raw>()): Raw[] {
  if (reached.has(raw)) return [];
  reached.add(raw);
  const inherited = raw.$ref ? [composition.named(refName(raw.$ref))] : [];
  const before = [...inherited, ...(raw.allOf ?? [])].flatMap((part) => listPartsInOrder(part, composition, reached));
  const choices = [...(raw.anyOf ?? []), ...(raw.oneOf ?? [])];
  return [...before, raw, ...choices.flatMap((part) => listPartsInOrder(part, composition, reached))];
}

function listPropertiesInOrder({ properties = {}, xml }: Raw): [string, Raw][] {
  const names = xml?.order ?? Object.keys(properties);
  return names.map((name) => [name, properties[name] ?? {}]);
}

/** Gives the names, attributes, wrappers and order that a schema asks for. */
export function describeXml(body: Raw, composition: Composition): XmlLayout {
  // A schema may hold itself, so each content is described once, and nodes point to it.
  const contentIndexes = new Map<Raw, number>();

  function findContentIndex(raw: Raw): number | undefined {
    const hasContent = listPartsInOrder(raw, composition).some(({ properties, items }) => properties || items);
    if (!hasContent) return undefined;
    const soleName = composition.findSoleName([raw]);
    const owner = soleName ? composition.named(soleName) : raw;
    if (!contentIndexes.has(owner)) contentIndexes.set(owner, contentIndexes.size);
    return contentIndexes.get(owner);
  }

  function describeNode(raw: Raw, defaultName?: string): XmlNode {
    // What is said beside a reference wins over what its target says.
    const keywords = collectKeyword(composition.listParts([raw]), "xml");
    const prefix = keywords.find((xml) => xml.prefix)?.prefix;
    const localName = keywords.find((xml) => xml.name)?.name ?? defaultName;
    return compact({
      name: prefix && localName ? `${prefix}:${localName}` : localName,
      namespace: keywords.find((xml) => xml.namespace)?.namespace,
      node: keywords.find((xml) => xml.node)?.node,
      content: findContentIndex(raw),
    });
  }

  function describeProperty([key, raw]: [string, Raw]): [string, XmlNode] {
    const { name, ...node } = describeNode(raw, key);
    return [key, name === key ? node : { name, ...node }];
  }

  function describeContent(raw: Raw, isRoot: boolean): XmlContent {
    const parts = listPartsInOrder(raw, composition);
    const [items] = collectKeyword(parts, "items");
    const properties = Object.entries(toRecord(parts.flatMap(listPropertiesInOrder)));
    // The items of a list take their property's name, which the root has none of.
    const itemName = isRoot && items?.$ref ? refName(items.$ref) : undefined;
    return compact({
      items: items && describeNode(items, itemName),
      properties: recordIfAny(properties.map(describeProperty)),
    });
  }

  const root = describeNode(body, body.$ref && refName(body.$ref));
  const contents: XmlContent[] = [];
  // Describing one content adds those that it holds to the map.
  for (const [raw, index] of contentIndexes) contents.push(describeContent(raw, index === root.content));
  return { root, contents };
}
