import type { Context, Env, Plan } from "opmint/runtime";
import type { Body, Query } from "../../generated/api.ts";
import publish from "../../generated/operations/publish.ts";
import upload from "../../generated/operations/upload.ts";
import { type Args, implement } from "../../generated/tools/ntfy_publish_message.ts";
import { isMessage } from "../message.ts";
import { findConcern } from "../publish/consent.ts";
import { buildPublication } from "../publish/publication.ts";
import { describePublished, isQuestion } from "../publish/receipt.ts";
import { chooseDestination, type Destination } from "../servers/choose.ts";
import { rememberPosition } from "../wait/memory.ts";

function prepare(args: Args, env: Env): Destination & { body: Body<"publish"> } {
  const destination = chooseDestination(args.base_url, env);
  return { ...destination, body: buildPublication(args, destination.url, env) };
}

/** Beside a file, the message travels in the query. Without a name, ntfy would take a short file for the text. */
function toQuery(body: Body<"publish">, defaultName: string): Query<"upload"> {
  const { topic: _topic, attach: _attach, sequence_id, filename, ...fields } = body;
  return { ...fields, filename: filename || defaultName, ...(sequence_id && { "sequence-id": sequence_id }) };
}

function planRequest(args: Args, { env, plan }: Context): Plan {
  const { body, options } = prepare(args, env);
  const { file } = args;
  if (!file) return plan(publish, { body }, options);
  const query = toQuery(body, file.filename || "attachment");
  return plan(upload, { path: { topic: body.topic }, query, body: file }, options);
}

export default implement({
  ask(args, { env }) {
    const { body, url } = prepare(args, env);
    return findConcern(body, url);
  },
  plan: planRequest,
  async run(args, context) {
    const { body, url, options } = prepare(args, context.env);
    const { operation, input } = planRequest(args, context);
    const { data } = await context.call(operation, input, options);
    if (isMessage(data) && isQuestion(body, url)) {
      rememberPosition(url, [body.topic], { time: data.time, ids: [data.id] });
    }
    return describePublished(body, data, url);
  },
});
