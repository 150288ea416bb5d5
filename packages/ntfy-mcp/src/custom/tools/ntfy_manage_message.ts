import clear from "../../generated/operations/clear.ts";
import remove from "../../generated/operations/remove.ts";
import { implement } from "../../generated/tools/ntfy_manage_message.ts";
import { receipt } from "../message.ts";
import { destinationOf } from "../servers/choose.ts";
import { topicOrDefault } from "../settings.ts";

const OPERATIONS = { clear, delete: remove };

export default implement({
  plan({ operation, topic, sequence_id, base_url }, { env, plan }) {
    const path = { topic: topicOrDefault(topic, env), sequence_id };
    return plan(OPERATIONS[operation], { path }, destinationOf(base_url, env).options);
  },
  async run({ operation, topic, sequence_id, base_url }, { env, call }) {
    const { url, options } = destinationOf(base_url, env);
    const path = { topic: topicOrDefault(topic, env), sequence_id };
    const { data } = await call(OPERATIONS[operation], { path }, options);
    return receipt(data, url, path.topic);
  },
});
