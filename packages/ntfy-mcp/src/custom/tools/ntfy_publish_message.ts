import { type Env, Failure, parseIsoTime } from "opmint/runtime";
import type { Body } from "../../generated/api.ts";
import publish from "../../generated/operations/publish.ts";
import { type Args, implement } from "../../generated/tools/ntfy_publish_message.ts";
import { concernAbout } from "../consent.ts";
import { receipt } from "../message.ts";
import { destinationOf } from "../servers/choose.ts";
import { topicOrDefault } from "../settings.ts";

/** ntfy takes a longer message for a file, and then fails with an error about attachments. */
const MAX_MESSAGE_BYTES = 4095;

function publication({ base_url: _, topic, cache, firebase, delay, ...rest }: Args, env: Env): Body<"publish"> {
  const bytes = Buffer.byteLength(rest.message ?? "");
  if (bytes > MAX_MESSAGE_BYTES) {
    throw new Failure(
      "too-large",
      `Nothing was sent. The message is ${bytes} bytes of UTF-8, and ntfy takes ${MAX_MESSAGE_BYTES}. Shorten it or split it.`,
    );
  }
  const due = parseIsoTime(delay ?? "");
  return {
    topic: topicOrDefault(topic, env),
    ...rest,
    ...(delay && { delay: due === undefined ? delay : String(Math.ceil(due / 1000)) }),
    ...(cache === false && { cache: "no" }),
    ...(firebase === false && { firebase: "no" }),
  };
}

export default implement({
  ask: (args, { env }) => concernAbout(publication(args, env)),
  plan: (args, { env, plan }) =>
    plan(publish, { body: publication(args, env) }, destinationOf(args.base_url, env).options),
  async run(args, { env, call }) {
    const { url, options } = destinationOf(args.base_url, env);
    const body = publication(args, env);
    const { data } = await call(publish, { body }, options);
    return receipt(data, url, body.topic);
  },
});
