const LABEL = 200;
const PANEL = 300;
const BAR = 210;
const ROW = 20;
const PANELS = [
  ["ms", "Spawn to tool list, ms"],
  ["MiB", "Memory after listing, MiB"],
];

function bars(results, top) {
  const entries = Object.entries(results);
  return entries.flatMap(([name, result], row) => {
    const y = top + row * ROW;
    const cells = PANELS.map(([key], panel) => {
      const x = LABEL + panel * PANEL;
      if (result.failed) return `<text x="${x}" y="${y + 12}">failed to run</text>`;
      const width = Math.round((result[key] / Math.max(...entries.map(([, other]) => other[key] ?? 0))) * BAR);
      const fill = name === "opmint" ? "#1a7f5a" : name === "bare Node" ? "#d0d7de" : "#8c959f";
      return `<rect x="${x}" y="${y}" width="${width}" height="${ROW - 5}" fill="${fill}"/><text x="${x + width + 6}" y="${y + 12}">${Math.round(result[key]).toLocaleString("en")}</text>`;
    });
    return [`<text x="${LABEL - 8}" y="${y + 12}" text-anchor="end">${name}</text>`, ...cells];
  });
}

/** Start-up and memory as an SVG. Each document has its own scale. */
export function chart({ documents }) {
  const parts = PANELS.map(
    ([, title], panel) => `<text x="${LABEL + panel * PANEL}" y="22" font-weight="bold">${title}</text>`,
  );
  let y = 44;
  for (const [name, { start, operations }] of Object.entries(documents)) {
    parts.push(
      `<text x="10" y="${y}" font-weight="bold">${name}, ${operations.toLocaleString("en")} operations</text>`,
      ...bars(start, y + 8),
    );
    y += Object.keys(start).length * ROW + 30;
  }
  const size = `width="${LABEL + PANELS.length * PANEL}" height="${y - 14}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="12" fill="#1f2328">
<title>Start-up time and memory of opmint and its peers</title>
<rect ${size} fill="#fff"/>
${parts.join("\n")}
</svg>
`;
}
