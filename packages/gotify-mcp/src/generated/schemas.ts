// Generated from the document's schemas. Do not edit.

export {};
