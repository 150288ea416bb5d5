interface Route {
  method: string;
  path: string;
}

/** A trie of routes by segment. Segments that differ only in their variables' names share a node. */
interface TrieNode {
  literal: Map<string, TrieNode>;
  templated: Map<string, TrieNode>;
  /** The paths that end here. */
  paths: string[];
}

const VARIABLE = "{}";

/** Gives a function that lists, for a route, the others that a router could choose instead for some path values. */
export function createOverlapFinder(routes: readonly Route[]): (route: Route) => string[] {
  const root = createNode();
  for (const route of routes) insertRoute(root, route);
  return (route) => {
    if (!route.path.includes("{")) return [];
    return findMoreSpecificPaths(root, splitRoute(route), false).sort();
  };
}

function createNode(): TrieNode {
  return { literal: new Map(), templated: new Map(), paths: [] };
}

function splitRoute({ method, path }: Route): string[] {
  return [method, ...path.replace(/\{[^{}]*\}/g, VARIABLE).split("/")];
}

function insertRoute(root: TrieNode, route: Route): void {
  let node = root;
  for (const segment of splitRoute(route)) {
    const children = segment.includes(VARIABLE) ? node.templated : node.literal;
    node = children.get(segment) ?? createNode();
    children.set(segment, node);
  }
  node.paths.push(route.path);
}

/** `isMoreSpecific` says whether a segment on the way to this node was more specific than the route's own. */
function findMoreSpecificPaths(node: TrieNode, [segment, ...rest]: string[], isMoreSpecific: boolean): string[] {
  if (segment === undefined) return isMoreSpecific ? node.paths : [];

  const found: string[][] = [];
  const same = node.literal.get(segment);
  if (same) found.push(findMoreSpecificPaths(same, rest, isMoreSpecific));

  const candidates = segment.includes(VARIABLE) ? [...node.templated, ...node.literal] : node.templated;
  for (const [other, child] of candidates) {
    if (!canMatchSameText(segment, other)) continue;
    const winsHere = measureSpecificity(other) > measureSpecificity(segment);
    found.push(findMoreSpecificPaths(child, rest, isMoreSpecific || winsHere));
  }
  return found.flat();
}

/** A literal segment is the most specific. Among templates, more fixed text is more specific. */
function measureSpecificity(segment: string): number {
  if (!segment.includes(VARIABLE)) return Number.POSITIVE_INFINITY;
  return segment.replaceAll(VARIABLE, "").length;
}

/** Judges by how the segments start and end. */
function canMatchSameText(one: string, other: string): boolean {
  if (one === "" || other === "") return false;
  const a = readFixedEnds(one);
  const b = readFixedEnds(other);
  const startsAgree = a.start.startsWith(b.start) || b.start.startsWith(a.start);
  const endsAgree = a.end.endsWith(b.end) || b.end.endsWith(a.end);
  return startsAgree && endsAgree;
}

function readFixedEnds(segment: string): { start: string; end: string } {
  const pieces = segment.split(VARIABLE);
  return { start: pieces[0] ?? "", end: pieces.at(-1) ?? "" };
}
