import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { gives, listOf, modelOf, object, ref, sends, specWith, text } from "../support/models.ts";

const id = { name: "id", in: "path", required: true, schema: { type: "integer" } };
const spec = {
  ...specWith(
    {
      "/notes": {
        get: {
          operationId: "listNotes",
          parameters: [{ name: "after", in: "query", schema: text }],
          ...gives(object({ notes: listOf(ref("Note")), next: text })),
        },
        post: { operationId: "addNote", ...sends(ref("Note")), ...gives(object({ token: text, id: text })) },
      },
      "/notes/{id}": {
        put: { operationId: "putNote", parameters: [id], servers: [{ url: "/write" }], ...sends(ref("Note")) },
      },
    },
    {
      Note: object({ id: { type: "integer", readOnly: true }, title: text, kind: text, extras: { type: "object" } }, [
        "title",
      ]),
    },
    {
      apiKey: { type: "apiKey", in: "header", name: "X-Key" },
      login: { type: "http", scheme: "basic" },
      machine: { type: "oauth2", flows: { clientCredentials: { tokenUrl: "/token", scopes: { notes: "" } } } },
    },
  ),
  servers: [{ url: "https://example.test/v1/" }],
  security: [{ apiKey: [], login: [] }, { machine: ["notes"] }],
};
const entries = { listNotes: { danger: "read" }, addNote: { danger: "write" }, putNote: { danger: "write" } };

/** The model with these keys added to the operations' entries and to the overlay. */
function built(changes: Record<string, object> = {}, overlay: object = {}) {
  const operations = Object.entries({ ...entries, ...changes }).map(([key, entry]) => [
    key,
    "skip" in entry ? entry : { ...entries[key], ...entry },
  ]);
  return modelOf(spec, { secrets: ["addNote.token"], operations: Object.fromEntries(operations), ...overlay });
}

describe("arguments", () => {
  test("are renamed, hidden, fixed, narrowed and added", () => {
    const { tools, faults, model } = built({
      addNote: {
        arguments: {
          title: { name: "heading", description: "Short.", schema: { maxLength: 9 } },
          kind: { hidden: true, value: "plain" },
          extras: { hidden: true },
          pinned: { to: "body.extras.state", whenTrue: "pinned" },
        },
      },
    });
    expect(faults).toEqual([]);
    expect(tools.get("add_note")).toMatchObject({
      arguments: [
        { name: "heading", required: true, schema: { kind: "string", maxLength: 9, description: "Short." } },
        {
          name: "pinned",
          schema: { kind: "boolean" },
          place: ["body", "extras", "state"],
          added: { whenTrue: "pinned" },
        },
      ],
      route: { arguments: { heading: ["body", "title"] }, fixed: [{ to: ["body", "kind"], value: "plain" }] },
    });
    expect(model.unproved).toEqual([]);
  });

  test("that change the type leave the operation unproved", () => {
    const { model } = built({
      addNote: { arguments: { kind: { schema: { enum: ["a"] } } } },
      listNotes: { arguments: { after: { required: true } } },
    });
    expect(model.unproved).toEqual(["list_notes", "add_note"]);
  });

  test("that are kept are optional for the caller and required on the wire", () => {
    const { tools, faults } = built({ putNote: { keep: { from: "listNotes", match: "id", fields: ["title"] } } });
    expect(faults).toEqual([]);
    expect(tools.get("put_note")).toMatchObject({
      catalog: { inputSchema: { required: ["id"] } },
      request: { body: { schema: { properties: [{}, {}, { name: "title", required: true }] } } },
      keep: { from: "list_notes", match: "id", fields: ["title"] },
    });
  });
});

test("an operation may be several tools, internal, replaced or skipped", () => {
  const { model, faults } = built(
    {
      addNote: { also: [{ name: "jot", danger: "routine" }] },
      listNotes: { internal: true },
      putNote: { skip: "Unused." },
    },
    { tools: { list_notes: { danger: "read", description: "Mine.", asks: true, arguments: { note: ref("Note") } } } },
  );
  expect(faults).toEqual([]);
  expect(
    model.tools.map(({ kind, name, catalog }) => [kind, name, Object.keys(catalog?.inputSchema.properties ?? {})]),
  ).toEqual([
    ["operation", "list_notes", []],
    ["operation", "add_note", ["extras", "kind", "title", "confirm"]],
    ["operation", "jot", ["extras", "kind", "title"]],
    ["custom", "list_notes", ["note", "confirm"]],
  ]);
  expect(model.skipped).toEqual([{ key: "putNote", method: "PUT", path: "/notes/{id}", reason: "Unused." }]);
});

