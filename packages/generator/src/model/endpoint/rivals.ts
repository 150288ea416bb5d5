// Overlaps that segments alone do not show: of values that span segments or are empty, and of fixed queries.

import { groupBy } from "../../util/values.ts";
import { createOverlapFinder } from "./overlaps.ts";
import type { Shape } from "./shape.ts";

const VARIABLE = /\{[^{}]*\}/g;

const spans = (path: string): boolean => path.includes("+}");
const trimSlashes = (path: string): string => path.replace(/(?<=.)\/+$/, "");
const listFixedTexts = (path: string): string[] => path.split(VARIABLE);
const writeShape = ({ path, query }: Shape): string => (query ? `${path}?${query}` : path);

/** Judges by how the paths start and end, and by their lengths. The runtime makes the exact test. */
function canMatchSamePath(one: string, other: string): boolean {
  const a = trimSlashes(one).split("/");
  const b = trimSlashes(other).split("/");
  if (a.length > b.length && !spans(other)) return false;
  if (b.length > a.length && !spans(one)) return false;
  return startAlike(a, b) && startAlike(a.toReversed(), b.toReversed());
}

function startAlike(a: string[], b: string[]): boolean {
  for (const [index, segment] of a.entries()) {
    const other = b[index];
    if (other === undefined || spans(segment) || spans(other)) return true;
    if (segment !== other && !segment.includes("{") && !other.includes("{")) return false;
  }
  return true;
}

function rankSegment(segment: string): number {
  if (spans(segment)) return 2;
  return segment.includes("{") ? 1 : 0;
}

/** Some routers go by the first segment that differs: fixed text beats a variable, which beats a span or the path's end. */
function winsBySegments(other: string, own: string): boolean {
  const ownRanks = own.split("/").map(rankSegment);
  for (const [index, rank] of other.split("/").map(rankSegment).entries()) {
    const ownRank = ownRanks[index];
    if (ownRank === undefined) return spans(own);
    if (rank !== ownRank) return rank < ownRank;
  }
  return false;
}

/** Others prefer the path that is fixed for longer or has more fixed text, and then the one that does not span. */
function outranks(other: string, own: string): boolean {
  if (winsBySegments(other, own)) return true;
  const otherTexts = listFixedTexts(other);
  const ownTexts = listFixedTexts(own);
  const startsFixedForLonger = (otherTexts[0] ?? "").length > (ownTexts[0] ?? "").length;
  const lead = otherTexts.join("").length - ownTexts.join("").length;
  return startsFixedForLonger || lead > 0 || (lead === 0 && !spans(other));
}

/** Where `/files/{path}` spans segments, so does `/files/{path}/history`, whether or not anyone said so. */
function shareSpan(own: string, other: Shape): Shape {
  if (!spans(own)) return other;
  const start = own.slice(0, own.indexOf("+}"));
  if (!other.path.startsWith(`${start}}`)) return other;
  return { ...other, path: `${start}+${other.path.slice(start.length)}` };
}

/** Whether arguments could add up to the other's query. */
function extendsQuery(other: Shape, own: Shape): boolean {
  const isSamePath = listFixedTexts(other.path).join("{}") === listFixedTexts(own.path).join("{}");
  if (!isSamePath || !other.query) return false;
  const ownPairs = own.query ? own.query.split("&") : [];
  const otherPairs = other.query.split("&");
  return otherPairs.length > ownPairs.length && ownPairs.every((pair) => otherPairs.includes(pair));
}

function isRival(other: Shape, own: Shape): boolean {
  if (extendsQuery(other, own)) return true;
  if (own.emptied !== undefined && !spans(other.path) && canMatchSamePath(own.emptied, other.path)) {
    if (outranks(trimSlashes(other.path), trimSlashes(own.emptied))) return true;
  }
  if (!spans(own.path) && !spans(other.path)) return false;
  return own.path.includes("{") && canMatchSamePath(own.path, other.path) && outranks(other.path, own.path);
}

/** Gives a function that lists the routes that an operation's arguments could reach in its place. */
export function createRivalFinder(all: readonly Shape[]): (own: Shape, asDeclared: Shape) => string[] {
  const shapes = all.filter(({ isHidden }) => !isHidden);
  const byMethod = groupBy(shapes, ({ method }) => method);
  const byRoute = groupBy(shapes, ({ method, path }) => `${method} ${path}`);
  const unusual = shapes.filter(({ path, query }) => spans(path) || query);
  const findOverlaps = createOverlapFinder(shapes.filter(({ path }) => !spans(path)));

  return (own, asDeclared) => {
    const { method } = own;
    const overlapping = findOverlaps(own).flatMap((path) => byRoute.get(`${method} ${path}`) ?? []);
    const isFlexible = spans(own.path) || own.emptied !== undefined;
    const candidates = isFlexible ? (byMethod.get(method) ?? []) : unusual.filter((other) => other.method === method);
    const rivals = candidates
      .filter((other) => writeShape(other) !== writeShape(asDeclared))
      .flatMap((other) => [shareSpan(own.path, other), other].find((form) => isRival(form, own)) ?? []);
    return [...new Set([...overlapping, ...rivals].map(writeShape))].sort();
  };
}
