import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { freePort, startProgram } from "../test/support/programs.ts";
import { chart } from "./chart.mjs";
import opmint from "./contenders/opmint.mjs";
import { bareProxy, FLOOR, PEERS } from "./contenders/peers.mjs";
import { WAYS } from "./jobs/ways.mjs";
import { measureCalls, measureReply, measureScript, setReplySize } from "./measures/calls.mjs";
import { measureJobs, SERVICES } from "./measures/jobs.mjs";
import { measureBudgets, measureHosted, measureScale, measureSizes, prepareMultiples } from "./measures/own.mjs";
import { measureGeneration, measureStart, warmUp } from "./measures/start.mjs";
import { fillPage, listUndone, sections } from "./report.mjs";
import { DOCUMENT_NAMES, loadDocument, PROBES } from "./support/documents.mjs";
import { bench, prepare, root, timed } from "./support/tools.mjs";

const PARTS = ["jobs", ...DOCUMENT_NAMES, "calls", "script", "http", "limits"];
/** Entries of about 200 bytes. */
const FIFTY_MB = 236_000;

const { values: options } = parseArgs({
  options: {
    only: { type: "string", multiple: true },
    rounds: { type: "string", default: "9" },
    "no-peers": { type: "boolean" },
    "no-build": { type: "boolean" },
    service: { type: "string" },
    transcript: { type: "string" },
    write: { type: "boolean" },
  },
});
const rounds = Number(options.rounds);
const services = SERVICES.filter(({ name }) => name === (options.service ?? name));
const isPartial = options.only || options.service || options["no-peers"];
if (
  !(rounds >= 1) ||
  !services.length ||
  options.only?.some((part) => !PARTS.includes(part)) ||
  (options.write && isPartial)
) {
  console.error(
    `Usage: pnpm bench [--rounds N] [--no-build] [--transcript FILE] [--write | --no-peers --service NAME --only ${PARTS.join("|")} ...]`,
  );
  process.exit(2);
}
const fewRounds = Math.ceil(rounds / 3);
const peers = options["no-peers"] ? [] : PEERS;

function begins(part) {
  if (options.only && !options.only.includes(part)) return false;
  console.error(`${Math.round(process.uptime())} s: ${part}`);
  return true;
}

async function prepareAll(name, url) {
  const document = await loadDocument(name, url);
  if (!document) return undefined;
  const servers = [opmint, ...peers].map((contender) => prepare(contender, document));
  if (servers[0].failed) throw new Error(`opmint failed on ${name}: ${servers[0].failed}`);
  await warmUp(servers[0], PROBES[name]);
  return { operations: document.operations, servers };
}

function withoutCache({ launch }) {
  return { name: "cold", launch: { ...launch, env: { ...launch.env, NODE_DISABLE_COMPILE_CACHE: "1" } } };
}

async function measureAll(url) {
  const machine = `Node ${process.versions.node} on ${process.platform}, ${availableParallelism()} cores of ${cpus()[0].model}.`;
  const results = { machine, documents: {} };
  const prepared = {};
  const ready = async (name) => (prepared[name] ??= await prepareAll(name, url));
  const multiples = () => (prepared.multiples ??= prepareMultiples(url));
  const gotifyServers = async () => (await ready("Gotify")).servers;

  if (begins("jobs"))
    results.jobs = await measureJobs(services, peers.length ? WAYS : WAYS.slice(0, 1), options.transcript);
  await setReplySize(url, 10);
  for (const name of DOCUMENT_NAMES) {
    if (!begins(name) || !(await ready(name))) continue;
    const { operations, servers } = prepared[name];
    const { cold, ...start } = await measureStart([...servers, FLOOR, withoutCache(servers[0])], rounds, PROBES[name]);
    const generation = await measureGeneration(servers, name === "Gotify" ? fewRounds : 1);
    results.documents[name] = { operations, start, cold, generation };
  }
  if (begins("calls"))
    results.calls = await measureCalls([...(await gotifyServers()), bareProxy(url)], url, fewRounds + 2);
  if (begins("script")) results.script = await measureScript((await gotifyServers())[0], url, rounds * 2);
  if (begins("http")) results.http = await measureHosted(multiples(), url, fewRounds);
  if (begins("limits")) {
    const servers = [...(await gotifyServers()), bareProxy(url)];
    results.limits = {
      ordinary: await measureReply(servers, url, 10, { rounds: 1 }),
      huge: await measureReply(servers, url, FIFTY_MB, { rounds: 1 }),
      budgets: await measureBudgets(url, multiples()[1].launch),
      sizes: measureSizes(),
      scale: await measureScale(multiples(), url, fewRounds),
    };
  }
  return results;
}

if (!options["no-build"]) timed(process.execPath, [join(root, "scripts/build.mjs")]);
const port = await freePort();
const upstream = await startProgram(process.execPath, [join(bench, "support/upstream.mjs"), String(port)], {
  ready: /listening/,
});
const results = await measureAll(`http://127.0.0.1:${port}`).finally(upstream.stop);
const parts = sections(results);
console.log([...Object.values(parts), listUndone(results).join("\n")].filter(Boolean).join("\n\n"));
console.error(`${Math.round(process.uptime())} s in all`);

if (options.write) {
  const page = join(root, "docs/benchmarks.md");
  writeFileSync(page, fillPage(readFileSync(page, "utf8"), parts));
  writeFileSync(join(root, "docs/benchmarks.svg"), chart(results));
}
