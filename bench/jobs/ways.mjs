// Each contender's best way through a job: how its server is set up, how it finds an operation, and how it calls one.
// `work(job, session)` gives the job's answer. All that it sends through `session.use` is counted.
import { opmintExample } from "../contenders/opmint.mjs";
import { fastmcp, generator, ivotoby, orval } from "../contenders/peers.mjs";

/** Every search that takes a limit asks for one hit, and for more only if that is not the operation. */
const LIMITS = [1, 5, 25];

function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Gives the limit at which `search` showed the operation. */
async function widen(search, isFound, query) {
  for (const limit of LIMITS) if (isFound(await search(limit))) return limit;
  throw new Error(`a search for "${query}" does not find the operation`);
}

const withEnv = (launch, env) => ({ ...launch, env: { ...launch.env, ...env } });
const withArgs = (launch, ...args) => ({ ...launch, args: [...launch.args, ...args] });
const flatten = ({ path, query, body }) => ({ ...path, ...query, ...(Array.isArray(body) ? { body } : body) });

/** Peers name a tool after its operation's id, in a letter case of their own. */
function findTool(tools, id) {
  const bare = (name) => name.replace(/[^a-z0-9]/gi, "").toLowerCase();
  const tool = tools.find(({ name }) => bare(name) === bare(id));
  if (!tool) throw new Error(`no tool for ${id}`);
  return tool.name;
}

const opmintWay = {
  name: "opmint",
  contender: opmintExample,
  launch: (launch, { opmintEnv }) => withEnv(launch, opmintEnv),
  async work(job, { use }) {
    const shown = new Set();
    for (const { ours, query } of job.opmintNeeds ?? job.needs) {
      if (shown.has(ours)) continue;
      const isFound = (hits) => {
        for (const { name } of parse(hits)) shown.add(name);
        return shown.has(ours);
      };
      await widen((limit) => use("search_tools", { query, limit }), isFound, query);
    }
    return job.opmint({
      read: (name, args) => use("call_read_tool", { name, ...args }).then(parse),
      script: (code) => use("run_read_script", { code }).then(parse),
      writeScript: (code) => use("run_script", { code, confirm: true }).then(parse),
    });
  },
};

/** A tool for each operation, all of them listed. */
function listing(toArguments, readReply = parse, traits = {}) {
  return (job, { use, tools }) =>
    job.direct({
      ...traits,
      call: async (id, request) => readReply(await use(findTool(tools, id), toArguments(request))),
    });
}

const generatorWay = {
  name: generator.name,
  contender: generator,
  launch: (launch, { generatorEnv }) => withEnv(launch, generatorEnv),
  work: listing(
    ({ path, query, body }) => ({ ...path, ...query, requestBody: body }),
    (text) => {
      const [, status, reply] = /^API Response \(Status: (2\d\d)\):\s*(.*)/s.exec(text) ?? [];
      if (!status) throw new Error(text);
      return parse(reply);
    },
  ),
};

/** Its `dynamic` mode fills in no path parameter, so most jobs cannot be done in it. */
const ivotobyWay = {
  name: ivotoby.name,
  contender: ivotoby,
  // Its own short names cannot be derived from the operations' ids.
  launch: (launch, { authorization }) =>
    withArgs(launch, "--headers", `Authorization:${authorization}`, "--disable-abbreviation", "true"),
  work: listing(flatten, parse, { sendsOnlyObjects: true }),
};

const orvalWay = {
  name: orval.name,
  contender: orval,
  launch: (launch, { authorization }) =>
    withEnv(launch, {
      AUTHORIZATION: authorization,
      NODE_OPTIONS: `--import=${import.meta.resolve("./authorize.mjs")}`,
    }),
  work(job, { use, tools }) {
    // It reports a reply that breaks the document's schema as an error, but shows it, which is enough to go on.
    const useAnyway = (name, args) => use(name, args).catch(({ message }) => message);
    const toArguments = ({ path, query, body }) => ({ pathParams: path, queryParams: query ?? {}, bodyParams: body });
    return listing(toArguments)(job, { use: useAnyway, tools });
  },
};

const launchFastmcp =
  (mode) =>
  (launch, { authorization }) =>
    withEnv(launch, { MODE: mode, AUTHORIZATION: authorization });

/** FastMCP wraps a reply that is not an object. */
function unwrap(text) {
  const reply = parse(text);
  return reply?.result ?? reply;
}

const fastmcpWay = {
  name: fastmcp.name,
  contender: fastmcp,
  launch: launchFastmcp("all"),
  work: listing(flatten, unwrap),
};

const fastmcpSearchWay = {
  name: `${fastmcp.name}, search`,
  contender: fastmcp,
  launch: launchFastmcp("search"),
  async work(job, { use }) {
    let shown = "";
    for (const { id, query } of job.needs) {
      // It takes no limit, so a miss is followed by a search for the name.
      for (const words of [query, id])
        if (!shown.includes(`### ${id}\n`)) shown += await use("search_tools", { query: words });
    }
    return job.direct({
      call: async (name, request) => unwrap(await use("call_tool", { name, arguments: flatten(request) })),
    });
  },
};

const fastmcpCodeWay = {
  name: `${fastmcp.name}, code mode`,
  hasCode: true,
  contender: fastmcp,
  launch: launchFastmcp("code"),
  async work(job, { use }) {
    let shown = "";
    const withoutSchema = [];
    for (const { id, query } of job.needs) {
      const isShown = () => new RegExp(`^(###|-) ${id}\\b`, "m").test(shown);
      // One hit comes with its schema. Longer lists are cheaper without, and one more call gets those that are needed.
      const search = async (limit) => {
        shown += `\n${await use("search", { query, limit, ...(limit === 1 && { detail: "detailed" }) })}`;
      };
      if (!isShown()) await widen(search, isShown, query);
      if (!shown.includes(`### ${id}\n`)) withoutSchema.push(id);
    }
    if (withoutSchema.length) await use("get_schema", { tools: withoutSchema });
    return unwrap(await use("execute", { code: job.python }));
  },
};

export const WAYS = [opmintWay, generatorWay, ivotobyWay, orvalWay, fastmcpWay, fastmcpSearchWay, fastmcpCodeWay];
