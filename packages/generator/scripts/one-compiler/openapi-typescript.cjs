// The library's entry point validates and bundles with Redocly, which takes longer than the types themselves.
// The generator needs neither, so it takes the transform and the printer alone.
exports.transform = require("openapi-typescript/dist/transform/index.cjs");
exports.astToString = require("openapi-typescript/dist/lib/ts.cjs").astToString;
