import { isLinearInJavaScript } from "../schema/backtracking.ts";
import { translateSearchToRe2 } from "../schema/re2.ts";
import { lines, literal, member, printMembers, quoted } from "./literal.ts";

/** Writes the plain data of an API or a route as an object's members, and notes what they import. */
export class DataWriter {
  readonly runtimeImports = new Set<string>();

  /** The members that `tables` names are written one entry a line. */
  writeMembers(data: object, tables: readonly string[]): string[] {
    return Object.entries(data).map(([key, value]) => {
      if (key === "secretText" && Array.isArray(value)) {
        return member(key, `[${value.map((source) => this.#writeSecretPattern(source)).join(", ")}]`);
      }
      const isTable = tables.includes(key) && typeof value === "object";
      return member(key, isTable ? lines(printMembers(value)) : literal(value));
    });
  }

  #writeSecretPattern(source: string): string {
    if (isLinearInJavaScript({ source, flags: "m" })) return quoted(source);
    const re2Source = translateSearchToRe2(source);
    // Leaving out a lookaround or a backreference would change what is redacted, so such a pattern runs as written.
    if (re2Source === undefined) return quoted(source);
    this.runtimeImports.add("searchInLinearTime");
    return `await searchInLinearTime(${quoted(source)}, ${quoted(re2Source)})`;
  }
}
