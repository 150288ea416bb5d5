import type { Danger, FieldPath } from "@opmint/runtime/contract";
import type { ListedOperation } from "../document/types.ts";
import type { Readers } from "../model/endpoint.ts";
import { splitWords } from "../model/names.ts";
import { collectReplyFields } from "../model/secrets/fields.ts";
import type { Endpoint } from "../model/types.ts";
import { listProperties } from "../schema/inspect.ts";
import { distinct } from "../util/values.ts";
import { looksSecret } from "./secrets.ts";

const wordIn = (words: string): RegExp => new RegExp(`\\b(?:${words.trim().split(/\s+/).join("|")})\\b`);

const SAFE_METHODS = ["GET", "HEAD", "OPTIONS", "QUERY", "TRACE", "PROPFIND", "SEARCH", "REPORT"];
const REMOVES = wordIn(`
  delete remove destroy purge prune drop erase wipe truncate clear flush revoke kill terminate uninstall reset
  shutdown logout signout logoff (?:log|sign).(?:out|off)`);
const SIGNS_IN = wordIn("login signin authenticate impersonate elevate (?:log|sign).in");
const ACCESS = wordIn(
  "tokens? passwords? passwd secrets? credentials? api.?keys? (?:access|auth|pre.?auth).?keys? oauth2?",
);
const CREATES = wordIn("create add new register generate regenerate rotate renew refresh issue mint");
const ACTS = wordIn(`
  activate deactivate approve cancel create disable enable execute generate regenerate invite reboot refresh reload
  restart rotate run send start stop subscribe unsubscribe sync toggle trigger update`);
const READS = wordIn(
  "get list find search read show fetch query check is has describe view count retrieve download preview resolve status",
);
const ONE_SECRET = /\b(?:token|secret|password|(?:api|access|private) ?key)$/;
const MINTED = /^(?:(?:api|access|auth|client|refresh|webhook) )?(?:token|secret|key|password|jwt|value|sha1)$/;
const MAX_REVEAL_DEPTH = 2;

const spaced = (name = ""): string => splitWords(name).join(" ");

export interface DangerGuess {
  danger: Danger;
  reveal?: FieldPath[] | undefined;
}

/** What a safe method does, judged by the verb that leads its id or ends its path. */
function dangerOfGet(id: string[], lastSegment: string): Danger {
  if (/^(log|sign) ?(out|off)$/.test(lastSegment)) return "destructive";
  const verbs = READS.test(id.join(" ")) ? [] : [id[0] ?? "", lastSegment];
  if (verbs.some((verb) => REMOVES.test(verb))) return "destructive";
  return verbs.some((verb) => ACTS.exec(verb)?.[0] === verb) ? "write" : "read";
}

/** Errs toward the more guarded label, and never gives `routine`. */
export function guessDanger(operation: ListedOperation, endpoint: Endpoint, readers: Readers): DangerGuess {
  const { method, path, operationId = "" } = operation;
  const id = splitWords(operationId);
  const lastSegment = splitWords(path.split("/").findLast((segment) => segment && !segment.includes("{")) ?? "").join(
    " ",
  );
  if (SAFE_METHODS.includes(method)) {
    const noun = path.endsWith("}") ? "" : lastSegment;
    // A secret that the reply does not declare cannot be redacted, so the person is asked first.
    const showsSecret = ONE_SECRET.test(noun) && !collectReplyFields(endpoint, readers).fields.some(looksSecret);
    return { danger: showsSecret ? "credential" : dangerOfGet(id, noun) };
  }
  if (method === "DELETE") return { danger: "destructive" };

  const words = `${id.join(" ")}, ${lastSegment}`;
  const body = endpoint.request.body?.schema;
  const sent = body ? listProperties(body, readers.requests.named) : [];
  const isAboutAccess = ACCESS.test(words) || SIGNS_IN.test(words);
  const isUnnamedAddition = method === "POST" && /^(post|$)/i.test(operationId) && lastSegment.endsWith("s");
  const isCreation = CREATES.test(words) || isUnnamedAddition;
  const mints = isAboutAccess && (isCreation || (method === "POST" && !READS.test(id.join(" "))));

  const graph = collectReplyFields(endpoint, readers);
  const secrets = distinct(graph.fields.filter(looksSecret).map((field) => graph.pathTo(field)));
  const minted = secrets.filter((keys) => {
    const name = spaced(keys.at(-1));
    // A secret that the caller had to send is only repeated.
    const isRepeated = sent.some((property) => property.required && spaced(property.name) === name);
    if (keys.length > MAX_REVEAL_DEPTH || keys.includes("*") || isRepeated) return false;
    return mints || (MINTED.test(name) && (keys.length === 1 ? isCreation : CREATES.test(spaced(keys[0]))));
  });
  // Deeper secrets belong to other records that the reply embeds.
  const reveal = minted.filter((keys) => keys.length === minted[0]?.length);
  if (reveal.length > 0) return { danger: "credential", reveal };
  const isRemoval = REMOVES.test(isAboutAccess ? words.replaceAll("reset", "") : words);
  if (isRemoval || lastSegment === "transfer") return { danger: "destructive" };
  const setsPassword = sent.some(({ name }) => /^(new )?(password|passwd|pass)\d?$/.test(spaced(name)));
  return { danger: isAboutAccess || setsPassword ? "credential" : "write" };
}
