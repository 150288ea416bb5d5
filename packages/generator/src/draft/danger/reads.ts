import { matchAnyWord, toPhrase } from "../words.ts";
import { guessChange } from "./changes.ts";
import type { DangerGuess, Facts } from "./facts.ts";
import { describeSign, type Sign } from "./signs.ts";
import { endsInCredential, findCredentialWord } from "./subjects.ts";

/** With a safe method, these mostly describe how a reply is made. */
const PRODUCING_VERB =
  /^(?:generate|export|build|test|resolve|verify|return|connect|open|follow|pull|receive|scan|new|post|put|link|tag|order|book|store|record|snapshot|backup|archive|commit|schedule|share|change|complete|reply|like|star|vote|pin|lock|charge|payout|refund|trash|ban|invite|grant|scale|claim|checkout|checkin|transfer)$/;
/** Checking a code or a login is a step in signing in. */
const SIGN_IN_WORD = matchAnyWord("login signin auth mfa 2fa t?otp oauth2?");
const SHELL = matchAnyWord("exec shell terminal attach console ssh");
const SINGLE_SECRET_SEGMENT = /\b(?:token|secret|password|(?:api|access|private) ?key|kubeconfig)$/;
const SECRET_OBJECT =
  /^\w+ (?:the|a|an) (?:\w+ )?(?:secret|password|credentials?|private key)(?: value)?(?: (?:at|by|for|of|from)\b|$)/;
/** A query in one of these can change anything. */
const PROGRAM_FIELD = /^(?:sql|statements?|script|commands?|mutation)$/;
const FILTER_FIELD = /^(?:filters?|where|sort|sort by|order by|limit|offset|page|page size|per page|cursor)$/;
/** These read for certain. Others, such as `check` and `view`, may record that they happened. */
const LISTING_VERB = /^(?:list|search|find|count|describe|paginate|scroll|filter|enumerate|query|lookup)$/;
/** These read even where the document gives a status such as 201, as some frameworks do for every POST. */
const ALWAYS_READING_VERB = /^(?:get|describe|find|search|count|ping|validate)$/;
const LISTS_SECRETS_SEGMENT = /^(?:list|get) (?:\w+ )*(?:keys|secrets|credentials?|connection strings)$/;
const GETTING_VERB = /^(?:get|retrieve|fetch|read)$/;
const VEHICLE_VERB = /^(?:run|execute|trigger|submit|send|post|initiate)$/;
const NEUTRAL_VERB = /^(?:perform|do|run|execute|request|return|provide|give|display|make)(?:e?s)?$/;
const STORING_VERB = /^(?:save|create|add|insert)$/;
const TESTED_CONNECTION = /^test (?:\w+ ){0,2}(?:connection|connectivity|configuration)$/;
const MESSAGING = matchAnyWord("notifications? webhooks? hooks? e?mail smtp sms messages? alerts? send");
const SEARCH_NOUN = /^(?:run|execute|submit|send) (?:an? |the )?(?:\w+ )?search$|\btest (?:\w+ )?permissions$/;

/** Some APIs change things on a GET, and some reply with a secret that cannot be redacted. */
export function guessForSafeMethod(facts: Facts): DangerGuess {
  if (opensShell(facts)) return { danger: "destructive", doubt: "it seems to open a shell" };

  const change = findChangeOnSafeMethod(facts);
  if (change) {
    const guess = guessChange({ ...facts, signs: [change] });
    return { ...guess, doubt: `it is a ${facts.operation.method}, but ${describeSign(change)}` };
  }

  if (facts.replySecrets.length > 0) return { danger: "read" };
  if (givesUndeclaredSecret(facts)) {
    return { danger: "credential", doubt: "it seems to give a secret, and its reply declares none to redact" };
  }
  return { danger: "read" };
}

function opensShell({ operation, segments, headline }: Facts): boolean {
  const words = `${segments.join(" ")} ${headline}`;
  const isSocket = "101" in operation.responses || /\b(?:web ?socket|ws)\b/.test(words);
  return isSocket && SHELL.test(words);
}

