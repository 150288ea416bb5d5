import { appendFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import gitea from "../jobs/gitea.mjs";
import gotify from "../jobs/gotify.mjs";
import meilisearch from "../jobs/meilisearch.mjs";
import { withClient } from "../support/client.mjs";
import { stage } from "../support/documents.mjs";
import { tokensOf } from "../support/tokens.mjs";
import { prepare, reasonOf, workDir } from "../support/tools.mjs";

export const SERVICES = [gitea, meilisearch, gotify];

/** What a model is given of a tool. Output schemas, annotations and `_meta` stay with the client. */
const toModel = ({ name, description, inputSchema }) => ({ name, description, inputSchema });

/** Runs one job as a new conversation, which starts by reading the tool list. */
async function runJob(way, job, { client, tools, listTokens, service, log }) {
  const cost = { calls: 0, tokensIn: listTokens, tokensOut: 0 };
  async function use(name, args) {
    cost.calls++;
    cost.tokensOut += tokensOf(name) + tokensOf(args);
    const { content, isError } = await client.callTool(name, args);
    const texts = content.map((part) => part.text ?? JSON.stringify(part));
    const tokens = tokensOf(texts.join("\n"));
    cost.tokensIn += tokens;
    log(`> ${name} ${JSON.stringify(args)}\n< (${tokens} tokens) ${texts.join("\n")}`);
    if (isError) throw new Error(texts[0]);
    return texts[0] ?? "";
  }

  log(`\n# ${way.name}: ${job.name} (${listTokens} tokens listed)`);
  await job.setUp?.(service);
  try {
    const answer = await way.work(job, { use, tools });
    const isDone = job.isDone ? await job.isDone(answer, service) : isDeepStrictEqual(answer, job.expected);
    return { ...cost, isDone, ...(!isDone && { reason: "the end state or the answer is wrong" }) };
  } catch (error) {
    return { ...cost, isDone: false, reason: reasonOf(error) };
  }
}

async function runWay(way, launch, jobs, service, log) {
  let questions = 0;
  const answer = () => {
    questions++;
    return { action: "accept", content: { approve: true } };
  };
  return withClient({ ...way.launch(launch, service), answer }, async (client) => {
    const { tools } = await client.request("tools/list", {});
    const listTokens = tokensOf(tools.map(toModel)) + tokensOf(client.instructions ?? "");
    const outcomes = [];
    for (const job of jobs) {
      questions = 0;
      const outcome = await runJob(way, job, { client, tools, listTokens, service, log });
      outcomes.push({ ...outcome, questions });
    }
    return outcomes;
  });
}

async function runService({ name, jobs }, started, ways, log) {
  await started.fill();
  const folder = workDir(`${name}-jobs`, "files");
  const service = { ...started, folder };
  const document = { ...stage(`${name}-jobs`, await service.readDocument(), service.url), service: name, folder };
  const servers = new Map();
  const rows = jobs.map((job) => ({
    name: job.name,
    movesFile: job.movesFile,
    service: name,
    isStandIn: service.isStandIn,
    outcomes: {},
  }));
  for (const way of ways) {
    if (!servers.has(way.contender)) servers.set(way.contender, prepare(way.contender, document));
    const { launch, failed } = servers.get(way.contender);
    const allFail = (reason) =>
      jobs.map(() => ({ calls: 0, tokensIn: 0, tokensOut: 0, questions: 0, isDone: false, reason }));
    const outcomes = failed
      ? allFail(failed)
      : await runWay(way, launch, jobs, service, log).catch((error) => allFail(reasonOf(error)));
    for (const [index, outcome] of outcomes.entries())
      rows[index].outcomes[way.name] = { ...outcome, hasCode: way.hasCode };
  }
  return rows;
}

/** A row for each job, with each way's outcome. `transcript` is a file that gets every call and result. */
export async function measureJobs(services, ways, transcript) {
  const log = (text) => transcript && appendFileSync(transcript, `${text}\n`);
  const rows = [];
  for (const service of services) {
    const started = await service.start();
    if (started) rows.push(...(await runService(service, started, ways, log).finally(started.stop)));
    else console.error(`The jobs on ${service.name} are left out: docs/benchmarks.md says what they need.`);
  }
  return rows;
}
