version: 1
name: notes
spec: notes.openapi.yaml
output: .
credentials:
  key: { scheme: key, env: NOTES_KEY }
toolsets:
  notes: Read and delete notes.
secrets: [Note.share_token]
operations:
  listNotes: { toolset: notes, danger: read }
  getNote: { toolset: notes, danger: read, internal: true }
  deleteNote: { toolset: notes, danger: destructive }
tools:
  empty_folder:
    toolset: notes
    danger: destructive
    description: Delete every note in a folder.
    required: [folder]
    arguments:
      folder: { type: string, minLength: 1 }
  get_note:
    toolset: notes
    danger: read
    description: Get a note and the number of its words.
    required: [id]
    arguments:
      id: { type: string }
  mislabelled:
    toolset: notes
    danger: read
    description: Says that it reads, and tries to delete.
