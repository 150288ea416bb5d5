import xmlbuilder, { type XMLElement } from "xmlbuilder";
import { Failure } from "../../contract/failure.ts";
import type { XmlLayout } from "../../contract/operation.ts";
import { isObject } from "../../util/json.ts";
import { own } from "../../util/paths.ts";
import { scalarText } from "./styles.ts";

function createElement(parent: XMLElement, name: string, value: unknown, layout: XmlLayout): void {
  fill(parent.element(name), name, value, layout);
}

function append(parent: XMLElement, key: string, value: unknown, layout: XmlLayout = {}): void {
  if (value === null || value === undefined) return;
  const name = layout.name ?? key;
  if (layout.node === "attribute") parent.attribute(name, scalarText(value));
  else if (layout.node === "text" || layout.node === "cdata") parent.text(scalarText(value));
  else if (!Array.isArray(value) || layout.node === "element") createElement(parent, name, value, layout);
  else for (const item of value) append(parent, key, item, { namespace: layout.namespace, name, ...layout.items });
}

function fill(element: XMLElement, name: string, value: unknown, layout: XmlLayout): void {
  const prefix = name.includes(":") ? `:${name.split(":")[0]}` : "";
  if (layout.namespace) element.attribute(`xmlns${prefix}`, layout.namespace);
  if (Array.isArray(value)) {
    for (const item of value) append(element, name, item, layout.items);
  } else if (isObject(value)) {
    for (const [key, member] of Object.entries(value)) append(element, key, member, own(layout.properties, key));
  } else {
    element.text(scalarText(value));
  }
}

/** Text that is ready-made is sent as it is. */
export function writeXml(value: unknown, layout: XmlLayout): string {
  if (typeof value === "string") return value;
  const { name = "root" } = layout;
  try {
    const root = xmlbuilder.create(name, { version: "1.0", encoding: "UTF-8" });
    fill(root, name, value, layout);
    return root.end();
  } catch {
    throw new Failure("invalid", "Nothing was sent. The body holds a name or a character that XML cannot carry.");
  }
}
