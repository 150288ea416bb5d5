import clear from "../../generated/operations/clear.ts";
import remove from "../../generated/operations/remove.ts";
import { implement } from "../../generated/tools/ntfy_manage_message.ts";
import { nameNotification } from "../history/name.ts";
import { buildReceipt } from "../message.ts";
import { chooseDestination } from "../servers/choose.ts";
import { chooseTopic } from "../settings.ts";

const OPERATIONS = { clear, delete: remove };

export default implement({
  plan({ operation, topic, sequence_id, base_url }, { env, plan }) {
    const path = { topic: chooseTopic(topic, env), sequence_id };
    return plan(OPERATIONS[operation], { path }, chooseDestination(base_url, env).options);
  },
  nameTarget({ topic, sequence_id, base_url }, context) {
    const { options } = chooseDestination(base_url, context.env);
    return nameNotification(chooseTopic(topic, context.env), sequence_id, context, options);
  },
  async run({ operation, topic, sequence_id, base_url }, { env, call }) {
    const { url, options } = chooseDestination(base_url, env);
    const path = { topic: chooseTopic(topic, env), sequence_id };
    const { data } = await call(OPERATIONS[operation], { path }, options);
    return buildReceipt(data, url, path.topic);
  },
});
