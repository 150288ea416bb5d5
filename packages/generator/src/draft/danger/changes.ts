import { listLeaves, listProperties } from "../../schema/inspect.ts";
import { matchAnyWord, toPhrase } from "../words.ts";
import type { DangerGuess, Facts } from "./facts.ts";
import { findMintedSecrets } from "./minted.ts";
import { describeSign, type Sign } from "./signs.ts";
import { findAccessSign, findCredentialWord } from "./subjects.ts";
import { findVerb, splitKeepingVerbs } from "./verbs.ts";

const LOSS_WARNING =
  /\b(?:irreversibl[ey]|(?:cannot|can't|can not) be (?:undone|reversed)|permanently (?:delete|remove)|will be (?:lost|erased|overwritten)|overwrites? (?:any|all|the) (?:existing|current))/i;
const CLEANUP_JOB = matchAnyWord("retentions? garbage.collection gc");
const RUN_VERB = /^(?:run|trigger|execute|start)$/;
const ACTION_FIELD = /^(?:action|operation|op|command|signal|state|status)$/;
const STEPS_FIELD = /^(?:operations|actions|requests|ops|changes|mutations|writes)$/;
const MAX_DESCRIPTION = 2000;

/** Labels an operation that is taken to change something. */
export function guessChange(facts: Facts): DangerGuess {
  const signs = listTellingSigns(facts);
  const destroys = signs.find(({ effect }) => effect === "destroy");
  const reveal = findMintedSecrets(facts);
  if (reveal.length > 0) return { danger: "credential", reveal };
  if (destroys) return { danger: "destructive", doubt: describeConflict(destroys, signs) };
  if (signs.some(({ effect }) => effect === "access")) return { danger: "credential" };

  const access = findAccessSign(facts, listInputNames(facts));
  if (access?.isCertain) return { danger: "credential" };

  const disrupts = signs.find(({ effect }) => effect === "disrupt");
  if (disrupts) {
    // Switching something off is plain enough. The other verbs depend on their object.
    const isCertain = /^(?:disable|suspend|deregister|unregister|undeploy)$/.test(disrupts.word);
    return { danger: "destructive", doubt: isCertain ? undefined : `${describeSign(disrupts)}, which may be harmless` };
  }
  if (access) return { danger: "credential", doubt: `${access.reason}, which may not affect access` };

  const loss = findLoss(facts);
  if (loss) return { danger: "destructive", doubt: loss };
  return { danger: "write", doubt: findWriteDoubt(facts) };
}

function listInputNames({ body, operation }: Facts): string[] {
  const parameters = operation.parameters.filter((parameter) => parameter.in !== "path");
  return [...body, ...parameters].map(({ name }) => name);
}

function listTellingSigns(facts: Facts): Sign[] {
  const { signs, name, headline } = facts;
  const concernsCredential = findCredentialWord(facts) !== undefined;
  const hasOtherSource = signs.some(({ source }) => source !== "description");
  return signs.filter(({ word, source, effect }) => {
    // Resetting a password replaces it, and clearing a cache loses nothing.
    if (word === "reset" && concernsCredential) return false;
    if (word === "clear" && /\bcaches?$/.test(headline || name)) return false;
    return source !== "description" || effect === "destroy" || !hasOtherSource;
  });
}

function describeConflict(sign: Sign, signs: Sign[]): string | undefined {
  const agreeing = signs.filter(({ effect }) => effect === sign.effect);
  const other = signs.find(({ effect }) => effect === "read" || effect === "write");
  if (!other || agreeing.length > 1) return undefined;
  return `${describeSign(sign)}, but ${describeSign(other)}`;
}

/** Looks past the verbs for a sign that data may be lost. */
function findLoss({ operation, body, requestSchemas, signs, name, segments }: Facts): string | undefined {
  const warning = LOSS_WARNING.exec(operation.description?.slice(0, MAX_DESCRIPTION) ?? "")?.[0];
  if (warning) return `its description says "${warning.toLowerCase()}"`;

  const putsBytes = operation.method === "PUT" && "application/octet-stream" in (operation.requestBody?.content ?? {});
  if (putsBytes && operation.path.endsWith("}")) return "it puts a file, which may overwrite one";

  const job = CLEANUP_JOB.exec(`${name} ${segments.join(" ")}`)?.[0];
  if (job && signs.some(({ word }) => RUN_VERB.test(word))) return `it runs "${job}", which may delete data`;

  for (const property of body) {
    const field = toPhrase(property.name);
    const choices: unknown[] = [];
    if (ACTION_FIELD.test(field)) {
      for (const leaf of listLeaves(property.schema, requestSchemas))
        if (leaf.kind === "enum") choices.push(...leaf.values);
    }
    if (STEPS_FIELD.test(field))
      choices.push(...listProperties(property.schema, requestSchemas).map((step) => step.name));
    const verb = choices.map(findFirstVerb).find((choice) => choice?.effect === "destroy");
    if (verb) return `its "${field}" may be "${verb.word}"`;
  }
  return undefined;
}

function findFirstVerb(choice: unknown): ReturnType<typeof findVerb> {
  return findVerb(splitKeepingVerbs(String(choice))[0]);
}

function findWriteDoubt({ signs, operation, segments, endsInVariable }: Facts): string | undefined {
  const reads = signs.find(({ effect, source }) => effect === "read" && source !== "description");
  const saysCreate = signs.some(({ effect, source }) => effect === "write" && source === "summary");
  if (reads && !saysCreate) return `${describeSign(reads)}, but it may change something`;
  if (signs.some(({ word }) => word === "execute" || word === "invoke")) return "what it runs may do anything";
  if (signs.length > 0 || operation.method !== "POST") return undefined;
  const postsToResource = endsInVariable || (segments.at(-1) ?? "").endsWith("s");
  return postsToResource ? undefined : "nothing says what it does";
}
