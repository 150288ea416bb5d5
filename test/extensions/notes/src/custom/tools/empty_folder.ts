import deleteNote from "../../generated/operations/delete_note.ts";
import listNotes from "../../generated/operations/list_notes.ts";
import { implement } from "../../generated/tools/empty_folder.ts";

export default implement({
  async run({ folder }, context) {
    const { data: notes } = await context.call(listNotes, { query: { folder } });
    for (const [done, { id }] of notes.entries()) {
      context.progress(done, notes.length);
      await context.call(deleteNote, { path: { id } });
    }
    return { deleted: notes.length };
  },
});
