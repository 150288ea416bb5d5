import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startGitea, USER } from "../../examples/gitea/test/gitea.ts";
import { findProgram } from "../../test/support/programs.ts";
import { fetchGiteaDocument } from "../support/documents.mjs";
import { restClient } from "./rest.mjs";

const REPO = { owner: USER, repo: "shop" };
const IN_CODE = `owner: "${USER}", repo: "shop"`;
const IN_PYTHON = `"owner": "${USER}", "repo": "shop"`;
const PATH = `/repos/${USER}/shop`;
/** Five kilobytes that do not compress, the same in every run. */
const BYTES = createHash("shake256", { outputLength: 5000 }).update("file").digest();

const MILESTONES = [
  { title: "Spring", due_on: "2031-04-01T00:00:00Z" },
  { title: "Winter", due_on: "2031-01-15T00:00:00Z" },
  { title: "Summer", due_on: "2031-07-01T00:00:00Z" },
];
const PARTS = ["cart", "checkout", "search", "login", "invoice", "catalogue", "mail"];
const ISSUES = Array.from({ length: 120 }, (_, index) => ({
  number: index + 1,
  title: `The ${PARTS[index % PARTS.length]} page is slow, case ${index + 1}`,
  steps: index % 4,
  milestone: MILESTONES[index % 3].title,
  isBug: index % 5 === 0,
}));

async function fill(rest) {
  await rest("POST", "/user/repos", { name: "shop", auto_init: true });
  await rest("POST", `${PATH}/contents/logo.png`, { content: BYTES.toString("base64") });
  await rest("POST", `${PATH}/releases`, { tag_name: "v1.0.0", name: "First release" });
  const bug = await rest("POST", `${PATH}/labels`, { name: "bug", color: "#cc0000" });
  const milestoneIds = {};
  for (const milestone of MILESTONES)
    milestoneIds[milestone.title] = (await rest("POST", `${PATH}/milestones`, milestone)).id;
  for (const { title, steps, milestone, isBug } of ISSUES) {
    const body = `It takes seconds to load.\n\n- [x] Reproduce it\n${"- [ ] Try a fix\n".repeat(steps)}`;
    await rest("POST", `${PATH}/issues`, {
      title,
      body,
      milestone: milestoneIds[milestone],
      labels: isBug ? [bug.id] : [],
    });
  }
}

async function start() {
  const program = findProgram("GITEA_BIN", "gitea");
  if (!program) return undefined;
  const { url, token, stop } = await startGitea(program);
  const authorization = `token ${token}`;
  const rest = restClient(`${url}/api/v1`, authorization);
  return {
    url: `${url}/api/v1`,
    authorization,
    rest,
    stop,
    fill: () => fill(rest),
    readDocument: () => fetchGiteaDocument(url),
    opmintEnv: { GITEA_TOKEN: token },
    generatorEnv: { API_KEY_AUTHORIZATIONHEADERTOKEN: authorization },
  };
}

const LIST_ISSUES = { id: "issueListIssues", ours: "issue_list_issues", query: "list repository issues" };

const lookUp = {
  name: "Look up an issue's title and state",
  needs: [{ id: "issueGetIssue", ours: "issue_get_issue", query: "get an issue" }],
  async direct({ call }) {
    const { title, state } = await call("issueGetIssue", { path: { ...REPO, index: 7 } });
    return { title, state };
  },
  opmint: ({ read }) => read("issue_get_issue", { ...REPO, index: 7, _fields: ["title", "state"] }),
  python: `i = await call_tool("issueGetIssue", {${IN_PYTHON}, "index": 7})
return {"title": i["title"], "state": i["state"]}`,
  expected: { title: ISSUES[6].title, state: "open" },
};

const count = {
  name: "Count the open checkboxes in 120 issues",
  needs: [LIST_ISSUES],
  async direct({ call }) {
    let total = 0;
    for (let page = 1; ; page++) {
      const issues = await call("issueListIssues", { path: REPO, query: { page, limit: 50 } });
      for (const { body } of issues) total += body.split("[ ]").length - 1;
      if (issues.length < 50) return total;
    }
  },
  opmint: ({ script }) =>
    script(`let n = 0
for await (const i of api.issue_list_issues.items({${IN_CODE}})) n += i.body.split("[ ]").length - 1
return n`),
  python: `n = 0
page = 1
while True:
  r = (await call_tool("issueListIssues", {${IN_PYTHON}, "page": page, "limit": 50}))["result"]
  n += sum(i["body"].count("[ ]") for i in r)
  if len(r) < 50: return n
  page += 1`,
  expected: ISSUES.reduce((total, { steps }) => total + steps, 0),
};

