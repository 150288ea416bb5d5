import { distinct } from "../util/values.ts";
import type { NamedSchemas, ObjectSchema, Property, Schema } from "./types.ts";

export const ANY: Schema = { kind: "any" };
export const NEVER: Schema = { kind: "never" };

/** Follows a `ref`. What is said beside it wins. */
export function deref(schema: Schema, named: NamedSchemas): Schema {
  if (schema.kind !== "ref") return schema;
  const { kind, name, ...notes } = schema;
  const target = deref(named.get(name) ?? ANY, named);
  return Object.keys(notes).length > 0 ? { ...target, ...notes } : target;
}

function listOptions(schema: Schema, named: NamedSchemas): Schema[] | undefined {
  if (schema.kind === "ref") return [named.get(schema.name) ?? ANY];
  return schema.kind === "union" ? schema.members : undefined;
}

/** The forms that a value may take: no `ref` and no `union`. */
export function listAlternatives(schema: Schema, named: NamedSchemas): Schema[] {
  if (schema.kind !== "ref" && schema.kind !== "union") return [schema];
  const forms: Schema[] = [];
  const reached = new Set<Schema>([schema]);
  function visit(next: Schema): void {
    const inner = listOptions(next, named);
    if (!inner) forms.push(next);
    for (const option of inner ?? []) {
      if (reached.has(option)) continue;
      reached.add(option);
      visit(option);
    }
  }
  visit(schema);
  return forms;
}

/** The same, with each list replaced by the forms of its items. */
export function listLeaves(schema: Schema, named: NamedSchemas): Schema[] {
  const forms = listAlternatives(schema, named);
  if (forms.every(({ kind }) => kind !== "array")) return forms;
  const reached = new Set(forms);
  for (const form of reached) {
    if (form.kind === "array") for (const item of listAlternatives(form.items, named)) reached.add(item);
  }
  return [...reached].filter(({ kind }) => kind !== "array");
}

/** The schema as one object, if it is nothing else but null. */
export function soleObject(schema: Schema, named: NamedSchemas): ObjectSchema | undefined {
  const [form, other] = listAlternatives(schema, named).filter(({ kind }) => kind !== "null");
  return form?.kind === "object" && !other ? form : undefined;
}

export function listProperties(schema: Schema, named: NamedSchemas): Property[] {
  return listLeaves(schema, named).flatMap((leaf) => (leaf.kind === "object" ? leaf.properties : []));
}

/** What these keys lead to, through lists and maps. Inside a free-form value they lead to `any`. */
export function schemasAt(roots: Schema[], keys: readonly string[], named: NamedSchemas): Schema[] {
  const step = (leaf: Schema, key: string): Schema[] => {
    if (leaf.kind !== "object") return leaf.kind === "any" ? [leaf] : [];
    const found = leaf.properties.find(({ name }) => name === key)?.schema ?? leaf.additional;
    return found && found.kind !== "never" ? [found] : [];
  };
  return keys.reduce(
    (schemas, key) => [...new Set(schemas.flatMap((one) => listLeaves(one, named)).flatMap((leaf) => step(leaf, key)))],
    roots,
  );
}

/** The schemas directly inside this one. */
export function listChildren(schema: Schema): Schema[] {
  const inRules = schema.rules?.flatMap(({ schemas }) => schemas) ?? [];
  if (schema.kind === "array") return [schema.items, ...inRules];
  if (schema.kind === "union") return [...schema.members, ...inRules];
  if (schema.kind !== "object") return inRules;
  const children = schema.properties.map((property) => property.schema);
  if (schema.additional) children.push(schema.additional);
  return [...children, ...inRules];
}

/** Every schema that these lead to, each once. Without `named` it stops at each `ref`. */
export function reachable(roots: Iterable<Schema>, named?: NamedSchemas): Set<Schema> {
  const reached = new Set(roots);
  for (const schema of reached) {
    const target = schema.kind === "ref" && named?.get(schema.name);
    for (const next of target ? [target] : listChildren(schema)) reached.add(next);
  }
  return reached;
}

export function refsIn(roots: Iterable<Schema>, named?: NamedSchemas): Set<string> {
  const refs = [...reachable(roots, named)].filter((schema) => schema.kind === "ref");
  return new Set(refs.map(({ name }) => name));
}

/** Many documents spell an enum as a union of constants, to give each a description. */
function joinEnums(members: Schema[]): Schema[] {
  const enums = members.filter((member) => member.kind === "enum").filter(({ rules }) => !rules);
  if (enums.length < 2) return members;
  const legend = enums.flatMap(({ values, description }) => (description ? `${values.join()}: ${description}` : []));
  const joined: Schema = { kind: "enum", values: distinct(enums.flatMap(({ values }) => values)) };
  if (legend.length > 0) joined.description = legend.join("; ");
  const others = new Set(members);
  for (const member of enums) others.delete(member);
  return [joined, ...others];
}

export function createUnion(schemas: Schema[]): Schema {
  if (schemas.length < 2) return schemas[0] ?? NEVER;
  const flat = schemas.flatMap((schema) => (schema.kind === "union" && !schema.rules ? schema.members : [schema]));
  const identify = (schema: Schema): unknown => (listChildren(schema).length > 0 ? schema : JSON.stringify(schema));
  const possible = new Map(flat.filter(({ kind }) => kind !== "never").map((schema) => [identify(schema), schema]));
  const members = joinEnums([...possible.values()]);
  const [first = NEVER] = members;
  if (members.length < 2) return first;
  return members.find(({ kind, rules }) => kind === "any" && !rules) ?? { kind: "union", members };
}
