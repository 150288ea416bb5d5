import { expect, test } from "vitest";
import { operation, serve } from "../../support/api.ts";

const withBody = (body, method = "POST") => operation({ method, body, arguments: { body: ["body"] } });

test("a multipart body parses back whole, and a file's name cannot add a header", async () => {
  const encoding = { scan: { contentType: "image/png, image/jpeg" }, ids: { explode: false } };
  const { call, requests } = await serve(
    withBody({ format: "multipart", contentType: "multipart/form-data", encoding }),
  );
  await call({
    body: { scan: { filename: 'a"\r\nX: y.jpg', content_base64: "AP8NCg==" }, ids: [1, 2], meta: { a: null } },
  });
  const [{ body, headers, text }] = requests;
  const form = await new Response(body, { headers }).formData();
  expect(text).not.toContain("\r\nX: y");
  expect(form.get("scan").type).toBe("image/jpeg");
  expect(Buffer.from(await form.get("scan").arrayBuffer())).toEqual(Buffer.from([0, 255, 13, 10]));
  expect([form.getAll("ids"), form.get("meta")]).toEqual([["1,2"], '{"a":null}']);
});

test("a GET sends the body that its document declares", async () => {
  const { call, requests } = await serve(withBody({ format: "json", contentType: "application/json" }, "GET"));
  await call({ body: { q: 1 } });
  expect(requests[0]).toMatchObject({ method: "GET", text: '{"q":1}' });
});
