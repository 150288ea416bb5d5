import type { Reply } from "opmint/runtime";
import download from "../../generated/operations/download.ts";
import { implement } from "../../generated/tools/ntfy_read_attachment.ts";
import { chooseDestination } from "../servers/choose.ts";

export default implement({
  // The file is asked for by the message's id. Its `url` is the sender's word, and could point anywhere.
  async run({ id, _save, base_url }, { env, call, save }) {
    const { options } = chooseDestination(base_url, env);
    const input = { path: { id } };
    if (_save) return save(download, input, _save, options);
    const { data, headers }: Reply<unknown> = await call(download, input, options);
    if (data instanceof Uint8Array) return new Blob([Buffer.from(data)], { type: String(headers["content-type"]) });
    return data ?? "The file is empty.";
  },
});
