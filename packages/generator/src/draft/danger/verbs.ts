import { splitWords } from "../../model/names.ts";

/** `disrupt` may be harmless or not, depending on its object: cancelling a timer, or an order. */
export type Effect = "read" | "write" | "disrupt" | "destroy" | "access";

export interface Verb {
  word: string;
  effect: Effect;
  /** Whether APIs also use the word as a noun or adjective, as in `run history` and `saved search`. */
  isAlsoNoun: boolean;
}

const VERBS: Record<Effect, { plain: string; alsoNouns: string }> = {
  read: {
    plain: "get describe retrieve find fetch paginate enumerate",
    // Some of these are no nouns, but name services, as `compute` does, and so lead their ids.
    alsoNouns: `list read search query count check lookup filter scroll show view preview render download ping wait
      diff estimate aggregate facet average lint peek head detect dryrun inspect calculate compute compare explain
      suggest recommend autocomplete browse analyze analyse parse validate simulate evaluate predict classify
      translate geocode tokenize summarize determine discover exists introspect obtain
      recognize forecast`,
  },
  write: {
    plain: `create add insert upsert edit modify save put patch append submit send enable activate configure rename
      attach associate assign unassign subscribe unsubscribe publish unpublish approve reject accept decline mark
      register generate apply install resize connect disconnect unpause initiate acknowledge confirm verify execute
      increment decrement enqueue dequeue consume receive acquire allocate notify unfollow unstar unpin unarchive
      reorder ingest synchronize resend reopen tune extend undelete reindex reprocess rerun purchase buy duplicate
      increase decrease adjust override untag convert distribute instantiate reactivate reschedule reassign resubmit dismiss mute unmute unflag unbookmark unlike untrash unhide`,
    alsoNouns: `update set write new change upload import export copy clone move start run trigger launch deploy build
      sync refresh reload retry resume pause toggle schedule scan test tag link store record commit push pull backup
      snapshot compact swap follow star pin vote like close open archive complete resolve claim checkin checkout
      return reply share lock unlock invoke dispatch provision book order renew post`,
  },
  disrupt: {
    plain: `cancel disable deactivate suspend replace detach deregister unregister disassociate unlink unset promote
      migrate redeploy undeploy invalidate expire unmount remount initialize interrupt revert abandon retire
      unbind unshare unenroll dissociate eject hibernate recycle evacuate shrink relaunch recreate switchover
      turnoff switchoff reprovision`,
    alsoNouns:
      "abort merge upgrade downgrade rebuild scale refund charge pay payout withdraw void exec clean init offline",
  },
  destroy: {
    plain: `delete remove destroy purge prune erase wipe truncate flush revoke kill terminate uninstall logout signout
      logoff overwrite recover evict demote decommission deprovision deallocate reimage reinstall discard expunge tidy
      poweroff powercycle stepdown teardown halt quit del rm forget redact anonymize
      obliterate shred dissolve disband backtrack`,
    alsoNouns: `drop clear reset shutdown stop restart reboot leave restore rollback transfer drain failover cleanup
      trash ban kick seal`,
  },
  access: {
    plain: `authenticate authorize deauthorize impersonate elevate regenerate unseal unwrap rewrap decrypt reveal
      assume unban unblock enroll reauthenticate reauthorize`,
    alsoNouns: "login signin signup grant invite rotate mint sudo rekey",
  },
};

const VERBS_BY_WORD = new Map<string, Verb>();
for (const effect of ["read", "write", "disrupt", "destroy", "access"] as const) {
  const { plain, alsoNouns } = VERBS[effect];
  for (const word of plain.split(/\s+/)) VERBS_BY_WORD.set(word, { word, effect, isAlsoNoun: false });
  for (const word of alsoNouns.split(/\s+/)) VERBS_BY_WORD.set(word, { word, effect, isAlsoNoun: true });
}

const PARTICLES = new Set(["in", "out", "off", "up", "down", "back", "over", "cycle", "run"]);
const SEVERITY: Effect[] = ["read", "write", "disrupt", "access", "destroy"];

export function findVerb(word = ""): Verb | undefined {
  return VERBS_BY_WORD.get(word);
}

/** Also knows the third person, as in "Deletes" and "Queries". */
export function findInflectedVerb(word = ""): Verb | undefined {
  const stems = [word, word.replace(/s$/, ""), word.replace(/es$/, ""), word.replace(/ies$/, "y")];
  return stems.map((stem) => findVerb(stem)).find((verb) => verb);
}

/** Splits into words, and keeps a verb with its particle: `shutDown` and `log-out` are one word each. */
export function splitKeepingVerbs(text = ""): string[] {
  const words: string[] = [];
  for (const word of splitWords(text)) {
    const joined = `${words.at(-1)}${word}`;
    if (PARTICLES.has(word) && findVerb(joined)) words[words.length - 1] = joined;
    else words.push(word);
  }
  return words;
}

export function isMoreSevere(verb: Verb, other: Verb): boolean {
  return SEVERITY.indexOf(verb.effect) > SEVERITY.indexOf(other.effect);
}