test("credentials get their variables, and requirements their credentials", () => {
  const credentials = { key: { scheme: "apiKey" }, user: { scheme: "login" }, robot: { scheme: "machine" } };
  const { model, tools } = built({ putNote: { auth: ["user"] } }, { credentials });
  expect(model.api.credentials).toEqual({
    key: { type: "key", env: ["API_API_KEY"], in: "header", name: "X-Key" },
    user: { type: "basic", username: "API_LOGIN_USERNAME", password: "API_LOGIN_PASSWORD" },
    robot: {
      type: "oauth2",
      env: ["API_MACHINE"],
      clientId: "API_MACHINE_CLIENT_ID",
      clientSecret: "API_MACHINE_CLIENT_SECRET",
      tokenUrl: "/token",
      tokenUrlEnv: "API_MACHINE_TOKEN_URL",
      scopes: ["notes"],
    },
  });
  expect(tools.get("list_notes")).toMatchObject({ route: { auth: [["key", "user"], ["robot"]] } });
  expect(tools.get("put_note")).toMatchObject({ route: { auth: [["user"]] } });
});

test("an operation that is skipped by its route adds no OAuth scope", () => {
  const get = (operationId, scope) => ({ get: { operationId, security: [{ machine: [scope] }], responses: {} } });
  const scoped = { ...spec, paths: { "/notes": get("listNotes", "notes"), "/admin": get("readAdmin", "admin") } };
  const operations = { listNotes: { danger: "read" }, "GET /admin": { skip: "Not for agents." } };
  const { model } = modelOf(scoped, { operations, credentials: { robot: { scheme: "machine" } } });
  expect(model.api.credentials.robot.scopes).toEqual(["notes"]);
});

test("the overlay's credentials give the order of preference", () => {
  const credentials = { robot: { scheme: "machine" }, key: { scheme: "apiKey" }, user: { scheme: "login" } };
  const { tools } = built({}, { credentials });
  expect(tools.get("list_notes")).toMatchObject({ route: { auth: [["robot"], ["key", "user"]] } });
});

test("the document's servers count only if the overlay allows them", () => {
  const serversOf = ({ model }: ReturnType<typeof built>) => [
    model.api.server,
    ...model.tools.map((tool) => ("route" in tool ? tool.route.server : undefined)),
  ];
  expect(serversOf(built()).filter(Boolean)).toEqual([]);
  const allowed = built({}, { settings: { specServers: true } });
  expect(serversOf(allowed)).toEqual(["https://example.test/v1", undefined, undefined, "https://example.test/write"]);
});

test("an unlisted operation comes with the entry to paste, and the rest is still modelled", () => {
  const { listNotes, addNote } = entries;
  const { problems, model } = built({}, { operations: { listNotes, addNote } });
  const [problem] = problems.list();
  expect(problem).toMatchObject({ place: "operations.putNote", message: "PUT /notes/{id} is not listed" });
  const pasted = parse(problem?.fix?.replace(/.*\n/, "") ?? "");
  expect(built(pasted).faults).toEqual([]);
  expect(model.tools).toHaveLength(2);
});

const paging = { arg: "after", from: "next" };

