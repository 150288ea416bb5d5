import getNote from "../../generated/operations/get_note.ts";
import { implement } from "../../generated/tools/get_note.ts";

export default implement({
  async run({ id }, context) {
    const { data } = await context.call(getNote, { path: { id } });
    return { ...data, words: data.text.split(" ").length };
  },
});
