import { type Context, type Extension, Failure } from "opmint/runtime";
import config from "../generated/operations/config.ts";
import { readTopics } from "./history/poll.ts";
import { chooseDestination, type Destination } from "./servers/choose.ts";
import { getSettings } from "./settings.ts";

type Finding = Awaited<ReturnType<NonNullable<Extension["diagnose"]>>>[number];

/** Whether a request ends in this status. Any other refusal says nothing about the server's age. */
async function isRefusedWith(status: number, request: Promise<unknown>): Promise<boolean> {
  try {
    await request;
    return false;
  } catch (error) {
    if (error instanceof Failure && error.status) return error.status === status;
    throw error;
  }
}

/** ntfy tells its version only to an administrator, so two reads that old servers refuse stand in for it. */
async function checkAge({ url, options }: Destination, context: Context): Promise<Finding> {
  const check = `features of ${url}`;
  if (!(await isRefusedWith(404, context.call(config, {}, options)))) {
    return { status: "ok", check, message: "It shows no sign of a release too old to update, clear or delete." };
  }
  const lacks = ["updates (sequence_id is ignored)", "clear and delete", "copy buttons"];
  const topics = [getSettings(context.env).defaultTopic ?? crypto.randomUUID()];
  const latest = readTopics({ topics, query: { poll: "1", since: "latest" } }, context, options, () => {});
  if (await isRefusedWith(400, latest)) lacks.push("since=latest", "cache: false and firebase: false (ignored)");
  const message = `It answers as an old ntfy, which lacks: ${lacks.join("; ")}.`;
  return { status: "warn", check, message, fix: "Upgrade ntfy to 2.17 or later. All else works as it is." };
}

export function diagnose(context: Context): Promise<Finding[]> {
  const { servers, defaultUrl } = getSettings(context.env);
  const urls = servers.length ? servers.map(({ url }) => url) : [defaultUrl];
  return Promise.all(urls.map((url) => checkAge(chooseDestination(url, context.env), context)));
}
