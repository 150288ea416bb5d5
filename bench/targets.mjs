export const US = "opmint";
export const BARE = "bare Node";

/** The lowest figure among the peers that ran, or NaN. */
export function bestPeer(results, key) {
  const figures = Object.entries(results).flatMap(([name, result]) =>
    name === US || name === BARE || result.failed ? [] : result[key],
  );
  return figures.length ? Math.min(...figures) : Number.NaN;
}

const againstPeers = (results, key) => results[US][key] / bestPeer(results, key);
const atMost = (label, value, limit) => ({ label, value, limit });
const atLeast = (label, value, limit) => ({ label, value, limit, isMinimum: true });

export const sumTokens = (outcomes) => outcomes.reduce((sum, { tokensIn, tokensOut }) => sum + tokensIn + tokensOut, 0);

/** Our tokens ÷ a peer's, over the jobs that the peer finished. NaN if we left one of them undone. */
export function jobRatio(jobs, name) {
  const finished = jobs.filter(({ outcomes }) => outcomes[name].isDone);
  if (finished.some(({ outcomes }) => !outcomes[US].isDone)) return Number.NaN;
  const total = (way) => sumTokens(finished.map(({ outcomes }) => outcomes[way]));
  return total(US) / total(name);
}

function* jobTargets(jobs) {
  yield atLeast("Jobs done", jobs.filter(({ outcomes }) => outcomes[US].isDone).length, 10);
  const peers = Object.entries(jobs[0].outcomes).filter(
    ([name]) => name !== US && jobs.some(({ outcomes }) => outcomes[name].isDone),
  );
  const againstBest = (ways) => (ways.length ? Math.max(...ways.map(([name]) => jobRatio(jobs, name))) : Number.NaN);
  const plain = peers.filter(([, { hasCode }]) => !hasCode);
  yield atMost("Tokens for the jobs ÷ best peer without code mode", againstBest(plain), 0.1);
  yield atMost(
    "Tokens for the jobs ÷ best peer with code mode",
    againstBest(peers.filter(([, { hasCode }]) => hasCode)),
    1,
  );
}

const FOR_DOCUMENT = {
  Gotify: { floor: 2.2, memory: 0.75, generation: 1 },
  Gitea: { list: 1 },
  GitHub: { floor: 3, memory: 0.72, list: 1, generation: 0.5 },
};

function* documentTargets(documents) {
  const each = (label, limitOf, measure) =>
    Object.entries(documents).flatMap(([name, document]) => {
      const limit = limitOf(FOR_DOCUMENT[name]);
      return limit ? atMost(`${label}, ${name}`, measure(document), limit) : [];
    });
  yield* each(
    "Spawn to tool list ÷ bare Node",
    ({ floor }) => floor,
    ({ start }) => start[US].ms / start[BARE].ms,
  );
  yield* each(
    "Spawn to tool list ÷ fastest peer",
    () => 0.5,
    ({ start }) => againstPeers(start, "ms"),
  );
  yield* each(
    "Spawn to first result ÷ fastest peer",
    () => 0.5,
    ({ start }) => againstPeers(start, "firstCallMs"),
  );
  yield* each(
    "Memory ÷ leanest peer",
    ({ memory }) => memory,
    ({ start }) => againstPeers(start, "MiB"),
  );
  yield* each(
    "Full tool list ÷ smallest peer's",
    ({ list }) => list,
    ({ start }) => againstPeers(start, "tokens"),
  );
  yield* each(
    "`gen` ÷ Orval",
    ({ generation }) => generation,
    ({ generation }) => generation[US]?.seconds / generation.Orval?.seconds,
  );
}

function* limitTargets({ ordinary, huge, budgets, sizes, scale }) {
  yield atMost("Peak memory, 50 MB reply ÷ ordinary call", huge[US].peakMiB / ordinary[US].peakMiB, 1.5);
  for (const [index, [name, tokens]] of Object.entries(budgets).entries())
    yield atMost(`Tool list in tokens, ${name}`, tokens, [3000, 350, 1000, 2300][index]);
  for (const { name, MB, dependencies } of sizes)
    yield atMost(`Installed MB, ${name} (${dependencies} dependencies)`, MB, 3);
  const growth = ([small, large], key) => large[key] / small[key];
  yield atMost("10× operations: start time", growth(scale.start, "ms"), 12);
  yield atMost("10× operations: memory", growth(scale.start, "MiB"), 12);
  yield atMost("10× operations: `gen` time", growth(scale.generation, "seconds"), 12);
  yield atMost("10× reply: call time", growth(scale.replies, "ms"), 12);
  yield atMost("10× reply: peak memory", growth(scale.replies, "peakMiB"), 12);
}

/** Every target of the parts that were run. A value that could not be measured is NaN. */
export function* targets({ jobs, documents, calls, script, http, limits }) {
  if (jobs) yield* jobTargets(jobs);
  yield* documentTargets(documents);
  if (calls) yield atMost("Time added per call ÷ best peer", againstPeers(calls, "addedMs"), 1.1);
  if (script) yield atMost("A script's 100 calls ÷ 100 tool calls", script.script.ms / script.direct.ms, 1.3);
  for (const [name, { perSecond }] of Object.entries(http ?? {})) {
    if (name !== BARE) yield atLeast(`Stateless HTTP ÷ bare Node, ${name}`, perSecond / http[BARE].perSecond, 0.5);
  }
  if (limits) yield* limitTargets(limits);
}
