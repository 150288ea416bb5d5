import type { XmlLayout } from "@opmint/runtime/contract";
import { type Schema as Raw, refName } from "../../document/types.ts";
import { listDeclaredProperties } from "../../schema/containers.ts";
import { type Composition, collectKeyword } from "../../schema/parts.ts";
import { compact } from "../../util/json.ts";
import { recordIfAny } from "../../util/values.ts";

/** A schema may hold itself. Past this many values, inner ones are plain elements. */
const MAX_LAYOUTS = 1000;

/** Gives the names, attributes and wrappers that a schema's `xml` keywords ask for. */
export function describeXml(body: Raw, composition: Composition): XmlLayout {
  let count = 0;
  function describe(raw: Raw, key: string | undefined, depth: number): XmlLayout {
    if (count++ > MAX_LAYOUTS || depth > 8) return {};
    const direct = composition.listParts([raw]);
    const parts = composition.listParts([raw, ...direct.flatMap(({ anyOf = [], oneOf = [] }) => [...anyOf, ...oneOf])]);
    const keywords = collectKeyword(parts, "xml");
    const pick = <Key extends keyof (typeof keywords)[number]>(name: Key) => keywords.find((xml) => xml[name])?.[name];
    const prefix = pick("prefix");
    const local = pick("name") ?? key;
    const name = prefix && local ? `${prefix}:${local}` : local;
    const [items] = collectKeyword(parts, "items");
    const members = listDeclaredProperties(parts).map((one): [string, XmlLayout] => [
      one.name,
      describe(one.raw, one.name, depth + 1),
    ]);
    return compact({
      name: depth > 0 && name === key ? undefined : name,
      namespace: pick("namespace"),
      node: pick("node"),
      items: items && describe(items, undefined, depth + 1),
      properties: recordIfAny(members.filter(([, layout]) => Object.keys(layout).length > 0)),
    });
  }
  return describe(body, body.$ref && refName(body.$ref), 0);
}
