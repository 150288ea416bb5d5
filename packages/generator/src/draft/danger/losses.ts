import { listLeaves, listProperties } from "../../schema/inspect.ts";
import type { NamedSchemas, Property } from "../../schema/types.ts";
import { matchAnyWord, toPhrase } from "../words.ts";
import type { Facts } from "./facts.ts";
import { findVerb, splitKeepingVerbs } from "./verbs.ts";

const LOSS_WARNING =
  /\b(?:irreversibl[ey]|(?:cannot|can't|can not) be (?:undone|reversed)|permanently (?:delete|remove)|will be (?:lost|erased|overwritten)|overwrites? (?:any|all|the) (?:existing|current))/i;
const MAX_DESCRIPTION = 2000;

const SERVICE = matchAnyWord("services? servers? instances? clusters? containers? machines? vms? databases? nodes?");
const CLEANUP_JOB = matchAnyWord("retentions? garbage.collection gc");
/** Verbs that are harmless, except with these objects. */
const RISKY_PAIRS: [verb: RegExp, object: RegExp, risk: string][] = [
  [/^(?:run|trigger|execute|start)$/, CLEANUP_JOB, "delete data"],
  [/^(?:import|upload)$/, matchAnyWord("full entire backup snapshot dump"), "overwrite data"],
  [/^import$/, matchAnyWord("admin system"), "overwrite data"],
  [/^pause$/, SERVICE, "stop a service"],
  [/^close$/, matchAnyWord("accounts?"), "be final"],
];

const FILE = /\b(?:save|upload|write|put)s? (?:\w+ ){0,3}(?:file|object|blob|contents?)$/;
const OVERWRITE_FLAG = /^(?:(?:allow|force) )?(?:overwrite|wipe|purge)(?: existing)?$/;
const ACTION_FIELD = /^(?:action|operation|op|command|signal|state|status)$/;
const STEPS_FIELD = /^(?:operations|actions|requests|ops|changes|mutations|writes)$/;

/** Looks past the verbs for a sign that data may be lost or a service stopped, and says what it found. */
export function findLoss(facts: Facts): string | undefined {
  return findWarning(facts) ?? findOverwrite(facts) ?? findRiskyPair(facts) ?? findRiskyChoice(facts);
}

function findWarning({ operation }: Facts): string | undefined {
  const warning = LOSS_WARNING.exec(operation.description?.slice(0, MAX_DESCRIPTION) ?? "")?.[0];
  return warning && `its description says "${warning.toLowerCase()}"`;
}

function findOverwrite({ operation, body, name, headline, endsInVariable }: Facts): string | undefined {
  const sendsBytes = "application/octet-stream" in (operation.requestBody?.content ?? {});
  const sendsFile = sendsBytes || FILE.test(name) || FILE.test(headline);
  if (operation.method === "PUT" && endsInVariable && sendsFile) return "it puts a file, which may overwrite one";
  const flag = [...body, ...operation.parameters].find((input) => OVERWRITE_FLAG.test(toPhrase(input.name)));
  return flag && `it takes "${flag.name}"`;
}

function findRiskyPair({ signs, name, segments, headline }: Facts): string | undefined {
  const words = [name, ...segments.slice(-3), headline].join(", ");
  for (const [verb, object, risk] of RISKY_PAIRS) {
    const sign = signs.find(({ word }) => verb.test(word));
    const found = object.exec(words)?.[0];
    if (sign && found) return `it says "${sign.word}" and "${found}", which may ${risk}`;
  }
  return undefined;
}

function findRiskyChoice({ body, requestSchemas }: Facts): string | undefined {
  // A JSON Patch removes fields, as any update may.
  const isJsonPatch = ["op", "path"].every((key) => body.some(({ name }) => name === key));
  if (isJsonPatch) return undefined;
  for (const property of body) {
    const verbs = listChoices(property, requestSchemas).map((choice) => findVerb(splitKeepingVerbs(choice)[0]));
    const verb = verbs.find((choice) => choice?.effect === "destroy");
    if (verb) return `its "${toPhrase(property.name)}" may be "${verb.word}"`;
  }
  return undefined;
}

/** Lists the actions among which a field of the body chooses. */
function listChoices({ name, schema }: Property, named: NamedSchemas): string[] {
  const field = toPhrase(name);
  if (STEPS_FIELD.test(field)) return listProperties(schema, named).map((step) => step.name);
  if (!ACTION_FIELD.test(field)) return [];
  return listLeaves(schema, named).flatMap((leaf) => (leaf.kind === "enum" ? leaf.values.map(String) : []));
}
