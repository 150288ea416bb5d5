import { matchAnyWord } from "../words.ts";
import type { DangerGuess, Facts } from "./facts.ts";
import { findLoss } from "./losses.ts";
import { findMintedSecrets } from "./minted.ts";
import { describeSign, type Sign } from "./signs.ts";
import { findAccessSign, findCredentialWord } from "./subjects.ts";

const DERIVED_DATA = matchAnyWord("thumbnails? previews? reports? index(?:es)? caches? pdfs? images?");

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
  const undoesMark = signs.some(({ word, effect }) => effect === "write" && word.startsWith("un"));
  return signs.filter(({ word, source, effect }) => {
    // Resetting a password replaces it, and clearing a cache loses nothing.
    if (word === "reset" && concernsCredential) return false;
    if (word === "clear" && /\bcaches?$/.test(headline || name)) return false;
    if (word === "regenerate" && DERIVED_DATA.test(`${name}, ${headline}`)) return false;
    if (source !== "description" || !hasOtherSource) return true;
    // Undoing a mark is described as removing it.
    return effect === "destroy" && !undoesMark;
  });
}

function describeConflict(sign: Sign, signs: Sign[]): string | undefined {
  const agreeing = signs.filter(({ effect }) => effect === sign.effect);
  const other = signs.find(({ effect }) => effect === "read" || effect === "write");
  if (!other || agreeing.length > 1) return undefined;
  return `${describeSign(sign)}, but ${describeSign(other)}`;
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
