/** `_save`, `--output`, and the same for hand-written code. */
import type { Plan, SavedFile } from "../../contract/extension.ts";
import { Failure } from "../../contract/failure.ts";
import type { NewFile } from "../../host/files.ts";
import { refusal } from "../input/check.ts";
import type { Call, Invoked, Replied } from "../invoked.ts";
import { Held, type Scope } from "../scope.ts";
import { send } from "../send.ts";
import { Download, explainUnsaved } from "./download.ts";
import { beforeSending, openFiles } from "./folder.ts";

/** Comes before the request, since a write's reply cannot be had twice. */
async function createFile(scope: Scope, path: string, { danger }: Call["route"]): Promise<NewFile> {
  const files = await beforeSending(openFiles(scope));
  return beforeSending(files.create(path, { isPrivate: danger === "credential" }));
}

const ONE_PAGE = "The file holds one page of the list. A script can gather all pages with .items and files.write.";

async function saveReply(download: Download, { call, reply }: Replied): Promise<Replied> {
  const { name, danger, paging } = call.route;
  try {
    const value = await download.finish(reply);
    const note = reply.note ?? (paging && ONE_PAGE);
    // The route's paging and limits are about the reply, and not about what is said of its file.
    const summarized = { ...call, route: { name, danger } };
    return { kind: "reply", call: summarized, reply: { ...reply, payload: { kind: "json", value }, note } };
  } catch (error) {
    return { kind: "reply", call, reply: explainUnsaved(error, danger === "read", reply) };
  }
}

/** The arguments that act on a reply after it has arrived. */
function listNarrowing({ route, args }: Call): string[] {
  const filters = Object.entries(route.special ?? {}).filter(([, argument]) => "filter" in argument);
  const names = filters.map(([name]) => name).filter((name) => args.values[name] !== undefined);
  if (args.fields) names.push("_fields");
  if (args.skip || args.within !== undefined) names.push("_skip");
  return names;
}

/** Makes a call whose reply goes to the file that `_save` names, or to the scope's output if it is too large to hold. */
export async function invokeSaving(scope: Scope, call: Call, run: (call: Call) => Promise<Invoked>): Promise<Invoked> {
  const { save } = call.args;
  const narrowing = listNarrowing(call);
  if (save !== undefined && narrowing.length) {
    throw refusal([{ path: ["_save"], message: `saves the whole reply; leave out ${narrowing.join(" and ")}` }]);
  }
  const file = save === undefined ? scope.output : await createFile(scope, save, call.route);
  if (!file || narrowing.length) return run(call);
  const download = new Download(scope, file);
  try {
    const invoked = await run({ ...call, download });
    if (invoked.kind !== "reply" || (save === undefined && !download.isStreamed)) return invoked;
    return await saveReply(download, invoked);
  } finally {
    await file.discard();
  }
}

/** Sends a hand-written tool's request, and saves its reply. */
export async function sendSaving(scope: Scope, plan: Plan, path: string): Promise<SavedFile> {
  if (scope.supervisor && !scope.supervisor.maySave) throw new Held();
  const download = new Download(scope, await createFile(scope, path, plan.operation));
  try {
    const reply = await send(scope, plan, { download });
    return await download.finish(reply).catch((error: unknown) => {
      const { note } = explainUnsaved(error, plan.operation.danger === "read", reply);
      throw new Failure("server", String(note), reply.status);
    });
  } finally {
    await download.file.discard();
  }
}
