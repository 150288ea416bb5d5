import { jobRatio, sumTokens, targets, US } from "./targets.mjs";

export function figure(value) {
  if (!Number.isFinite(value)) return "";
  return value.toLocaleString("en", value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
}

function table(head, rows) {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function verdict({ value, limit, isMinimum }) {
  if (Number.isNaN(value)) return "not measured";
  const holds = isMinimum ? value >= limit : value <= limit;
  return holds ? "met" : `**missed** by ${Math.ceil(Math.abs(value / limit - 1) * 100)}%`;
}

function targetTable(results) {
  return table(
    ["", "Measured", "Target", ""],
    [...targets(results)].map((target) => [
      target.label,
      figure(target.value),
      `${target.isMinimum ? "≥" : "≤"} ${figure(target.limit)}`,
      verdict(target),
    ]),
  );
}

function jobTotals(jobs) {
  const rows = Object.keys(jobs[0].outcomes).map((name) => {
    const done = jobs.map(({ outcomes }) => outcomes[name]).filter(({ isDone }) => isDone);
    const sum = (key) => figure(done.reduce((total, outcome) => total + outcome[key], 0));
    const ratio = (some) => (name === US ? "" : figure(jobRatio(some, name)));
    return [
      name,
      `${done.length} of ${jobs.length}`,
      sum("calls"),
      sum("tokensIn"),
      sum("tokensOut"),
      sum("questions"),
      ratio(jobs),
      ratio(jobs.filter(({ movesFile }) => !movesFile)),
    ];
  });
  return table(
    [
      "",
      "Done",
      "Calls",
      "Tokens in",
      "Tokens out",
      "Questions",
      "opmint's tokens ÷ these",
      "The same, without the file jobs",
    ],
    rows,
  );
}

function jobTokens(jobs) {
  const names = Object.keys(jobs[0].outcomes);
  const cell = (outcome) => (outcome.isDone ? figure(sumTokens([outcome])) : "not done");
  return table(
    ["Tokens in and out", ...names],
    jobs.map(({ name, service, isStandIn, outcomes }) => [
      `${service}${isStandIn ? " stand-in" : ""}: ${name}`,
      ...names.map((way) => cell(outcomes[way])),
    ]),
  );
}

/** Why each job was not done. It is printed, and left out of the page. */
export function listUndone({ jobs = [] }) {
  return jobs.flatMap(({ name, outcomes }) =>
    Object.entries(outcomes).flatMap(([way, { isDone, reason }]) =>
      isDone ? [] : `${way} did not do "${name}": ${reason}`,
    ),
  );
}

function comparison({ documents, calls, limits }) {
  const each = (label, part, key) =>
    Object.entries(documents).map(([name, document]) => [`${label}, ${name}`, document[part], key]);
  const rows = [
    ...each("Spawn to tool list (ms)", "start", "ms"),
    ...each("Spawn to first result (ms)", "start", "firstCallMs"),
    ...each("Memory after listing (MiB)", "start", "MiB"),
    ...each("Tools listed", "start", "tools"),
    ...each("Full tool list (tokens)", "start", "tokens"),
    ...each("Generation (s)", "generation", "seconds"),
    ["Time added per call (ms)", calls, "addedMs"],
    ["Peak memory, ordinary call (MiB)", limits?.ordinary, "peakMiB"],
    ["Peak memory, 50 MB reply (MiB)", limits?.huge, "peakMiB"],
  ].filter(([, results]) => results);
  if (!rows.length) return undefined;
  const names = Object.keys(rows[0][1]);
  const cell = (result, key) => (result?.failed ? "failed" : figure(result?.[key]));
  return table(
    ["", ...names],
    rows.map(([label, results, key]) => [label, ...names.map((name) => cell(results[name], key))]),
  );
}

function ownFigures({ documents, script, http }) {
  const rows = [
    ...Object.entries(documents).map(([name, { cold }]) => [
      `Spawn to tool list with no compile cache (ms), ${name}`,
      cold.ms,
    ]),
    ...(script
      ? [
          ["100 calls in a script (ms)", script.script.ms],
          ["100 tool calls (ms)", script.direct.ms],
        ]
      : []),
    ...Object.entries(http ?? {}).map(([name, { perSecond }]) => [
      `Stateless HTTP (calls a second), ${name}`,
      perSecond,
    ]),
  ];
  return rows.length
    ? table(
        ["", "Measured"],
        rows.map(([label, value]) => [label, figure(value)]),
      )
    : undefined;
}

function* failuresIn(value, path = []) {
  if (value?.failed) yield `- ${path.join(", ")}: ${value.failed}`;
  else if (value && typeof value === "object")
    for (const [key, member] of Object.entries(value)) yield* failuresIn(member, [...path, key]);
}

/** The tables, by the name of their place in docs/benchmarks.md. */
export function sections(results) {
  const failures = [...failuresIn(results)];
  const failed = failures.length && `Failed to run:\n\n${failures.join("\n")}`;
  const join = (...parts) => parts.filter(Boolean).join("\n\n");
  return {
    targets: join(results.machine, targetTable(results)),
    jobs: results.jobs ? join(jobTotals(results.jobs), jobTokens(results.jobs)) : "",
    speed: join(comparison(results), ownFigures(results), failed),
  };
}

/** Replaces what stands between each `<!-- name -->` and the next `<!-- end -->`. */
export function fillPage(page, parts) {
  return page.replace(
    /<!-- (\w+) -->\n.*?<!-- end -->/gs,
    (_, name) => `<!-- ${name} -->\n${parts[name]}\n<!-- end -->`,
  );
}
