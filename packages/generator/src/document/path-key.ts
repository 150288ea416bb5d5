// A key under `paths` is often a router's own pattern or an RFC 6570 template. This reads it as a plain template.

/** What a path key says of one of its variables. */
export interface Variable {
  name: string;
  /** All that stands between the braces. */
  written: string;
  slashes?: boolean;
  allowReserved?: boolean;
  empty?: boolean;
  /** A regular expression for the whole value. */
  pattern?: string;
}

export interface PathKey {
  /** Holds only `{name}`, and may end in a query. */
  template: string;
  /** Those before the query. */
  inPath: Variable[];
  /** Those in the query, as in `?page={number}`. */
  inQuery: Variable[];
  /** The query parameters that `{?a,b}` and `{&c}` name. */
  listed: string[];
}

/** Braces may nest once, as in `{year:\d{4}}`. */
const EXPRESSION = /(\{(?:[^{}]|\{[^{}]*\})+\})/;
const VARIABLE =
  /^(?<before>\+|\*{1,2})?(?<name>[\w.@$-]+?)(?<after>[+*?]|\.{3})?\s*(?:(?<sign>[:=])\s*(?<rule>.*))?$/s;
/** ASP.NET and Starlette name their constraints: `int`, `length(2,8)`, `guid?`, `path`. */
const NAMED_CONSTRAINT = /^\w+(\(.*\))?(:\w+(\(.*\))?)*(\?|=.*)?$/;
const TAKES_ANY_TEXT = /(^|[^\\])\.[*+]/;
/** Azure's tools add these only to keep two keys apart. */
const DUMMY_PAIR = /^(_overload=.*|disambiguation_dummy)$/;

/** In a gateway's pattern, `*` is one segment and `**` is any number. */
function convertGlob(glob: string): string {
  const segments = glob.split("/").map((segment) => {
    if (segment === "**") return ".+";
    return segment === "*" ? "[^/]+" : segment.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  });
  return `^${segments.join("/")}$`;
}

function readConstraint(sign: string | undefined, rule: string): Partial<Variable> {
  if (sign === "=") {
    // Anything else after `=` is a default value.
    if (!/\/|\*\*/.test(rule)) return {};
    return { slashes: true, pattern: convertGlob(rule) };
  }
  if (rule === "") return {};
  if (rule === "path" || rule === "*") return { slashes: true };
  if (NAMED_CONSTRAINT.test(rule)) return { empty: rule.endsWith("?") };
  const namesSlash = rule.replace(/\[\^[^\]]*\]/g, "").includes("/");
  const slashes = namesSlash || TAKES_ANY_TEXT.test(rule.replace(/\[[^\]]*\]/g, "_"));
  if (/^\(?\.[*+]\)?$/.test(rule)) return { slashes, empty: rule.includes("*") };
  return { slashes, pattern: `^(?:${rule})$` };
}

function readVariable(written: string, declared: ReadonlySet<string>): Variable {
  const groups = VARIABLE.exec(written.trim())?.groups;
  if (!groups?.name) return { name: written, written };
  const { before, name, after, sign, rule = "" } = groups;
  // A parameter may really be called `dc:title`.
  const isDeclaredWhole = declared.has(written) && !written.includes("{");
  const variable: Variable = { name: isDeclaredWhole ? written : name, written };
  if (!isDeclaredWhole) Object.assign(variable, readConstraint(sign, rule));
  if (before === "+") variable.allowReserved = true;
  if (after === "?") variable.empty = true;
  if (before || (after && after !== "?")) variable.slashes = true;
  return variable;
}

function dropDummyPairs(template: string): string {
  const [, path, query, fragment] = /^((?:[^?#{]|\{[^{}]*\})*)\?([^#]*)(.*)$/s.exec(template) ?? [];
  if (query === undefined) return template;
  const pairs = query.split("&").filter((pair) => pair !== "" && !DUMMY_PAIR.test(pair));
  return pairs.length > 0 ? `${path}?${pairs.join("&")}${fragment}` : `${path}${fragment}`;
}

/** `declared` are the names of the operation's path parameters. */
export function readPathKey(key: string, declared: ReadonlySet<string>): PathKey {
  const read: PathKey = { template: "", inPath: [], inQuery: [], listed: [] };
  let variables = read.inPath;
  for (const [index, piece] of key.split(EXPRESSION).entries()) {
    const isLiteral = index % 2 === 0;
    if (isLiteral) {
      read.template += piece;
      if (piece.includes("?")) variables = read.inQuery;
      continue;
    }
    const written = piece.slice(1, -1);
    if (/^[?&]/.test(written)) {
      read.listed.push(...(written.match(/[^?&,*\s]+/g) ?? []));
      continue;
    }
    // `{/name}` and `{.name}` bring their own separator.
    const separator = /^[/.]\w/.test(written) && !declared.has(written) ? written.charAt(0) : "";
    const variable = { ...readVariable(written.slice(separator.length), declared), written };
    variables.push(variable);
    read.template += `${separator}{${variable.name}}`;
  }
  return { ...read, template: dropDummyPairs(read.template) };
}
