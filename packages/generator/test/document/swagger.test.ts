import { expect, it } from "vitest";
import { read, readFiles } from "./support.ts";

const swagger = (post: object, rest: object = {}) => ({ swagger: "2.0", paths: { "/a": { post } }, ...rest });
const list = { type: "array", items: { type: "string" } };

it.each([
  [undefined, { style: "form", explode: false }],
  ["csv", { style: "form", explode: false }],
  ["multi", { style: "form", explode: true }],
  ["ssv", { style: "spaceDelimited", explode: false }],
  ["pipes", { style: "pipeDelimited", explode: false }],
  ["tsv", { style: "tabDelimited", explode: false }],
])("keeps collectionFormat %s in a query and in a form", (collectionFormat, encoding) => {
  const parameters = ["query", "formData"].map((location) => ({
    name: "ids",
    in: location,
    ...list,
    collectionFormat,
  }));
  const [operation] = read(swagger({ parameters })).operations;
  expect(operation?.parameters).toEqual([{ name: "ids", in: "query", schema: list, ...encoding }]);
  expect(operation?.requestBody?.content["application/x-www-form-urlencoded"]?.encoding).toEqual({ ids: encoding });
});

it("sends a file as multipart whatever `consumes` says", () => {
  const parameters = [{ name: "scan", in: "formData", type: "file", required: true, description: "The page." }];
  const scan = { type: "string", format: "binary", description: "The page." };
  expect(read(swagger({ parameters, consumes: ["application/json"] })).operations[0]?.requestBody).toEqual({
    required: true,
    content: { "multipart/form-data": { schema: { type: "object", properties: { scan }, required: ["scan"] } } },
  });
});

it.each([
  [{ host: "example.test", basePath: "/v1/", schemes: ["http", "https"] }, ["https://example.test/v1"]],
  [{ host: "localhost:80", basePath: "/", schemes: ["http"] }, ["http://localhost:80"]],
  [{ basePath: "api" }, ["/api"]],
  [{}, []],
])("makes servers of %j", (fields, urls) => {
  expect(read(swagger({}, fields)).document.servers.map(({ url }) => url)).toEqual(urls);
});

it("gives what the 3.1 equivalent gives, under the same repairs", async () => {
  const pet = (nullable: object) => ({ type: "object", properties: { name: nullable } });
  const old = swagger(
    {
      produces: ["text/yaml"],
      parameters: [{ $ref: "#/parameters/Limit" }, { $ref: "#/parameters/Body" }],
      responses: { 200: { $ref: "#/responses/One" } },
    },
    {
      parameters: {
        Limit: { name: "limit", in: "query", type: "integer", minimum: 0, exclusiveMinimum: true },
        Body: { name: "pet", in: "body", required: true, schema: { $ref: "#/definitions/Pet" } },
      },
      responses: {
        One: { description: "OK", schema: { $ref: "#/definitions/Pet" }, headers: { Link: { type: "string" } } },
      },
      definitions: { Pet: pet({ type: "string", "x-nullable": true }) },
      securityDefinitions: {
        login: { type: "basic" },
        robot: { type: "oauth2", flow: "application", tokenUrl: "/token", scopes: {} },
      },
    },
  );
  const media = { schema: { $ref: "#/components/schemas/Pet" } };
  const post = {
    parameters: [{ $ref: "#/components/parameters/Limit" }],
    requestBody: { required: true, content: { "application/json": media } },
    responses: {
      200: { description: "OK", content: { "text/yaml": media }, headers: { Link: { schema: { type: "string" } } } },
    },
  };
  const components = {
    parameters: { Limit: { name: "limit", in: "query", schema: { type: "integer", exclusiveMinimum: 0 } } },
    schemas: { Pet: pet({ type: ["string", "null"] }) },
    securitySchemes: {
      login: { type: "http", scheme: "Basic" },
      robot: { type: "oauth2", flows: { clientCredentials: { tokenUrl: "/token", scopes: {} } } },
    },
  };
  const repairs = [
    { target: "$.components.parameters.Limit.schema", update: { maximum: 9 } },
    { target: "$.components.schemas.Pet.properties.name.type[?@ == 'null']", remove: true },
  ];
  const converted = await readFiles({ "api.json": old }, { repairs });
  const native = await readFiles(
    { "api.json": { openapi: "3.1.0", paths: { "/a": { post } }, components } },
    { repairs },
  );
  expect(converted.problems).toEqual([]);
  expect(converted.document).toEqual(native.document);
  expect(converted.schemas.Pet).toEqual(pet({ type: "string" }));
});
