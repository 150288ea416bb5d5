// The only ways in which text from a document or an overlay enters generated code.

const unicodeEscape = (text: string): string =>
  text.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Also escapes what an editor would hide or reorder, and `${`, which linters take for a mistake. */
export function quoted(text: string): string {
  return JSON.stringify(text).replace(/[\p{C}\p{Zl}\p{Zp}]|\$(?=\{)/gu, unicodeEscape);
}

/** Safe after `//`. */
export function commentText(text: string): string {
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, unicodeEscape);
}

export function member(key: string, code: string): string {
  // Written plainly, `__proto__` would set the object's prototype.
  if (key === "__proto__") return `["__proto__"]: ${code}`;
  if (key === "then") return `\n// biome-ignore lint/suspicious/noThenProperty: the API's own name\nthen: ${code}`;
  // The compiler types a `constructor` or `toString` in a record by Object's own, and would widen a tuple.
  if (key in Object.prototype && /^[[{]/.test(code)) return `${key}: ${code} as const`;
  return `${/^[A-Za-z_$][\w$]*$/.test(key) ? key : quoted(key)}: ${code}`;
}

/** An object from members that are already code, one a line, so that a change reads as a diff. */
export function lines(members: readonly string[]): string {
  return members.length > 0 ? `{\n${members.map((one) => one.trimStart()).join(",\n")}\n}` : "{}";
}

export function printMembers(value: object): string[] {
  return Object.entries(value).flatMap(([key, inner]) => (inner === undefined ? [] : member(key, literal(inner))));
}

/** Plain data as an expression. */
export function literal(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value === "object" && value !== null) return `{ ${printMembers(value).join(", ")} }`;
  return typeof value === "bigint" ? `${value}n` : String(value);
}
