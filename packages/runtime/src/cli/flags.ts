import { type Command, Option } from "commander";
import type { CatalogTool, PortableSchema } from "../contract/catalog.ts";
import { formatType, type OwnArgument, ownArguments } from "../search/signature.ts";
import { type JsonObject, toJson } from "../util/json.ts";
import { argumentsFrom, isFileSchema, valueFrom } from "./values.ts";

/** These mean the same on every command, so a tool's own argument gives way: `--arg-json`. */
const RESERVED = ["json", "help", "confirm", "env-file"];

/** These are common in APIs, so here the tool's own argument keeps the name and ours becomes `--_fields`. */
const YIELDING = {
  fields: ["<paths>", "Only these fields of the result, such as id,user.name."],
  skip: ["<count>", "Leave out the first items of the result."],
  output: ["<path>", "Save the result exactly as it is; - sends it to a pipe."],
  args: ["<json>", "Arguments as one JSON object, @path or - for stdin. Flags win over it."],
} as const;
type Yielding = keyof typeof YIELDING;

/** Commander would read `--no-cache` as a negation, and keep `--constructor` on a plain object. */
class LiteralOption extends Option {
  override negate = false;

  override attributeName(): string {
    return `flag ${this.long}`;
  }
}

const kebab = (name: string): string =>
  name
    .replace(/(?<=[a-z\d])(?=[A-Z])/g, "-")
    .replace(/[-_]+/g, "-")
    .replace(/^-|-$/g, "")
    .toLowerCase();

function placeholderOf(schema: PortableSchema): string {
  if (isFileSchema(schema)) return "<file>";
  if (schema.items) return placeholderOf(schema.items);
  return schema.type === "object" ? "<json>" : `<${schema.type ?? "value"}>`;
}

function helpOf({ schema, isRequired }: OwnArgument): string {
  const item = schema.items ?? schema;
  const facts = [
    isRequired && "required",
    !isFileSchema(item) && (item.enum || item.anyOf || item.properties) && (item.enum?.join(", ") ?? formatType(item)),
    schema.minimum !== undefined && `at least ${schema.minimum}`,
    schema.maximum !== undefined && `at most ${schema.maximum}`,
    schema.items && "repeat it, or give a JSON list",
  ].filter(Boolean);
  const description = isFileSchema(item) ? "A file's path, or - for stdin." : "";
  return [schema.description, description, facts.length && `(${facts.join("; ")})`]
    .filter(Boolean)
    .join(" ")
    .replace(/\s+/g, " ");
}

/** Each argument's flag: its name in kebab case where that is free, else as it is spelt, else after `arg-`. */
function flagsFor(own: readonly OwnArgument[]): Map<string, string> {
  const taken = new Set([...RESERVED, ...Object.keys(YIELDING).map((name) => `_${name}`)]);
  const spelt = new Set(own.map(({ name }) => name));
  const flags = new Map<string, string>();
  for (const { name } of own) {
    const isFree = (flag: string): boolean =>
      /^\w/.test(flag) && !taken.has(flag) && (flag === name || !spelt.has(flag));
    let flag = [kebab(name), name].find(isFree) ?? `arg-${name}`;
    while (!isFree(flag)) flag = `arg-${flag}`;
    taken.add(flag);
    flags.set(name, flag);
  }
  return flags;
}

const shellWord = (text: string): string =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/** A tool's flags, once they are on its command. */
export interface Flags {
  /** After parsing: the arguments for `Service.call`. */
  read(): Promise<JsonObject>;
  /** After parsing: where `--output` points. */
  output(): string | undefined;
  /** The flag for an argument, such as `--sort-key`. */
  of(argument: string): string;
  /** Arguments as they would be typed in a POSIX shell. */
  spell(args: JsonObject): string[];
}

export function addFlags(command: Command, tool: CatalogTool): Flags {
  const own = ownArguments(tool.inputSchema);
  const flags = flagsFor(own);
  const taken = new Set([...RESERVED, ...flags.values()]);
  const given = new Map<string, string[]>();

  /** A spelling without `help` works and is not shown. */
  function add(argument: string, flag: string, placeholder: string, help?: string, preset?: string): void {
    command.addOption(new LiteralOption(`--${flag} ${placeholder}`.trim(), help).hideHelp(help === undefined));
    command.on(`option:${flag}`, (text) => given.set(argument, [...(given.get(argument) ?? []), text ?? preset]));
    taken.add(flag);
  }
  const isFree = (flag: string): boolean => /^\w/.test(flag) && !taken.has(flag);

  for (const name of Object.keys(YIELDING)) taken.add(`_${name}`);
  for (const argument of own) {
    const { name, schema } = argument;
    const flag = flags.get(name) ?? name;
    const [placeholder, preset] = schema.type === "boolean" ? ["[true|false]", "true"] : [placeholderOf(schema)];
    add(name, flag, placeholder, helpOf(argument), preset);
    if (isFree(name)) add(name, name, placeholder, undefined, preset);
  }
  for (const { name, schema } of own) {
    const negation = `no-${flags.get(name)}`;
    if (schema.type === "boolean" && isFree(negation)) add(name, negation, "", undefined, "false");
  }

  command.optionsGroup("Command-line options:");
  const ours = new Map<string, string>();
  for (const [name, [placeholder, help]] of Object.entries(YIELDING)) {
    // A space keeps these apart from any argument's name.
    const flag = isFree(name) ? name : `_${name}`;
    add(` ${name}`, flag, placeholder, help);
    if (flag === name) add(` ${name}`, `_${name}`, placeholder);
    ours.set(`_${name}`, flag);
  }

  const of = (argument: string): string => `--${flags.get(argument) ?? ours.get(argument) ?? argument}`;
  const ourValues = (name: Yielding): string[] => given.get(` ${name}`) ?? [];
  return {
    of,
    output: () => ourValues("output").at(-1),
    async read() {
      const entries: [string, unknown][] = [];
      for (const text of ourValues("args")) entries.push(...Object.entries(await argumentsFrom(of("_args"), text)));
      for (const { name, schema } of own) {
        const texts = given.get(name);
        if (texts) entries.push([name, await valueFrom(of(name), schema, texts)]);
      }
      if (ourValues("fields").length) entries.push(["_fields", ourValues("fields").join(",")]);
      if (ourValues("skip").length) entries.push(["_skip", ourValues("skip").at(-1)]);
      return Object.fromEntries(entries);
    },
    spell: (args) =>
      Object.entries(args).map(([name, value]) => {
        const text = name === "_fields" || typeof value === "string" ? String(value) : toJson(value);
        return `${of(name)} ${shellWord(text)}`;
      }),
  };
}
