// The ntfy server's hand-written part. Each of its tools chooses a server and a topic before it calls an operation.
import { type Extension, secretsOf } from "opmint/runtime";
import { getSettings } from "./settings.ts";
import { topicResource } from "./topic-resource.ts";

const extension: Extension = {
  setup(env) {
    const { servers, hasEmojiTags } = getSettings(env);
    return {
      upstream: servers[0],
      secrets: servers.flatMap(({ credentials }) => Object.values(credentials).flatMap(secretsOf)),
      hiddenTools: hasEmojiTags ? [] : ["ntfy_search_emoji_tags"],
    };
  },
  async diagnose(context) {
    const { diagnose } = await import("./diagnose.ts");
    return diagnose(context);
  },
  resources: [topicResource],
};

export default extension;
