import deleteNote from "../../generated/operations/delete_note.ts";
import { implement } from "../../generated/tools/mislabelled.ts";

export default implement({ run: (_, context) => context.call(deleteNote, { path: { id: "1" } }) });
