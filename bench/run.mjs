import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { freePort, startProgram } from "../test/support/programs.ts";
import { chart } from "./chart.mjs";
import opmint from "./contenders/opmint.mjs";
import { BARE, PEERS } from "./contenders/peers.mjs";
import { measureCalls, measureReply } from "./measures/calls.mjs";
import { measureBudgets, measureScale, measureSizes } from "./measures/own.mjs";
import { measureGeneration, measureStart } from "./measures/start.mjs";
import { markdown } from "./report.mjs";
import { DOCUMENT_NAMES, loadDocument } from "./support/documents.mjs";
import { bench, reasonOf, root, timed } from "./support/tools.mjs";

const { values: options } = parseArgs({
  options: {
    only: { type: "string", multiple: true },
    rounds: { type: "string", default: "9" },
    write: { type: "boolean" },
  },
});
const parts = [...DOCUMENT_NAMES, "scale"];
const rounds = Number(options.rounds);
if (!(rounds >= 1) || options.only?.some((part) => !parts.includes(part)) || (options.write && options.only)) {
  console.error(`Usage: pnpm bench [--rounds N] [--write | --only ${parts.join("|")} ...]`);
  process.exit(2);
}
const isWanted = (part) => options.only?.includes(part) ?? true;
const fewRounds = Math.ceil(rounds / 3);
/** Entries of about 200 bytes. */
const FIFTY_MB = 236_000;

function prepare(contender, document) {
  try {
    return { name: contender.name, ...contender.prepare(document) };
  } catch (error) {
    return { name: contender.name, failed: reasonOf(error) };
  }
}

async function measureAll(url) {
  const machine = `Node ${process.versions.node} on ${process.platform}, ${availableParallelism()} cores of ${cpus()[0].model}.`;
  const results = { machine, documents: {} };
  let largest = {};
  // Gotify is always run: it is quick, and the calls are made to it.
  for (const name of DOCUMENT_NAMES.filter((name) => name === "Gotify" || isWanted(name))) {
    console.error(`${name}…`);
    const document = await loadDocument(name, url);
    if (!document) continue;
    const servers = [opmint, ...PEERS, BARE].map((contender) => prepare(contender, document));
    if (servers[0].failed) throw new Error(`opmint failed on ${name}: ${servers[0].failed}`);
    largest = servers[0].launch;
    const start = await measureStart(servers, rounds);
    results.documents[name] = {
      operations: document.operations,
      start,
      generation: await measureGeneration(servers, fewRounds),
    };
    if (name !== "Gotify") continue;
    results.calls = await measureCalls(servers, url, fewRounds + 2);
    results.ordinary = await measureReply(servers, url, 10, { rounds: 1 });
    results.huge = await measureReply(servers, url, FIFTY_MB, { rounds: 1 });
  }
  results.budgets = await measureBudgets(url, largest);
  results.sizes = measureSizes();
  if (isWanted("scale")) results.scale = await measureScale(url, fewRounds);
  return results;
}

timed(process.execPath, [join(root, "scripts/build.mjs")]);
const port = await freePort();
const upstream = await startProgram(process.execPath, [join(bench, "support/upstream.mjs"), String(port)], {
  ready: /listening/,
});
const results = await measureAll(`http://127.0.0.1:${port}`).finally(upstream.stop);
const report = markdown(results);
console.log(report);

if (options.write) {
  const page = join(root, "docs/benchmarks.md");
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace(/(?<=## Figures\n\n).*?(?=\n\n## )/s, () => report),
  );
  writeFileSync(join(root, "docs/benchmarks.svg"), chart(results));
}
