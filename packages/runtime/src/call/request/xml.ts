import xmlbuilder, { type XMLElement } from "xmlbuilder";
import { Failure } from "../../contract/failure.ts";
import type { XmlContent, XmlLayout, XmlNode } from "../../contract/operation.ts";
import { isObject } from "../../util/json.ts";
import { own } from "../../util/paths.ts";
import { scalarText } from "./styles.ts";

function writeDocument(body: unknown, { root, contents }: XmlLayout): string {
  function findContent({ content }: XmlNode): XmlContent {
    return content === undefined ? {} : (contents[content] ?? {});
  }

  function declareNamespace(element: XMLElement, name: string, { namespace }: XmlNode): void {
    if (!namespace) return;
    const [prefix, localName] = name.split(":");
    element.attribute(localName ? `xmlns:${prefix}` : "xmlns", namespace);
  }

  function append(parent: XMLElement, key: string, value: unknown, node: XmlNode = {}): void {
    if (value === null || value === undefined) return;
    const name = node.name ?? key;
    if (node.node === "attribute") {
      // Without a prefix, the declaration would move the element into that namespace instead.
      if (name.includes(":")) declareNamespace(parent, name, node);
      parent.attribute(name, Array.isArray(value) ? value.map(scalarText).join(" ") : scalarText(value));
    } else if (node.node === "text" || node.node === "cdata") {
      parent.text(scalarText(value));
    } else if (Array.isArray(value) && node.node !== "element") {
      const itemNode = { name, namespace: node.namespace, ...findContent(node).items };
      for (const item of value) append(parent, key, item, itemNode);
    } else {
      fill(parent.element(name), name, value, node);
    }
  }

  function fill(element: XMLElement, name: string, value: unknown, node: XmlNode): void {
    declareNamespace(element, name, node);
    const { items, properties = {} } = findContent(node);
    if (Array.isArray(value)) {
      for (const item of value) append(element, name, item, items);
    } else if (isObject(value)) {
      // XML schemas usually fix the order of elements.
      const keys = new Set([...Object.keys(properties), ...Object.keys(value)]);
      for (const key of keys) append(element, key, own(value, key), own(properties, key));
    } else {
      element.text(scalarText(value));
    }
  }

  const { name = "root" } = root;
  const element = xmlbuilder.create(name, { version: "1.0", encoding: "UTF-8" });
  fill(element, name, body, root);
  return element.end();
}

/** Text that is ready-made is sent as it is. */
export function writeXml(body: unknown, layout: XmlLayout): string {
  if (typeof body === "string") return body;
  try {
    return writeDocument(body, layout);
  } catch {
    throw new Failure("invalid", "Nothing was sent. The body holds a name or a character that XML cannot carry.");
  }
}