test.each<[string, Record<string, object>, object?]>([
  ["operations.gone: the document has no such operation", { gone: { danger: "read" } }],
  ['operations["GET /notes"]: is listed twice', { "GET /notes": { danger: "read" } }],
  ["operations.putNote.name: two tools are named `add_note`", { putNote: { name: "add_note" } }],
  [
    "tools.add_note: two tools are named `add_note`",
    {},
    { tools: { add_note: { danger: "read", description: "Mine." } } },
  ],
  ["arguments.titel: `titel` is not an argument", { addNote: { arguments: { titel: { description: "d" } } } }],
  ["arguments.title.hidden: the API requires", { addNote: { arguments: { title: { hidden: true } } } }],
  ["arguments.kind.value: needs `hidden", { addNote: { arguments: { kind: { value: "a" } } } }],
  ["arguments.kind: `confirm` is reserved", { addNote: { arguments: { kind: { name: "confirm" } } } }],
  ["two arguments are named `title`", { addNote: { arguments: { kind: { name: "title" } } } }],
  ["arguments.kind.schema: no value fits", { addNote: { arguments: { kind: { schema: { type: "boolean" } } } } }],
  ["arguments.extras.maxBytes: this argument is no file", { addNote: { arguments: { extras: { maxBytes: 1 } } } }],
  ["to: the request has no `body.gone`", { addNote: { arguments: { more: { to: "body.gone" } } } }],
  ["to: `query` is not a part of this request", { addNote: { arguments: { more: { to: "query.more" } } } }],
  ["filter: the reply's items have no `gone`", { listNotes: { arguments: { word: { filter: "gone" } } } }],
  ["auth[0]: `gone` is not listed under `credentials`", { addNote: { auth: ["gone"] } }],
  ["toolset: `gone` is not listed under `toolsets`", { addNote: { toolset: "gone" } }],
  ["contentType: `text/csv` is not a media type", { addNote: { contentType: "text/csv" } }],
  ["paging.arg: `gone` is not an argument", { listNotes: { paging: { ...paging, arg: "gone" } } }],
  ["paging.from: `gone` is not a field of the reply", { listNotes: { paging: { ...paging, from: "gone" } } }],
  ["paging.itemCursor: `next` is not a field", { listNotes: { paging: { ...paging, itemCursor: "next" } } }],
  ["paging: paging by cursor needs", { listNotes: { paging: { arg: "after" } } }],
  ["reveal[0]: `gone` is not a field of the reply", { addNote: { reveal: ["gone"] } }],
  ["reveal[0]: is no secret", { addNote: { reveal: ["id"] } }],
  ["keep.from: `addNote` is not a listed `read`", { putNote: { keep: { from: "addNote", fields: ["title"] } } }],
  [
    "keep.fields[0]: `gone` is not a property",
    { putNote: { keep: { from: "listNotes", match: "id", fields: ["gone"] } } },
  ],
  [
    "keep.match: `kind` is not a path value",
    { putNote: { keep: { from: "listNotes", match: "kind", fields: ["title"] } } },
  ],
  ["addNote.secretText[0]: Invalid regular expression", { addNote: { secretText: ["("] } }],
  ["addNote: clients cut a description", { addNote: { description: "d".repeat(2049) } }],
  ["secretText[0]: it matches empty text", {}, { secretText: ["a*"] }],
  ["toolsets.spare: no tool is in this toolset", {}, { toolsets: { spare: "Nothing." } }],
  ["scheme: `gone` is not a security scheme", {}, { credentials: { key: { scheme: "gone" } } }],
  ["env: API_URL is a standard setting", {}, { credentials: { key: { scheme: "apiKey", env: "API_URL" } } }],
  ["env: this scheme takes one variable", {}, { credentials: { key: { scheme: "apiKey", env: ["A", "B"] } } }],
  [
    "toolsetsAlone[0]: `gone` is not a toolset",
    {},
    { credentials: { key: { scheme: "apiKey", toolsetsAlone: ["gone"] } } },
  ],
  ["`gone` is not a tool", {}, { aliases: { actions: { old: "gone" } } }],
  ["`gone` is not a toolset", {}, { aliases: { groups: { old: ["gone"] } } }],
  ["`gone` is not an argument", {}, { aliases: { commands: { old: { tool: "add_note", positionals: ["gone"] } } } }],
  ["a tool has this name", {}, { aliases: { tools: { add_note: "list_notes" } } }],
  ["forward.credential: `gone` is not listed", {}, { forward: { credential: "gone" } }],
  ["defaults.GONE: `GONE` is not a standard setting", {}, { settings: { defaults: { GONE: 1 } } }],
  ["rename.GONE: `GONE` is not a standard setting", {}, { settings: { rename: { GONE: "A" } } }],
  ["defaults.PER_MINUTE: ", {}, { settings: { defaults: { PER_MINUTE: "many" } } }],
  ["defaults.TOOLSETS: `gone` is not a toolset", {}, { settings: { defaults: { TOOLSETS: "general,gone" } } }],
  [
    "required[0]: `gone` is not an argument",
    {},
    { tools: { own: { danger: "read", description: "d", required: ["gone"] } } },
  ],
  [
    "arguments.a: A $ref leads nowhere",
    {},
    { tools: { own: { danger: "read", description: "d", arguments: { a: ref("Gone") } } } },
  ],
  [
    "`own.token` in own looks secret",
    {},
    { tools: { own: { danger: "read", description: "d", arguments: { token: text } } } },
  ],
])("%s", (fault, changes, overlay = {}) => {
  const { faults } = built(changes, overlay);
  expect(faults).not.toEqual([]);
  for (const found of faults) expect(found).toContain(fault);
});
