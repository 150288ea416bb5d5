interface Route {
  method: string;
  path: string;
}

/** Paths by segment. Segments that differ only in their variables' names share a branch. */
interface Branch {
  literal: Map<string, Branch>;
  templated: Map<string, Branch>;
  paths: string[];
}

const HOLE = "{}";
const branch = (): Branch => ({ literal: new Map(), templated: new Map(), paths: [] });
const segmentsOf = ({ method, path }: Route): string[] => [method, ...path.replace(/\{[^{}]+\}/g, HOLE).split("/")];
const fixedLength = (segment: string): number =>
  segment.includes(HOLE) ? segment.replaceAll(HOLE, "").length : Number.POSITIVE_INFINITY;

/** Whether one text could fit both segments, judged by how they start and end. */
function overlap(one: string, other: string): boolean {
  const [a, b] = [one.split(HOLE), other.split(HOLE)];
  const [startA = "", startB = "", endA = "", endB = ""] = [a[0], b[0], a.at(-1), b.at(-1)];
  return (
    one !== "" &&
    other !== "" &&
    (startA.startsWith(startB) || startB.startsWith(startA)) &&
    (endA.endsWith(endB) || endB.endsWith(endA))
  );
}

/** Gives, for a route, the others that a router could choose instead for some path values. */
export function createOverlapFinder(routes: readonly Route[]): (route: Route) => string[] {
  const root = branch();
  for (const route of routes) {
    let at = root;
    for (const segment of segmentsOf(route)) {
      const children = segment.includes(HOLE) ? at.templated : at.literal;
      at = children.get(segment) ?? branch();
      children.set(segment, at);
    }
    at.paths.push(route.path);
  }

  const search = (at: Branch, [segment, ...rest]: string[], isNarrower: boolean): string[] => {
    if (segment === undefined) return isNarrower ? at.paths : [];
    const same = at.literal.get(segment);
    const candidates = [...at.templated, ...(segment.includes(HOLE) ? at.literal : [])];
    return [
      ...(same ? search(same, rest, isNarrower) : []),
      ...candidates
        .filter(([other]) => overlap(segment, other))
        .flatMap(([other, next]) => search(next, rest, isNarrower || fixedLength(other) > fixedLength(segment))),
    ];
  };
  return (route) => (route.path.includes("{") ? search(root, segmentsOf(route), false).sort() : []);
}
