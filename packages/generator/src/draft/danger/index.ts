// This folder guesses an operation's danger label from all that the document says of it, and says when it is in doubt.

import type { ListedOperation } from "../../document/types.ts";
import type { Readers } from "../../model/context.ts";
import type { Endpoint } from "../../model/types.ts";
import { guessChange } from "./changes.ts";
import { type DangerGuess, gatherFacts } from "./facts.ts";
import { guessForSafeMethod, guessReadByPost } from "./reads.ts";

const SAFE_METHODS = ["GET", "HEAD", "OPTIONS", "QUERY", "TRACE", "PROPFIND", "SEARCH", "REPORT"];

/** Where the signs conflict it gives the more guarded label, with a doubt. It never gives `routine`. */
export function guessDanger(operation: ListedOperation, endpoint: Endpoint, readers: Readers): DangerGuess {
  if (operation.method === "DELETE") return { danger: "destructive" };
  const facts = gatherFacts(operation, endpoint, readers);
  const isRpc = facts.signs.some(({ source }) => source === "action");
  if (SAFE_METHODS.includes(operation.method) && !isRpc) return guessForSafeMethod(facts);
  return guessReadByPost(facts) ?? guessChange(facts);
}