function findChangeOnSafeMethod(facts: Facts): Sign | undefined {
  const signs = dropDescription(facts.signs);
  const reads = signs.filter(({ effect }) => effect === "read");
  const concernsCredential = findCredentialWord(facts) !== undefined;
  const changes = signs.filter(({ effect, word }) => {
    if (word === "generate") return concernsCredential;
    return effect !== "read" && !PRODUCING_VERB.test(word);
  });
  if (reads.length === 0) {
    const isAgreed = changes.length > 1;
    return changes.find((sign) => isAgreed || !sign.isAlsoNoun || leadsOrStandsAlone(sign, facts));
  }
  // An id that starts with `get` may only repeat the method, but a summary or `preview` was written on purpose.
  const isSaidToRead = reads.some(({ source, word }) => source !== "id" || word === "preview");
  return changes.find(({ source, effect, isAlsoNoun }) => {
    if (isAlsoNoun) return !isSaidToRead && changes.length > 1;
    return effect === "destroy" ? source !== "path" || !isSaidToRead : !isSaidToRead && source === "summary";
  });
}

/** `/jobs/{id}/start` and `startJob` are actions, but `/cold-start` and `importErrors` are things to read. */
function leadsOrStandsAlone({ source, word, effect }: Sign, { name, segments }: Facts): boolean {
  if (source === "path") return segments.at(-1) === word;
  if (effect === "write" && name.endsWith("s")) return false;
  return source === "id" && name.split(" ")[0] === word;
}

function givesUndeclaredSecret({ segments, endsInVariable, headline, reply, signs }: Facts): boolean {
  if (reply.fields.length > 0 && signs.some(({ word }) => word === "list")) return false;
  if (!endsInVariable && SINGLE_SECRET_SEGMENT.test(segments.at(-1) ?? "")) return true;
  return reply.fields.length === 0 && SECRET_OBJECT.test(headline);
}

/** A description often tells how a thing is done, so its verb counts only where the summary has none. */
function dropDescription(signs: Sign[]): Sign[] {
  const hasSummary = signs.some(({ source }) => source === "summary");
  return signs.filter(({ source, effect }) => source !== "description" || !hasSummary || effect === "destroy");
}

/** For a POST or an RPC action. Gives undefined unless it is a search, a count or a check that nothing contradicts. */
export function guessReadByPost(facts: Facts): DangerGuess | undefined {
  const lastSegment = facts.segments.at(-1) ?? "";
  if (lastSegment === "dryrun") return { danger: "read", doubt: "its path says that it is a dry run" };
  if (facts.operation.method === "PUT" || facts.operation.method === "PATCH") return undefined;
  if (LISTS_SECRETS_SEGMENT.test(lastSegment)) return { danger: "credential" };

  if (testsConnection(facts)) return { danger: "read", doubt: "it is a POST that seems only to test a connection" };

  const signs = listDecidingSigns(facts);
  if (signs.some(({ effect }) => effect !== "read")) return undefined;
  const [sign] = signs;
  if (!sign) return guessReadByShape(facts);

  const lists = signs.some(({ word }) => LISTING_VERB.test(word));
  const gets = signs.some(({ word }) => GETTING_VERB.test(word));
  if (signs.some(({ word }) => word === "query") && runsProgram(facts)) return undefined;
  if (endsInCredential(facts) && (!lists || facts.reply.fields.length === 0)) return undefined;
  if (gets && sign.source !== "action" && findCredentialWord(facts) && facts.reply.fields.length === 0)
    return undefined;
  if (!lists && !gets && (signsIn(facts) || causesEvent(facts))) return undefined;
  if (gets && givesLittleButSecret(facts)) return { danger: "credential", doubt: "it is a POST that gives a secret" };

  const createsOrIsSilent = facts.statuses.length > 0 && facts.statuses.every((status) => /^20[124]$/.test(status));
  const isSaidToList =
    lists && facts.signs.length > 1 && facts.reply.fields.length > 0 && facts.statuses.includes("201");
  const alwaysReads = isSaidToList || signs.some(({ word }) => ALWAYS_READING_VERB.test(word));
  if (createsOrIsSilent && !alwaysReads) return undefined;
  if (isObjectOfUnknownVerb(signs, facts)) return undefined;
  if (signs.every(marksAsSeen) && !/^(?:read|view) /.test(facts.name) && !facts.reply.fields.length) return undefined;

  const isCertain = (lists || gets) && !createsOrIsSilent && (signs.length > 1 || sign.source !== "description");
  return { danger: "read", doubt: isCertain ? undefined : `it is a POST, and only ${describeSign(sign)}` };
}

