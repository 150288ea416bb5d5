const US = "opmint";
const BARE = "bare Node";

const figure = (value) =>
  value.toLocaleString(
    "en",
    value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: value < 10 ? 2 : 3 },
  );

function table(head, rows) {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** The lowest figure among the peers that ran, or NaN. */
function bestPeer(results, key) {
  const figures = Object.entries(results).flatMap(([name, result]) =>
    name === US || name === BARE || result.failed ? [] : result[key],
  );
  return figures.length ? Math.min(...figures) : Number.NaN;
}

function comparison({ documents, calls, ordinary, huge }) {
  const names = Object.keys(Object.values(documents)[0].start);
  const row = (label, results, key) => [
    label,
    ...names.map((name) => (results[name]?.failed ? "failed" : results[name] ? figure(results[name][key]) : "")),
  ];
  const each = (label, part, key) =>
    Object.entries(documents).map(([name, document]) => row(`${label}, ${name}`, document[part], key));
  return table(
    ["", ...names],
    [
      ...each("Spawn to tool list (ms)", "start", "ms"),
      ...each("Memory after listing (MiB)", "start", "MiB"),
      ...each("Tools listed", "start", "tools"),
      ...each("Tool list (tokens)", "start", "tokens"),
      ...each("Generation (s)", "generation", "seconds"),
      ...(calls
        ? [
            row("Added per call (ms)", calls, "addedMs"),
            row("Peak memory, ordinary call (MiB)", ordinary, "peakMiB"),
            row("Peak memory, 50 MB reply (MiB)", huge, "peakMiB"),
          ]
        : []),
    ],
  );
}

/** Each is a label, what was measured and the most that is allowed. */
function* targets({ documents, calls, ordinary, huge, budgets, sizes, scale }) {
  const { Gotify, GitHub } = documents;
  for (const [name, { start }] of Object.entries(documents))
    yield [`Start on ${name} ÷ fastest peer`, start[US].ms / bestPeer(start, "ms"), 0.5];
  for (const [name, document, limits] of [
    ["Gotify", Gotify, [3.3, 0.9, 1]],
    ["GitHub", GitHub, [4.5, 0.75, 0.5]],
  ]) {
    if (!document) continue;
    const { start, generation } = document;
    yield [`Start on ${name} ÷ bare Node`, start[US].ms / start[BARE].ms, limits[0]];
    yield [`Memory on ${name} ÷ leanest peer`, start[US].MiB / bestPeer(start, "MiB"), limits[1]];
    yield [`\`gen\` on ${name} ÷ Orval`, generation[US].seconds / generation.Orval?.seconds, limits[2]];
  }
  if (calls) {
    yield ["Added per call ÷ best peer", calls[US].addedMs / bestPeer(calls, "addedMs"), 1];
    yield ["Peak memory, 50 MB reply ÷ ordinary call", huge[US].peakMiB / ordinary[US].peakMiB, 1.5];
  }
  for (const [index, [name, tokens]] of Object.entries(budgets).entries())
    yield [`Tokens, ${name}`, tokens, [3000, 350, 1000, 2300][index]];
  for (const { name, MB, dependencies } of sizes) yield [`Installed MB, ${name} (${dependencies} dependencies)`, MB, 3];
  if (!scale) return;
  const growth = ([small, large], key) => large[key] / small[key];
  yield ["10× operations: start time", growth(scale.start, "ms"), 12];
  yield ["10× operations: memory", growth(scale.start, "MiB"), 12];
  yield ["10× operations: `gen` time", growth(scale.generation, "seconds"), 12];
  yield ["10× reply: call time", growth(scale.replies, "ms"), 12];
  yield ["10× reply: peak memory", growth(scale.replies, "peakMiB"), 12];
}

function verdict(value, limit) {
  if (Number.isNaN(value)) return "not measured";
  return value <= limit ? "met" : `missed by ${Math.ceil((value / limit - 1) * 100)}%`;
}

function* failuresIn(value, path = []) {
  if (value?.failed) yield `- ${path.join(", ")}: ${value.failed}`;
  else if (typeof value === "object")
    for (const [key, member] of Object.entries(value)) yield* failuresIn(member, [...path, key]);
}

export function markdown(results) {
  const failures = [...failuresIn(results)];
  const http = Object.entries(results.scale?.http ?? {}).map(([name, { perSecond }]) => [
    name,
    perSecond ? figure(perSecond) : "failed",
  ]);
  return [
    results.machine,
    table(
      ["Target", "Measured", "At most", ""],
      [...targets(results)].map(([label, value, limit]) => [
        label,
        figure(value),
        figure(limit),
        verdict(value, limit),
      ]),
    ),
    comparison(results),
    ...(http.length ? [table(["Stateless HTTP", "Calls a second"], http)] : []),
    ...(failures.length ? [`Failed to run:\n\n${failures.join("\n")}`] : []),
  ].join("\n\n");
}