const joinTwoLists = {
  name: "List the bugs of the milestone due next",
  needs: [{ id: "issueGetMilestonesList", ours: "issue_get_milestones_list", query: "list milestones" }, LIST_ISSUES],
  async direct({ call }) {
    const milestones = await call("issueGetMilestonesList", { path: REPO });
    const [next] = milestones.sort((a, b) => a.due_on.localeCompare(b.due_on));
    const issues = await call("issueListIssues", { path: REPO, query: { labels: "bug", milestones: next.title } });
    return issues.map(({ number }) => number);
  },
  opmint: ({ script }) =>
    script(`const r = {${IN_CODE}}
const [m] = (await api.issue_get_milestones_list(r)).sort((a, b) => a.due_on.localeCompare(b.due_on))
return (await api.issue_list_issues({...r, labels: "bug", milestones: m.title})).map(i => i.number)`),
  python: `r = {${IN_PYTHON}}
m = min((await call_tool("issueGetMilestonesList", r))["result"], key=lambda m: m["due_on"])
return [i["number"] for i in (await call_tool("issueListIssues", {**r, "labels": "bug", "milestones": m["title"]}))["result"]]`,
  expected: ISSUES.filter(({ isBug, milestone }) => isBug && milestone === "Winter")
    .map(({ number }) => number)
    .reverse(),
};

const upload = {
  name: "Attach a 5 kB file to the latest release",
  movesFile: true,
  needs: [
    { id: "repoGetLatestRelease", ours: "repo_get_latest_release", query: "get latest release" },
    { id: "repoCreateReleaseAttachment", ours: "repo_create_release_attachment", query: "create release attachment" },
  ],
  async setUp({ rest, folder }) {
    writeFileSync(join(folder, "app.zip"), BYTES);
    const { id, assets } = await rest("GET", `${PATH}/releases/latest`);
    for (const asset of assets) await rest("DELETE", `${PATH}/releases/${id}/assets/${asset.id}`);
  },
  async direct({ call }) {
    const { id } = await call("repoGetLatestRelease", { path: REPO });
    const body = { attachment: BYTES.toString("base64") };
    await call("repoCreateReleaseAttachment", { path: { ...REPO, id }, query: { name: "app.zip" }, body });
  },
  opmint: ({ writeScript }) =>
    writeScript(`const r = {${IN_CODE}}
const {id} = await api.repo_get_latest_release(r)
return (await api.repo_create_release_attachment({...r, id, attachment: {path: "app.zip"}})).size`),
  python: `import base64
r = {${IN_PYTHON}}
id = (await call_tool("repoGetLatestRelease", r))["id"]
return (await call_tool("repoCreateReleaseAttachment", {**r, "id": id, "attachment": ("app.zip", base64.b64decode("${BYTES.toString("base64")}"))}))["size"]`,
  async isDone(_, { rest }) {
    const [asset] = (await rest("GET", `${PATH}/releases/latest`)).assets;
    if (asset?.name !== "app.zip") return false;
    return BYTES.equals(Buffer.from(await (await fetch(asset.browser_download_url)).arrayBuffer()));
  },
};

/** The peers save no file, so intact base64 in the result counts as done. */
const download = {
  name: "Download a 5 kB image",
  movesFile: true,
  needs: [{ id: "repoGetContents", query: "get file contents" }],
  opmintNeeds: [{ ours: "repo_get_raw_file", query: "download raw file" }],
  setUp: ({ folder }) => rmSync(join(folder, "logo.png"), { force: true }),
  direct: async ({ call }) => (await call("repoGetContents", { path: { ...REPO, filepath: "logo.png" } })).content,
  opmint: ({ read }) => read("repo_get_raw_file", { ...REPO, filepath: "logo.png", _save: "logo.png" }),
  python: `return (await call_tool("repoGetContents", {${IN_PYTHON}, "filepath": "logo.png"}))["content"]`,
  isDone(answer, { folder }) {
    const saved = join(folder, "logo.png");
    return existsSync(saved) ? BYTES.equals(readFileSync(saved)) : answer === BYTES.toString("base64");
  },
};

export default { name: "Gitea", start, jobs: [lookUp, count, joinTwoLists, upload, download] };
