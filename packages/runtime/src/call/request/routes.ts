import { Failure } from "../../contract/failure.ts";
import type { Route } from "../../contract/operation.ts";

const TEMPLATE_PARTS = /^(?<path>(?:[^?#{]|\{[^{}]*\}|\{)*)(?:\?(?<query>[^#]*))?/s;

/** Leaves out a fragment, by which some documents only tell operations apart. */
export function splitTemplate(template: string): { path: string; query: string } {
  const { path = "", query = "" } = TEMPLATE_PARTS.exec(template)?.groups ?? {};
  return { path, query };
}

/** Where a variable can end, given where it can start. It takes at least one character. */
function listVariableEnds(path: string, starts: ReadonlySet<number>, spans: boolean): number[] {
  const ends: number[] = [];
  let isInside = false;
  for (let position = 0; position < path.length; position++) {
    if (starts.has(position)) isInside = true;
    if (path[position] === "/" && !spans) isInside = false;
    if (isInside) ends.push(position + 1);
  }
  return ends;
}

/** `{name+}` spans segments. A regular expression would backtrack on a long value. */
function matchesTemplate(template: string, path: string): boolean {
  let positions = [0];
  for (const [index, piece] of template.split(/(\{[^{}]*\})/).entries()) {
    const isVariable = index % 2 === 1;
    if (isVariable) positions = listVariableEnds(path, new Set(positions), piece.endsWith("+}"));
    else positions = positions.filter((start) => path.startsWith(piece, start)).map((start) => start + piece.length);
    if (positions.length === 0) return false;
  }
  return positions.includes(path.length);
}

/** Routers decode a path before they match it, so `%40me` reaches `@me`. An encoded slash stays inside its segment. */
function decodeAsRouter(path: string): string {
  return path.replace(/(%(?!2f)[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
}

function holdsPairs(query: string, wanted: string): boolean {
  const sent = new URLSearchParams(query);
  return [...new URLSearchParams(wanted)].every(([name, value]) => sent.has(name, value || undefined));
}

/** Refuses a path and query that a router could take for a more specific operation. */
export function refuseOtherRoutes(route: Route, path: string, query: string): void {
  if (!route.shadowedBy) return;
  const spellings = new Set([path, decodeAsRouter(path)]);
  // Many routers ignore a closing slash, so one that a value brings must not hide the route.
  const hasOwnSlash = splitTemplate(route.path).path.endsWith("/");
  const mayBeEmpty = Object.values(route.encoding?.path ?? {}).some(({ empty }) => empty);
  if (!hasOwnSlash || mayBeEmpty) spellings.add(decodeAsRouter(path).replace(/\/$/, ""));

  for (const other of route.shadowedBy) {
    const wanted = splitTemplate(other);
    const isReached = [...spellings].some((spelling) => matchesTemplate(wanted.path, spelling));
    if (!isReached || !holdsPairs(query, wanted.query)) continue;
    const values = wanted.query ? "arguments" : "path values";
    throw new Failure(
      "invalid",
      `Nothing was sent. These ${values} would reach another operation, ${route.method} ${other}.`,
    );
  }
}
