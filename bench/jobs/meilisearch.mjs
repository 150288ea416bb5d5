import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MASTER_KEY, startMeilisearch } from "../../examples/meilisearch/test/meilisearch.ts";
import { findProgram } from "../../test/support/programs.ts";
import { restClient } from "./rest.mjs";

const INDEX = { index_uid: "products" };
const SORTABLE = "/indexes/products/settings/sortable-attributes";
const THINGS = ["kettle", "lamp", "chair", "blanket", "mirror"];
const PRODUCTS = Array.from({ length: 200 }, (_, index) => ({
  id: index + 1,
  title: `${index < 15 ? "Copper" : "Plain"} ${THINGS[index % THINGS.length]} ${index + 1}`,
  description: "Made by hand, and sent within two working days.",
  price: 10 + ((index * 7) % 90),
}));

/** A model's turn takes at least this long, so it never polls faster. */
const TURN_MS = 1000;
const isPending = ({ status }) => status === "enqueued" || status === "processing";

async function finish(rest, method, path, body) {
  const { taskUid } = await rest(method, path, body);
  while (isPending(await rest("GET", `/tasks/${taskUid}`))) await sleep(50);
}

async function start() {
  const program = findProgram("MEILISEARCH_BIN", "meilisearch");
  const shared = process.env.OPMINT_SHARED;
  if (!program || !shared) return undefined;
  const { url, stop } = await startMeilisearch(program);
  const authorization = `Bearer ${MASTER_KEY}`;
  const rest = restClient(url, authorization);
  return {
    url,
    authorization,
    rest,
    stop,
    fill: () => finish(rest, "POST", "/indexes/products/documents", PRODUCTS),
    readDocument: () => JSON.parse(readFileSync(join(shared, "corpus/meilisearch.json"), "utf8")),
    opmintEnv: { MEILISEARCH_BEARER: MASTER_KEY },
    generatorEnv: { BEARER_TOKEN_BEARER: MASTER_KEY },
  };
}

const SEARCH = { q: "copper kettle", limit: 3, attributesToRetrieve: ["title"] };
const titlesOf = ({ hits }) => hits.map(({ title }) => title);

const search = {
  name: "Find three products",
  needs: [{ id: "search_with_post", ours: "search_with_post", query: "search an index with POST" }],
  direct: async ({ call }) => titlesOf(await call("search_with_post", { path: INDEX, body: SEARCH })),
  opmint: async ({ read }) => titlesOf(await read("search_with_post", { ...INDEX, ...SEARCH })),
  python: `return [h["title"] for h in (await call_tool("search_with_post", {"index_uid": "products", "q": "copper kettle", "limit": 3}))["result"]["hits"]]`,
  expected: ["Copper kettle 1", "Copper kettle 6", "Copper kettle 11"],
};

const waitForTask = {
  name: "Change a setting and wait for its task",
  needs: [
    { id: "putsortableAttributes", ours: "putsortable_attributes", query: "update sortableAttributes" },
    { id: "get_task", ours: "get_task", query: "get a task" },
  ],
  setUp: ({ rest }) => finish(rest, "DELETE", SORTABLE),
  async direct({ call, sendsOnlyObjects }) {
    const { taskUid } = sendsOnlyObjects
      ? await call("update_all", { path: INDEX, body: { sortableAttributes: ["price"] } })
      : await call("putsortableAttributes", { path: INDEX, body: ["price"] });
    for (;;) {
      await sleep(TURN_MS);
      const task = await call("get_task", { path: { task_id: taskUid } });
      if (!isPending(task)) return task.status;
    }
  },
  opmint: ({ writeScript }) =>
    writeScript(`const {taskUid} = await api.putsortable_attributes({index_uid: "products", body: ["price"]})
for (;; await sleep(200)) {
  const t = await api.get_task({task_id: taskUid})
  if (t.finishedAt) return t.status
}`),
  python: `import asyncio
uid = (await call_tool("putsortableAttributes", {"index_uid": "products", "body": ["price"]}))["taskUid"]
while True:
  t = await call_tool("get_task", {"task_id": uid})
  if t["finishedAt"]: return t["status"]
  await asyncio.sleep(0.2)`,
  isDone: async (answer, { rest }) => answer === "succeeded" && String(await rest("GET", SORTABLE)) === "price",
};

export default { name: "Meilisearch", start, jobs: [search, waitForTask] };
