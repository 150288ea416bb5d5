import { BARE, sumTokens, US } from "./targets.mjs";

const LABEL = 260;
const PANEL = 300;
const BAR = 210;
const ROW = 20;
const COLOURS = { [US]: "#1a7f5a", [BARE]: "#d0d7de" };

const heading = (x, y, text) => `<text x="${x}" y="${y}" font-weight="bold">${text}</text>`;

/** A row for each contender, and a panel of bars for each key. Each panel has its own scale. */
function group({ title, panels, results }, top) {
  const entries = Object.entries(results);
  const rows = entries.flatMap(([name, result], row) => {
    const y = top + 8 + row * ROW;
    const cells = Object.keys(panels).map((key, panel) => {
      const x = LABEL + panel * PANEL;
      if (result.failed) return `<text x="${x}" y="${y + 12}">failed to run</text>`;
      const width = Math.ceil((result[key] / Math.max(...entries.map(([, other]) => other[key] ?? 0))) * BAR);
      const bar = `<rect x="${x}" y="${y}" width="${width}" height="${ROW - 5}" fill="${COLOURS[name] ?? "#8c959f"}"/>`;
      return `${bar}<text x="${x + width + 6}" y="${y + 12}">${Math.round(result[key]).toLocaleString("en")}</text>`;
    });
    return [`<text x="${LABEL - 8}" y="${y + 12}" text-anchor="end">${name}</text>`, ...cells];
  });
  const titles = Object.values(panels).map((text, panel) => heading(LABEL + panel * PANEL, top, text));
  return [heading(10, top, title), ...titles, ...rows];
}

/** Only the jobs that every contender shown has done, so that the bars compare. One that did under half is left out. */
function jobGroup(jobs) {
  const countDone = (name) => jobs.filter(({ outcomes }) => outcomes[name].isDone).length;
  const names = Object.keys(jobs[0].outcomes).filter((name) => countDone(name) >= jobs.length / 2);
  const common = jobs.filter(({ outcomes }) => names.every((name) => outcomes[name].isDone));
  const total = (name) => {
    const outcomes = common.map((job) => job.outcomes[name]);
    return { tokens: sumTokens(outcomes), calls: outcomes.reduce((sum, { calls }) => sum + calls, 0) };
  };
  return {
    title: `The ${common.length} jobs that all of these did`,
    panels: { tokens: "Tokens", calls: "Calls" },
    results: Object.fromEntries(names.map((name) => [name, total(name)])),
  };
}

/** The cost of the jobs, start-up and memory as an SVG. */
export function chart({ jobs, documents }) {
  const starts = Object.entries(documents).map(([name, { start, operations }]) => ({
    title: `${name}, ${operations.toLocaleString("en")} operations`,
    panels: { ms: "Spawn to tool list, ms", MiB: "Memory after listing, MiB" },
    results: start,
  }));
  const parts = [];
  let y = 24;
  for (const each of [jobGroup(jobs), ...starts]) {
    parts.push(...group(each, y));
    y += Object.keys(each.results).length * ROW + 34;
  }
  const size = `width="${LABEL + 2 * PANEL}" height="${y - 18}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="12" fill="#1f2328">
<title>The cost of jobs, start-up time and memory of opmint and its peers</title>
<rect ${size} fill="#fff"/>
${parts.join("\n")}
</svg>
`;
}
