import { expect, test } from "vitest";
import * as z from "zod";
import { listSpellings, Redactor } from "../../../src/call/redactor.ts";
import { operation, serve } from "../../support/api.ts";

const credentials = { login: { type: "basic", username: "API_USER", password: "API_PASSWORD" } };
const PASSWORD = 'Zq7Wx9 Kv3"Jp5/Hn8&Rt2é<Ym4';

function seeded(seed) {
  let state = seed;
  const below = (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
  const pick = (list) => list[below(list.length)];
  // Upper case and digits only, so that no piece of it occurs in a result by chance.
  const word = (length) => Array.from({ length }, () => pick("BCDFGHJKLMNPQRSVWXZ23456789")).join("");
  return { below, pick, word };
}

const html = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
const json = JSON.stringify;

/** Each writes the field `token` with the value `s`. */
const FIELD_SHAPES = [
  (s) => json([{ id: 1, token: s, name: "a" }]),
  (s) => json({ token: { kind: "}", all: ["a", s] } }, null, 2),
  (s) => json({ token: `a "b" ${s}` }),
  (s) => json({ error: json({ token: `"${s}` }) }),
  (s) => json({ next: `/items?page=2&token=${s}` }),
  (s) => `{"token"\n:\n"${s}"}\n{"id":2}\n`,
  (s) => `data: ${json({ token: s })}\n\n`,
  (s) => `{'token' => '${s}'}`,
  (s) => `id: 1\ntoken: a&b ${s}\nname: a\n`,
  (s) => `user:\r\n  token: |\r\n    a\r\n\r\n    ${s}\r\n  id: 1`,
  (s) => `token:\n- a\n- ${s}\nid: 1`,
  (s) => `a=1&token=${s}&b=2`,
  (s) => `<a><token type="a>b">\n${s}</token></a>`,
  (s) => `<x:Token><![CDATA[</x:Token>${s}]]></x:Token>`,
  (s) => `<token><token>a</token><value>${s}</value></token>`,
  (s) => `<user id="1" token="${s}"/>`,
  (s) => `<entry key="token">${s}</entry>`,
  (s) => `<input name="token" type="hidden" value="${s}">`,
  (s) => `<pre>${html(json({ token: s }))}</pre>`,
  (s) => `<p><b>token</b>: <code>${s}</code></p>`,
  (s) => `<tr><th>token</th>\n<td>${s}</td></tr>`,
  (s) => `id,note,token\r\n1,"a,\n""b""",${s}\r\n`,
  (s) => `--b\r\nContent-Disposition: form-data; name="token"\r\n\r\n${s}\r\n--b--`,
];
const SPELLINGS = [
  (s) => s,
  (s) => json(s).slice(1, -1),
  (s) => json(s).slice(1, -1).replace("/", "\\/").replace("&", "\\u0026").replace("é", "\\u00E9"),
  (s) => encodeURIComponent(s).replace(/%../g, (byte) => byte.toLowerCase()),
  (s) => new URLSearchParams({ s }).toString(),
  html,
];
const TYPES = [
  "application/json",
  "application/x-ndjson",
  "text/plain",
  "text/html",
  "text/event-stream",
  "application/xml",
  "application/octet-stream",
  "text/plain; charset=unheard-of",
  "",
];
const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(text),
  (text) => Buffer.from(`${text}\né`, "latin1"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
];
const DECLARATIONS = [{ route: { secrets: [["token"]] } }, { api: { secretFields: ["token"] } }];

/** All that a result shows, with bytes read as a person could read them. */
function readAll({ content, all }) {
  const blobs = content.map((part) => Buffer.from(part.resource?.blob ?? "", "base64").toString("latin1"));
  return (all + blobs.join()).replaceAll("\\u0000", "").replaceAll("\0", "");
}

async function replying({ route, api }, method) {
  const next = {};
  const served = await serve(operation({ ...route, method }), {
    api: { credentials, secretText: ["tk_\\w{20}"], ...api },
    env: { API_USER: "u", API_PASSWORD: PASSWORD },
    answer: () => next.reply,
  });
  return async (reply) => {
    next.reply = reply;
    return readAll(await served.call());
  };
}

test.each(
  DECLARATIONS.flatMap((declared) => [
    ["GET", declared],
    ["POST", declared],
  ]),
)(
  "a planted secret never shows in the result of a %s with %j",
  async (method, declared) => {
    const { below, pick, word } = seeded(method.length + json(declared).length);
    const show = await replying(declared, method);
    for (let round = 0; round < 8; round++) {
      const secret = word(20);
      const plants = [
        ...FIELD_SHAPES.map((shape) => ({
          text: shape(secret),
          pieces: [secret.slice(0, 6), secret.slice(-6)],
          mayCut: true,
        })),
        ...SPELLINGS.map((spell) => ({ text: `bad login ${spell(PASSWORD)} given`, pieces: ["Zq7Wx9", "Rt2", "Ym4"] })),
        { text: `{"note": "use tk_${secret}"}`, pieces: [secret.slice(0, 6)] },
      ];
      for (const { text, pieces, mayCut } of plants) {
        const sent = mayCut && below(3) === 0 ? text.slice(0, text.indexOf(secret) + 6 + below(15)) : text;
        const type = pick(TYPES);
        const reply = {
          status: pick([200, 200, 400, 500]),
          headers: type ? { "content-type": type } : {},
          body: pick(ENCODINGS)(sent),
        };
        const shown = await show(reply);
        for (const piece of pieces) expect(shown, `${reply.status} ${type} ${sent}`).not.toContain(piece);
      }
    }
  },
  60_000,
);

test.each(DECLARATIONS)("no header shows a secret with %j", async (declared) => {
  const show = await replying(declared, "POST");
  for (const status of [204, 302]) {
    const shown = await show({ status, headers: { location: "/items/7?token=PLANTED&a=1" } });
    expect(shown).toContain("/items/7?token=[redacted]&a=1");
  }

  const list = operation(declared.route);
  const tool = {
    name: "own",
    danger: "read",
    input: z.object({}),
    run: async (_, { call }) => json((await call(list, {})).headers),
  };
  const headers = {
    link: '</items?token=PLANTED&page=2>; rel="next"',
    "x-token": "PLANTED",
    "x-debug": "a; token=PLANTED",
  };
  const { call } = await serve(tool, { api: declared.api, answer: () => ({ json: [], headers }) });
  const { text } = await call();
  expect(text).toContain("page=2");
  expect(text).not.toContain("PLANTED");
});

test.each([[["vault", "*"]], [["*", "vault"]], [["$", "*"]]])("the pattern %j holds in text", async (pattern) => {
  const show = await replying({ route: { secrets: [pattern] } }, "GET");
  const shown = await show({ headers: { "content-type": "text/plain" }, body: '{"a": {"vault": {"x": "PLANTED"}}}' });
  expect(shown).toContain("[redacted]");
  expect(shown).not.toContain("PLANTED");
});

test.each([PASSWORD.slice(0, -1), "tk_Zq7Wx9Zq7Wx9"])(
  "a stream that breaks off in %j shows none of it",
  async (piece) => {
    const answer = (_, response) => {
      response.writeHead(200, { "content-type": "text/event-stream" });
      response.write(`data: first\n\ndata: ${piece}`, () => response.socket.end());
    };
    const api = { credentials, secretText: ["tk_\\w{20}"] };
    const { call } = await serve(operation(), { api, answer, env: { API_USER: "u", API_PASSWORD: PASSWORD } });
    expect((await call()).text).toBe("data: first\n\ndata: ");
  },
);

test("a secret minted in mislabelled JSON shows, and no other", async () => {
  const show = await replying({ route: { reveal: [["token"]] }, api: { secretFields: ["token"] } }, "POST");
  const shown = await show({
    headers: { "content-type": "text/plain" },
    body: json({ token: "NEW", old: { token: "OLD" } }),
  });
  expect(shown).toContain("NEW");
  expect(shown).not.toContain("OLD");
});

test("a link's secret is not offered as an argument, and its page is", async () => {
  const route = { secrets: [["token"]], arguments: { page: ["query", "page"], token: ["query", "token"] } };
  const headers = { link: '</items?page=2&token=PLANTED>; rel="next"' };
  const { call } = await serve(operation(route), { answer: () => ({ json: [1], headers }) });
  const { all } = await call();
  expect(all).toContain("page");
  expect(all).not.toMatch(/PLANTED|redacted/);
});

test.each(["id: 1\ntoken: [redacted]", { url: "/hook?token=[redacted]" }])("%j is not written back", async (body) => {
  const format = typeof body === "string" ? "text" : "json";
  const route = {
    method: "PUT",
    secrets: [["token"]],
    body: { format, contentType: "text/plain" },
    arguments: { body: ["body"] },
  };
  const { call, requests } = await serve(operation(route));
  expect((await call({ body })).text).toContain("would overwrite the real secret");
  expect(requests).toEqual([]);
});

test("what surrounds a secret, and prose in JSON, stay as they are", () => {
  const redactor = new Redactor({ secretFields: ["token"] }, []);
  expect(redactor.document('{"token": "a", "tokens": 2, "page_token": "b", "c": {"token": null', {})).toBe(
    '{"token": "[redacted]", "tokens": 2, "page_token": "b", "c": {"token": null',
  );
  expect(redactor.document("<token>a</token><token/><id>1</id>", {})).toBe(
    "<token>[redacted]</token><token/><id>1</id>",
  );
  const prose = { message: "token: expired" };
  expect(redactor.value(prose)).toBe(prose);
});

test("a very long credential is redacted whole", () => {
  const key = `${"a1-b2_c3.".repeat(2000)}end`;
  expect(new Redactor({}, listSpellings([key])).text(`(${key})`)).toBe("([redacted])");
});

test.each([
  "token",
  "token ",
  "token:",
  '"token":[',
  "<token ",
  "<token>",
  'name="token" ',
  "token,",
  "token:\n",
  "\\",
])(
  "a megabyte of %j is quick",
  (unit) => {
    const start = process.cpuUsage();
    new Redactor({ secretFields: ["token"] }, listSpellings([PASSWORD])).document(
      unit.repeat(1_000_000 / unit.length),
      {},
    );
    expect(process.cpuUsage(start).user).toBeLessThan(5_000_000);
  },
  60_000,
);
