import { Failure } from "opmint/runtime";
import { implement } from "../../generated/tools/get_message.ts";
import { readId } from "../messages/message.ts";
import { createPageReader } from "../messages/pages.ts";

export default implement({
  async run(args, context) {
    const id = Number(args.id);
    // Gotify cannot read one message, but its list starts at any id.
    const { messages } = await createPageReader(context, undefined, 1)(id);
    const message = messages.find((candidate) => readId(candidate) === id);
    if (!message) throw new Failure("not-found", `There is no message with the id ${args.id}.`);
    return message;
  },
});
