import { defineConfig } from "vitest/config";
import base from "../../vitest.config.ts";

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ["**/test/slow/*.slow.ts"],
    isolate: true,
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
