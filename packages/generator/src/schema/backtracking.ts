// Estimates the worst that JavaScript's backtracking engine can do with a pattern. It errs toward "too slow".

import { type AST, RegExpParser } from "@eslint-community/regexpp";
import type { Pattern } from "./types.ts";

/** Costs are worked out for a text of this length. */
const TEXT_LENGTH = 1_000_000;
/** A pattern counts as linear if it stays under this many steps for each character. */
const MAX_STEPS_PER_CHARACTER = 100;

interface Cost {
  /** To try everything from one position. */
  steps: number;
  /** How many times what follows may be tried. */
  exits: number;
}

export function parsePattern({ source, flags }: Pattern): AST.Pattern {
  return new RegExpParser().parsePattern(source, 0, source.length, { unicode: flags.includes("u") });
}

function isOneCharacter(node: AST.Node): boolean {
  return node.type === "Character" || node.type === "CharacterClass" || node.type === "CharacterSet";
}

/** Whether this repeats one character at a time and can never take the given one. */
function stopsAt(loop: AST.Quantifier, next: AST.Element | undefined, flags: string): boolean {
  if (next?.type !== "Character" || !isOneCharacter(loop.element)) return false;
  return !new RegExp(loop.element.raw, flags).test(String.fromCodePoint(next.value));
}

function estimateLoop(loop: AST.Quantifier, flags: string): Cost {
  const body = estimateElement(loop.element, flags);
  const rounds = Math.min(loop.max, TEXT_LENGTH);
  const lengths = Math.max(rounds - loop.min, 0) + 1;
  if (body.exits === 1) return { steps: rounds * body.steps, exits: lengths };
  const exits = lengths * body.exits ** rounds;
  return { steps: exits * body.steps, exits };
}

function estimateElement(node: AST.Element, flags: string): Cost {
  if (node.type === "Quantifier") return estimateLoop(node, flags);
  if (node.type === "Backreference") return { steps: TEXT_LENGTH, exits: 1 };
  if (!("alternatives" in node)) return { steps: 1, exits: 1 };
  const branches = node.alternatives.map(({ elements }) => estimateSequence(elements, flags));
  const steps = branches.reduce((sum, branch) => sum + branch.steps, 1);
  const exits = branches.reduce((sum, branch) => sum + branch.exits, 0);
  // A lookaround is never entered again once it has its answer.
  return { steps, exits: node.type === "Assertion" ? 1 : exits };
}

function estimateSequence(elements: readonly AST.Element[], flags: string): Cost {
  let steps = 0;
  let exits = 1;
  for (const [at, element] of elements.entries()) {
    const cost = estimateElement(element, flags);
    // In `\d+-`, giving back a digit never finds the dash, so only one length goes on.
    const hasOneEnd = element.type === "Quantifier" && stopsAt(element, elements[at + 1], flags);
    steps += exits * (hasOneEnd ? cost.steps + cost.exits : cost.steps);
    if (!hasOneEnd) exits *= cost.exits;
  }
  return { steps, exits };
}

/** Takes groups that hold a single sequence apart, since they change no cost. */
function flatten(elements: readonly AST.Element[]): AST.Element[] {
  return elements.flatMap((element) => {
    if (element.type !== "Group" && element.type !== "CapturingGroup") return [element];
    const [only, other] = element.alternatives;
    return only && !other ? flatten(only.elements) : [element];
  });
}

/** A loop at the very end fails within its minimum or ends the match, so the rest of its work is never repeated. */
function shortenLastLoop(elements: AST.Element[]): AST.Element[] {
  const last = elements.at(-1);
  if (last?.type !== "Quantifier" || !isOneCharacter(last.element)) return elements;
  return [...elements.slice(0, -1), { ...last, max: last.min }];
}

/** In `/user/\d+`, no loop passes a slash and each attempt needs one first, so attempts do not scan the same text. */
function attemptsStayApart(elements: readonly AST.Element[], flags: string): boolean {
  const isPlain = elements.every((element) => element.type === "Quantifier" || isOneCharacter(element));
  const firstLoop = elements.findIndex((element) => element.type === "Quantifier");
  if (!isPlain || firstLoop < 0) return false;
  const loops = elements.filter((element) => element.type === "Quantifier");
  return elements
    .slice(0, firstLoop)
    .some((prefix) => loops.every((loop) => loop.min === loop.max || stopsAt(loop, prefix, flags)));
}

function estimateSearch({ elements: written }: AST.Alternative, flags: string): number {
  const elements = shortenLastLoop(flatten(written));
  const { steps } = estimateSequence(elements, flags);
  const [first] = elements;
  const isAnchored = first?.type === "Assertion" && first.kind === "start" && !flags.includes("m");
  if (isAnchored) return steps;
  const repeatsOnlyCharacters = elements.every((one) => one.type !== "Quantifier" || isOneCharacter(one.element));
  if (repeatsOnlyCharacters && attemptsStayApart(elements, flags)) return steps;
  return steps * TEXT_LENGTH;
}

/** Whether JavaScript's own engine is sure to search any text for this pattern in linear time. */
export function isLinearInJavaScript(pattern: Pattern): boolean {
  const { alternatives } = parsePattern(pattern);
  const steps = alternatives.reduce((sum, alternative) => sum + estimateSearch(alternative, pattern.flags), 0);
  return steps <= MAX_STEPS_PER_CHARACTER * TEXT_LENGTH;
}
