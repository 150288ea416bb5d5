import type { ListedOperation } from "../../document/types.ts";
import { dropRepeatedRoute } from "../../model/names.ts";
import { findInflectedVerb, findVerb, isMoreSevere, splitKeepingVerbs, type Verb } from "./verbs.ts";

/** A verb by which one part of an operation says what it does. */
export interface Sign extends Verb {
  source: "action" | "id" | "path" | "summary" | "description";
}

/** What an operation says of itself. Each phrase is lower-case words with spaces between them. */
export interface Wording {
  signs: Sign[];
  /** The RPC action, or else the id. */
  name: string;
  /** The path's segments, without its variables and versions. */
  segments: string[];
  endsInVariable: boolean;
  /** The first clause of the summary, or else of the description. */
  headline: string;
}

const ACTION_PARAMETER = /^(?:action|operation|op|method|command|cmd|x-[a-z]+-(?:target|action))$/i;
const ACTION_IN_PATH = /[?#&](?:action|operation|op|method|command|cmd|x-[a-z]+-target)=([\w.-]+)/i;
const CONJUNCTIONS = new Set(["and", "or", "then"]);
/** Words before a sentence's verb, as in "This endpoint will permanently delete". */
const PREAMBLE = new Set(
  `this the endpoint operation method action api call request route will can be is used use to allows lets you for a an
  bulk batch multi force deprecated beta experimental admin perform performs do`.split(/\s+/),
);
const DETERMINERS = new Set(["a", "an", "the", "all", "this", "one", "your", "my", "multiple", "specified"]);
/** A phrase that ends in one of these names a report on an action, as in `sync status`. */
const REPORT_NOUN = /^(?:status|state|history|logs?|info|stats|progress|details?|results?|summary|options|reasons)$/;
/** As in "The <code>Scan</code> operation returns". */
const SELF_REFERENCE = /^(?:<p>)?The \S{1,80} (?:operation|action|API|method|endpoint) /;
/** An action with one of these verbs reads if its description says so. */
const UNDECIDED_VERB = /^(?:scan|test|verify|resolve|export)$/;
const MAX_HEADLINE = 200;
/** A description is wordier than a summary, and soon leaves its subject. */
const MAX_DESCRIBED_WORDS = 8;

export function readWording(operation: ListedOperation): Wording {
  const { method, summary, description } = operation;
  const path = operation.path.replace(/[?#].*/, "").replace(/\/$/, "");
  const segments = listSegments(path);
  const endsInVariable = path.endsWith("}");
  const action = findAction(operation);
  const id = dropRepeatedRoute(operation);
  const name = dropMethod(splitKeepingVerbs(action ?? id), method);
  const summaryWords = readFirstClause(summary);
  const descriptionWords = readFirstClause(description?.replace(SELF_REFERENCE, ""));
  // "Read, change or delete a book" does not tell which of these one method does.
  const descriptionVerb = operation.isDescriptionShared ? undefined : findSentenceVerb(descriptionWords);

  const signs: Sign[] = [];
  function add(source: Sign["source"], verb: Verb | undefined): void {
    if (verb) signs.push({ ...verb, source });
  }
  if (action) {
    add("action", findActionVerb(action, findSentenceVerb(summaryWords) ?? descriptionVerb));
  } else {
    add("id", findIdVerb(id, name, method));
    add("path", findPathVerb(segments.at(-1) ?? [], endsInVariable));
    add("summary", findSentenceVerb(summaryWords));
    add("description", descriptionVerb);
  }
  return {
    signs,
    name: name.join(" "),
    segments: segments.map((words) => words.join(" ")),
    endsInVariable,
    headline: (summaryWords.length > 0 ? summaryWords : descriptionWords.slice(0, MAX_DESCRIBED_WORDS)).join(" "),
  };
}

/** A custom verb, as in `/books/{id}:archive`, counts as a segment. */
function listSegments(path: string): string[][] {
  const segments = path.replace(/\{[^{}]*\}|\.(?:json|xml|php|view)$/g, "").split(/[/:]/);
  return segments
    .filter((segment) => !/^v\d/.test(segment))
    .map(splitKeepingVerbs)
    .filter((words) => words.length > 0);
}

/** RPC styles send every call to one path, and name the action in a constant parameter. */
function findAction({ path, parameters }: ListedOperation): string | undefined {
  for (const { name, schema } of parameters) {
    if (!ACTION_PARAMETER.test(name) || !schema) continue;
    const [value, other] = schema.enum ?? [schema.const];
    if (typeof value === "string" && other === undefined) return value;
  }
  return ACTION_IN_PATH.exec(path)?.[1];
}

/** An action starts with its verb. The method says nothing here, so one that is not known to read may write. */
function findActionVerb(action: string, described: Verb | undefined): Verb {
  const words = splitKeepingVerbs(action.split(".").at(-1)).filter((word) => !PREAMBLE.has(word));
  const [word = action] = words;
  const first = findVerb(word);
  if (first?.effect === "read")
    return { ...(pickMostSevere([first, ...listJoinedVerbs(words)]) ?? first), isAlsoNoun: false };
  // In `TransactGetItems` the verb comes second, but in `ShuffleWishList` the last word is only its object.
  const later = findNameVerb(words);
  const verb = first ?? (later?.effect === "read" && later.isAlsoNoun && later.word !== words[1] ? undefined : later);
  const isUndecided = !verb || UNDECIDED_VERB.test(verb.word);
  if (isUndecided && described && described.effect !== "write") return described;
  return verb ? { ...verb, isAlsoNoun: false } : { word, effect: "write", isAlsoNoun: false };
}

function findIdVerb(id: string, words: string[], method: string): Verb | undefined {
  // In `compute.disks.resize`, `repos/get-content` and `RestorePoints_List`, the last part leads with the verb.
  const parts = id.split(/[./:]|_(?=[A-Z])|(?<=[A-Z][a-z]{1,30})_/);
  const lastPart = dropMethod(splitKeepingVerbs(parts.at(-1)), method).filter((word) => !PREAMBLE.has(word));
  const onlyRepeatsMethod = lastPart.join() === method.toLowerCase() && findVerb(words[0])?.isAlsoNoun === false;
  const hasVerbPart = parts.length > 1 && findVerb(lastPart[0]) !== undefined && !onlyRepeatsMethod;
  const own = hasVerbPart ? lastPart : words;

  // On a GET, `listAddOns` lists.
  const reads = [findVerb(own[0]), findVerb(own.at(-1))].find((verb) => verb?.effect === "read" && verb.word !== "get");
  if (method === "GET" && reads) return pickMostSevere([reads, ...listJoinedVerbs(own)]);

  const verb = findNameVerb(own) ?? findGluedVerb(own);
  const isInPrefix = !hasVerbPart && id.includes(".") && !lastPart.includes(verb?.word ?? "");
  return isInPrefix && verb?.effect === "read" ? undefined : verb;
}

/** An id such as `GET_DeleteUser` or `searchUsingPOST` repeats its method, which says nothing new. */
function dropMethod(words: string[], method: string): string[] {
  const repeated = method.toLowerCase();
  if (repeated !== "get") return words.filter((word) => word !== repeated && word !== "using");
  if (words.at(-1) === repeated && words.at(-2) === "using") return words.slice(0, -2);
  const next = findVerb(words[1]);
  const leadsAnotherVerb = words[0] === repeated && next && !next.isAlsoNoun && words.length === 2;
  return leadsAnotherVerb ? words.slice(1) : words;
}

/** Finds the verb of `createBook`, `booksCreate` or `Shop_Books_CreateOrUpdate`. */
function findNameVerb(words: string[]): Verb | undefined {
  const verbs = words.flatMap((word) => findVerb(word) ?? []);
  const first = findVerb(words[0]);
  const last = findVerb(words.at(-1));
  const plain = verbs.find(({ isAlsoNoun }) => !isAlsoNoun);
  if (plain) {
    // `stopAndGetLogs` and `get_or_create` do both.
    return pickMostSevere([plain, ...listJoinedVerbs(words), ...listLeadingRisk(first, plain)]);
  }
  if (REPORT_NOUN.test(words.at(-1) ?? "") && first?.effect !== "read" && !verbs.some(isListOrSetter)) {
    return listLeadingRisk(first, undefined)[0];
  }
  // `searchIndexUpdate` updates, and `restoreList` may restore.
  const ends = [first, last].filter((verb) => verb !== undefined);
  if (first?.effect === "read" && !overrulesRead(first, last))
    return pickMostSevere([first, ...listJoinedVerbs(words)]);
  if (ends.length > 0) return pickMostSevere([...ends, ...verbs.filter(isSetter)]);
  return verbs.find(isListOrSetter) ?? pickMostSevere(verbs.filter(({ effect }) => effect !== "write"));
}

/** `search_index_restart` restarts, but `list_restart` and `search_order` read. */
function overrulesRead(first: Verb, last: Verb | undefined): boolean {
  if (!last || last.effect === "read") return false;
  if (isSetter(last)) return true;
  if (/^(?:list|read|count|filter|show|download|evaluate|calculate|explain|validate)$/.test(first.word)) return false;
  const searches = /^(?:search|query|lookup|check|preview|render)$/.test(first.word);
  return !searches || last.effect !== "write" || /^(?:start|sync|refresh|reload|import)$/.test(last.word);
}

function isSetter(verb: Verb | undefined): boolean {
  return /^(?:update|set|write|upload|reset|clear)$/.test(verb?.word ?? "");
}

function isListOrSetter(verb: Verb): boolean {
  return isSetter(verb) || /^(?:list|read)$/.test(verb.word);
}

/** The first word of `resetAndCreate` counts, but that of `restorePointsGet` does not. */
function listLeadingRisk(first: Verb | undefined, plain: Verb | undefined): Verb[] {
  if (!first || first.effect === "write" || plain?.word === "get") return [];
  return [first];
}

function listJoinedVerbs(words: string[]): Verb[] {
  return words.flatMap((word, index) => {
    if (!CONJUNCTIONS.has(word)) return [];
    const joined = [findVerb(words[index - 1]), findVerb(words[index + 1])];
    return joined.every((verb) => verb !== undefined) ? joined : [];
  });
}

function pickMostSevere(verbs: Verb[]): Verb | undefined {
  return verbs.reduce<Verb | undefined>(
    (worst, verb) => (!worst || isMoreSevere(verb, worst) ? verb : worst),
    undefined,
  );
}

/** Some ids and paths have no case to split at, as in `deleteuser`. */
function findGluedVerb([word = ""]: string[]): Verb | undefined {
  return findVerb(/^(delete|remove|create|update|get)(?![dsr]$|ter)[a-z]{3}/.exec(word)?.[1]);
}

function findPathVerb(words: string[], endsInVariable: boolean): Verb | undefined {
  const verb = findNameVerb(words) ?? findGluedVerb(words);
  if (!verb?.isAlsoNoun) return verb;
  // These name things: `/search/{id}`, `/stop-words` and `/import-jobs`.
  const isThing = endsInVariable || (words.length > 1 && /[^s]s$/.test(words.at(-1) ?? ""));
  return isThing ? undefined : verb;
}

function readFirstClause(text = ""): string[] {
  const [clause] = text
    .slice(0, MAX_HEADLINE)
    .replace(/<[^<>]*>|\[[^[\]]*\]/g, " ")
    .trim()
    .split(/[.:;(](?:\s|$)|\n/);
  return splitKeepingVerbs(clause);
}

function findSentenceVerb(sentence: string[]): Verb | undefined {
  const start = sentence.findIndex((word) => !PREAMBLE.has(word) && !word.endsWith("lly") && !word.endsWith("tly"));
  const words = sentence.slice(Math.max(start, 0));
  const [first, second = ""] = words;
  if (first === "returns") return { word: first, effect: "read", isAlsoNoun: true };
  const verb = findInflectedVerb(first);
  if (!verb) return undefined;
  // An object after it shows that the word is a verb here.
  const isAlsoNoun = verb.isAlsoNoun && !DETERMINERS.has(second);
  // "Search index update" and "Query cancel" lead with a noun.
  if (isAlsoNoun && verb.effect === "read" && words.length <= 3) return findNameVerb(words) ?? verb;
  if (isAlsoNoun && verb.effect === "write" && REPORT_NOUN.test(second) && !isSetter(verb)) return undefined;
  return pickMostSevere([{ ...verb, isAlsoNoun }, ...listJoinedVerbs(words.slice(0, 4))]);
}

export function describeSign({ source, word }: Sign): string {
  return `its ${source} says "${word}"`;
}
