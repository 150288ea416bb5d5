import * as z from "zod";

/**
 * What is wrong with a value. Findings form a tree that follows the value, so a finding deep inside is shared by every
 * branch of a union that reaches it, and is never copied.
 */
export interface Finding {
  /** From the value to the part that is wrong. */
  path: readonly PropertyKey[];
  /** A message, or what is wrong inside that part. */
  detail: string | readonly Finding[];
  isMissing: boolean;
  /** The value has another type or shape than the schema, and does not just break a bound or a rule. */
  isMismatch: boolean;
  /** How strongly this suggests that the caller meant another branch of a union. */
  distance: number;
}

/** One line of a refusal. */
export interface Fault {
  path: readonly PropertyKey[];
  message: string;
  isMissing: boolean;
}

export type Inspect = (schema: z.core.$ZodType, value: unknown) => readonly Finding[];

/** Checking stops after this many faults, since a caller reads only the first few. */
export const MAX_FAULTS = 100;

export const DISTANCE = { insideUnion: 1, usual: 2, wrongConstant: 20, wholeValue: 200 } as const;

export function reportBrokenRule(message: string): Finding {
  return { path: [], detail: message, isMissing: false, isMismatch: false, distance: DISTANCE.usual };
}

/** The findings of a part as one finding of the whole, or none. */
export function nestFindings(path: readonly PropertyKey[], inner: readonly Finding[]): Finding[] {
  if (inner.length === 0) return [];
  const isMismatch = inner.some((finding) => finding.isMismatch);
  const distance = inner.reduce((sum, finding) => sum + finding.distance, 0);
  return [{ path, detail: inner, isMissing: false, isMismatch, distance }];
}

export function inspectMembers<Key extends PropertyKey>(
  keys: Iterable<Key>,
  inspectMember: (key: Key) => readonly Finding[],
): Finding[] {
  const findings: Finding[] = [];
  for (const key of keys) {
    const inner = inspectMember(key);
    if (inner.length > 0) findings.push(...nestFindings([key], inner));
    if (findings.length >= MAX_FAULTS) break;
  }
  return findings;
}

/** The tree's messages in order, each with its whole path. They are worked out as they are read. */
export function* listFaults(findings: readonly Finding[], parent: readonly PropertyKey[] = []): Generator<Fault> {
  for (const { path, detail, isMissing } of findings) {
    const wholePath = [...parent, ...path];
    if (typeof detail === "string") yield { path: wholePath, message: detail, isMissing };
    else yield* listFaults(detail, wholePath);
  }
}

function isMismatch(issue: z.core.$ZodIssue): boolean {
  if (issue.code === "custom") return issue.params?.isMismatch === true;
  return issue.code === "invalid_type" || issue.code === "invalid_value" || issue.code === "invalid_union";
}

function measureBranch(findings: readonly Finding[]): number {
  let distance = 0;
  for (const finding of findings) distance += finding.path.length === 0 ? DISTANCE.wholeValue : finding.distance;
  return distance;
}

/** A union's own message says nothing, so it reports the branch that came closest. */
export function reportClosestBranch(branches: readonly (readonly Finding[])[]): readonly Finding[] {
  const [fitting, alsoFitting] = branches.filter((findings) => !findings.some((finding) => finding.isMismatch));
  if (fitting && !alsoFitting) return fitting;
  const closest = branches.reduce((best, branch) => (measureBranch(branch) < measureBranch(best) ? branch : best));
  return [{ path: [], detail: closest, isMissing: false, isMismatch: true, distance: DISTANCE.insideUnion }];
}

function convertIssue(issue: z.core.$ZodIssue): Finding[] {
  const isMissing = issue.input === undefined && issue.code !== "unrecognized_keys";
  if (!isMissing && issue.code === "invalid_union" && issue.errors.length > 0) {
    const branches = issue.errors.map((issues) => issues.flatMap(convertIssue));
    return nestFindings(issue.path, reportClosestBranch(branches));
  }
  const detail = isMissing ? "is required" : issue.message;
  const distance = issue.code === "invalid_value" ? DISTANCE.wrongConstant : DISTANCE.usual;
  return [{ path: issue.path, detail, isMissing, isMismatch: isMissing || isMismatch(issue), distance }];
}

export function inspectWithZod(schema: z.core.$ZodType, value: unknown): Finding[] {
  const { error } = z.safeParse(schema, value, { reportInput: true });
  return error ? error.issues.flatMap(convertIssue) : [];
}

/** A check that asks `inspect` about any schemas of its own, so that it shares what the caller has already found. */
export type Rule = (value: unknown, inspect: Inspect) => readonly Finding[];

/** The rule behind each check in `checks.ts`. */
export const rulesByCheck = new WeakMap<object, Rule>();
