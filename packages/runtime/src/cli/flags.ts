import { type Command, Option } from "commander";
import type { CatalogTool, PortableSchema } from "../contract/catalog.ts";
import { formatType, type OwnArgument, ownArguments } from "../search/signature.ts";
import { type JsonObject, toJson } from "../util/json.ts";
import { isFileSchema, readArguments, readValue } from "./values.ts";

/** These mean the same on every command, so a tool's own argument gives way: `--arg-json`. */
const RESERVED = ["json", "help", "confirm", "env-file"];

/** These are common in APIs, so here the tool's own argument keeps the name and optionFlags becomes `--_fields`. */
const COMMON_OPTIONS = {
  fields: ["<paths>", "Only these fields of the result, such as id,user.name."],
  skip: ["<count>", "Leave out the first items of the result."],
  next: ["<value>", "Go on at the next page, with the value that a result's note gave."],
  output: ["<path>", "Save the result exactly as it is; - sends it to a pipe."],
  args: ["<json>", "Arguments as one JSON object, @path or - for stdin. Flags win over it."],
} as const;
type CommonOption = keyof typeof COMMON_OPTIONS;

/** Commander would read `--no-cache` as a negation, and keep `--constructor` on a plain object. */
class LiteralOption extends Option {
  override negate = false;

  override attributeName(): string {
    return `flag ${this.long}`;
  }
}

export const toKebabCase = (name: string): string =>
  name
    .replace(/(?<=[a-z\d])(?=[A-Z])/g, "-")
    .replace(/[-_]+/g, "-")
    .replace(/^-|-$/g, "")
    .toLowerCase();

function choosePlaceholder(schema: PortableSchema): string {
  if (isFileSchema(schema)) return "<file>";
  if (schema.items) return choosePlaceholder(schema.items);
  return schema.type === "object" ? "<json>" : `<${schema.type ?? "value"}>`;
}

function describeFlag({ schema, isRequired }: OwnArgument): string {
  const item = schema.items ?? schema;
  const isFile = isFileSchema(item);
  const facts: string[] = [];
  if (isRequired) facts.push("required");
  if (item.enum) facts.push(item.enum.join(", "));
  else if (!isFile && (item.anyOf || item.properties)) facts.push(formatType(item));
  if (schema.minimum !== undefined) facts.push(`at least ${schema.minimum}`);
  if (schema.maximum !== undefined) facts.push(`at most ${schema.maximum}`);
  if (schema.items) facts.push("repeat it, or give a JSON list");

  const sentences: string[] = [];
  if (schema.description) sentences.push(schema.description);
  if (isFile) sentences.push("A file's path, or - for stdin.");
  if (facts.length) sentences.push(`(${facts.join("; ")})`);
  return sentences.join(" ").replace(/\s+/g, " ");
}

/** Each argument's flag: its name in kebab case where that is free, else as it is spelt, else after `arg-`. */
function assignFlags(own: readonly OwnArgument[]): Map<string, string> {
  const taken = new Set([...RESERVED, ...Object.keys(COMMON_OPTIONS).map((name) => `_${name}`)]);
  const spelt = new Set(own.map(({ name }) => name));
  const flags = new Map<string, string>();
  for (const { name } of own) {
    const isFree = (flag: string): boolean =>
      /^\w/.test(flag) && !taken.has(flag) && (flag === name || !spelt.has(flag));
    let flag = [toKebabCase(name), name].find(isFree) ?? `arg-${name}`;
    while (!isFree(flag)) flag = `arg-${flag}`;
    taken.add(flag);
    flags.set(name, flag);
  }
  return flags;
}

const quoteForShell = (text: string): string =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/** A tool's flags, once they are on its command. */
export interface Flags {
  /** After parsing: the arguments for `Service.call`. */
  read(): Promise<JsonObject>;
  /** After parsing: where `--output` points. */
  output(): string | undefined;
  /** The flag for an argument, such as `--sort-key`. */
  nameFlag(argument: string): string;
  /** Arguments as they would be typed in a POSIX shell. */
  spell(args: JsonObject): string[];
}

export function addFlags(command: Command, tool: CatalogTool): Flags {
  const own = ownArguments(tool.inputSchema);
  const flags = assignFlags(own);
  const taken = new Set([...RESERVED, ...flags.values()]);
  const given = new Map<string, string[]>();

  /** A spelling without `help` works and is not shown. */
  function add(argument: string, flag: string, placeholder: string, help?: string, preset?: string): void {
    command.addOption(new LiteralOption(`--${flag} ${placeholder}`.trim(), help).hideHelp(help === undefined));
    command.on(`option:${flag}`, (text) => given.set(argument, [...(given.get(argument) ?? []), text ?? preset]));
    taken.add(flag);
  }
  const isFree = (flag: string): boolean => /^\w/.test(flag) && !taken.has(flag);

  for (const name of Object.keys(COMMON_OPTIONS)) taken.add(`_${name}`);
  for (const argument of own) {
    const { name, schema } = argument;
    const flag = flags.get(name) ?? name;
    const isSwitch = schema.type === "boolean";
    const placeholder = isSwitch ? "[true|false]" : choosePlaceholder(schema);
    const preset = isSwitch ? "true" : undefined;
    add(name, flag, placeholder, describeFlag(argument), preset);
    if (isFree(name)) add(name, name, placeholder, undefined, preset);
  }
  for (const { name, schema } of own) {
    const negation = `no-${flags.get(name)}`;
    if (schema.type === "boolean" && isFree(negation)) add(name, negation, "", undefined, "false");
  }

  command.optionsGroup("Command-line options:");
  const optionFlags = new Map<string, string>();
  for (const [name, [placeholder, help]] of Object.entries(COMMON_OPTIONS)) {
    // A space keeps these apart from any argument's name.
    const flag = isFree(name) ? name : `_${name}`;
    add(` ${name}`, flag, placeholder, help);
    if (flag === name) add(` ${name}`, `_${name}`, placeholder);
    optionFlags.set(`_${name}`, flag);
  }

  const nameFlag = (argument: string): string => `--${flags.get(argument) ?? optionFlags.get(argument) ?? argument}`;
  const readOption = (name: CommonOption): string[] => given.get(` ${name}`) ?? [];
  return {
    nameFlag,
    output: () => readOption("output").at(-1),
    async read() {
      const entries: [string, unknown][] = [];
      for (const text of readOption("args")) {
        entries.push(...Object.entries(await readArguments(nameFlag("_args"), text)));
      }
      for (const { name, schema } of own) {
        const texts = given.get(name);
        if (texts) entries.push([name, await readValue(nameFlag(name), schema, texts)]);
      }
      if (readOption("fields").length) entries.push(["_fields", readOption("fields").join(",")]);
      if (readOption("skip").length) entries.push(["_skip", readOption("skip").at(-1)]);
      if (readOption("next").length) entries.push(["_next", readOption("next").at(-1)]);
      return Object.fromEntries(entries);
    },
    spell: (args) =>
      Object.entries(args).map(([name, value]) => {
        const text = name === "_fields" || typeof value === "string" ? String(value) : toJson(value);
        return `${nameFlag(name)} ${quoteForShell(text)}`;
      }),
  };
}
