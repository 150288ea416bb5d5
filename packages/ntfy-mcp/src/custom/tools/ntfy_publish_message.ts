import { type Env, Failure, parseIsoTime } from "opmint/runtime";
import type { Body } from "../../generated/api.ts";
import publish from "../../generated/operations/publish.ts";
import { type Args, implement } from "../../generated/tools/ntfy_publish_message.ts";
import { findConcern } from "../consent.ts";
import { buildReceipt } from "../message.ts";
import { chooseDestination } from "../servers/choose.ts";
import { chooseTopic } from "../settings.ts";

/** ntfy takes a longer message for a file, and then fails with an error about attachments. */
const MAX_MESSAGE_BYTES = 4095;

/** ntfy takes no ISO time, so one becomes Unix seconds. */
function translateDelay(delay: string): string {
  const due = parseIsoTime(delay);
  return due === undefined ? delay : String(Math.ceil(due / 1000));
}

function buildPublication({ base_url: _, topic, cache, firebase, delay, ...rest }: Args, env: Env): Body<"publish"> {
  const bytes = Buffer.byteLength(rest.message ?? "");
  if (bytes > MAX_MESSAGE_BYTES) {
    throw new Failure(
      "too-large",
      `Nothing was sent. The message is ${bytes} bytes of UTF-8, and ntfy takes ${MAX_MESSAGE_BYTES}. Shorten it or split it.`,
    );
  }
  const body: Body<"publish"> = { topic: chooseTopic(topic, env), ...rest };
  if (delay) body.delay = translateDelay(delay);
  if (cache === false) body.cache = "no";
  if (firebase === false) body.firebase = "no";
  return body;
}

export default implement({
  ask: (args, { env }) => findConcern(buildPublication(args, env)),
  plan: (args, { env, plan }) =>
    plan(publish, { body: buildPublication(args, env) }, chooseDestination(args.base_url, env).options),
  async run(args, { env, call }) {
    const { url, options } = chooseDestination(args.base_url, env);
    const body = buildPublication(args, env);
    const { data } = await call(publish, { body }, options);
    return buildReceipt(data, url, body.topic);
  },
});
