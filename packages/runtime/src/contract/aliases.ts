/** The tool that another name stands for. */
export interface ToolAlias {
  tool: string;
  /** It applies only to a call that gives this argument. */
  when?: string | undefined;
  /** From an argument's other name to its own. `file.filename` is a field of the argument `file`. */
  arguments?: Readonly<Record<string, string>> | undefined;
  /** For arguments that the call leaves out, by their own names. */
  defaults?: Readonly<Record<string, unknown>> | undefined;
  /** For a command: the arguments that are typed without a flag, in order. */
  positionals?: readonly string[] | undefined;
}

/** A command that starts the server. */
export interface ServeAlias {
  serve: "http" | "stdio";
  /** Defaults for standard settings, by name without the prefix, as they would be typed. */
  settings?: Readonly<Record<string, string>> | undefined;
}

/** Names from another server that work here too. None is listed, and a server's own names win. Of a list, the first that applies is taken. */
export interface Aliases {
  tools?: Readonly<Record<string, readonly ToolAlias[]>> | undefined;
  /** Tools that take an `action`, each with the toolsets that it reaches. */
  groups?: Readonly<Record<string, readonly string[]>> | undefined;
  actions?: Readonly<Record<string, readonly ToolAlias[]>> | undefined;
  /** Objects beside `action` that hold arguments. */
  wrappers?: readonly string[] | undefined;
  /** By the command's words, joined with spaces. */
  commands?: Readonly<Record<string, ServeAlias | readonly ToolAlias[]>> | undefined;
}