/** Leaves out the words that other signs show to be nouns, as `export` is in "List exports" at `/export`. */
function listDecidingSigns({ signs, name, headline }: Facts): Sign[] {
  if (SEARCH_NOUN.test(name) || SEARCH_NOUN.test(headline)) {
    return [{ word: "search", effect: "read", isAlsoNoun: false, source: "summary" }];
  }
  const said = dropDescription(signs).filter(({ source, word }, _, all) => {
    // "Runs a search" tells how, and not what.
    const isVehicle = source === "description" && VEHICLE_VERB.test(word);
    return !isVehicle || !all.some((other) => LISTING_VERB.test(other.word));
  });
  const reads = said.filter(({ effect }) => effect === "read");
  const isAgreed = reads.some(({ source }) => source === "id") && reads.length > 1;
  if (!isAgreed) return said;
  return said.filter(({ effect, source, isAlsoNoun, word }) => {
    if (effect !== "write") return true;
    if (word === "test") return false;
    if (STORING_VERB.test(word) && !reads.some((read) => read.source === "summary")) return true;
    return !isAlsoNoun && source !== "description";
  });
}

/** In "Repeat a check" and in "Lowers the count", the word that would read is a thing. */
function isObjectOfUnknownVerb(signs: Sign[], { headline }: Facts): boolean {
  const onlyNamesIt = signs.every(({ source, isAlsoNoun }) => isAlsoNoun && (source === "id" || source === "path"));
  const [, verb = "", object = ""] = /^(?:\w+ly )?(\w+) (?:an?|the) (.*)/.exec(headline) ?? [];
  if (!onlyNamesIt || !verb || NEUTRAL_VERB.test(verb)) return false;
  return signs.some(({ word }) => object.split(" ").includes(word));
}

function runsProgram({ body, segments, headline }: Facts): boolean {
  if (body.some(({ name }) => PROGRAM_FIELD.test(toPhrase(name)))) return true;
  return /\b(?:graph ?ql|sql)\b/.test(`${segments.join(" ")} ${headline}`);
}

function signsIn({ name, segments, headline, reply, replySecrets }: Facts): boolean {
  if (SIGN_IN_WORD.test(`${name}, ${segments.slice(-2).join(", ")}, ${headline}`)) return true;
  return replySecrets.some((field) => reply.findPath(field).length === 1);
}

function testsConnection({ name, headline, segments }: Facts): boolean {
  const isTest = TESTED_CONNECTION.test(name) || TESTED_CONNECTION.test(headline);
  return isTest && !MESSAGING.test([name, headline, ...segments].join(", "));
}

/** Pinging a webhook sends it an event, and a sandbox simulates an event by recording one. */
function causesEvent({ signs, segments }: Facts): boolean {
  const says = (verb: string, segment: RegExp): boolean =>
    signs.some(({ word }) => word === verb) && segments.some((one) => segment.test(one));
  return says("ping", /hooks?$/) || says("simulate", /^(?:sandbox|simulations)$/);
}

/** Such a secret is likely to be new. */
function givesLittleButSecret({ reply, replySecrets }: Facts): boolean {
  return replySecrets.length > 0 && reply.fields.length - replySecrets.length <= 1;
}

function marksAsSeen({ word }: Sign): boolean {
  return word === "read" || word === "view";
}

function guessReadByShape({ body, statuses, reply }: Facts): DangerGuess | undefined {
  const filters = body.filter(({ name }) => FILTER_FIELD.test(toPhrase(name)));
  if (filters.length < 2 || !statuses.includes("200") || reply.fields.length === 0) return undefined;
  return { danger: "read", doubt: "it is a POST with no verb, whose body looks like a search" };
}
