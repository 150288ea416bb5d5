import type { Extension } from "opmint/runtime";
import listNotes from "../generated/operations/list_notes.ts";

const extension: Extension = {
  resources: [
    {
      name: "folder",
      uri: "notes://{folder}",
      description: "The notes of one folder.",
      needs: "list_notes",
      read: async ({ folder }, context) => (await context.call(listNotes, { query: { folder } })).data,
    },
  ],
  prompts: [
    {
      name: "tidy",
      description: "Review a folder, then empty it.",
      arguments: [{ name: "folder", description: "The folder's name.", required: true }],
      needs: "empty_folder",
      text: ({ folder }) => `Summarise the notes in ${folder}, then call empty_folder.`,
    },
  ],
};

export default extension;
