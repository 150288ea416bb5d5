import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const locate = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: {
      "opmint/runtime": locate("packages/runtime/src/index.ts"),
      "cloudflare:workers": locate("packages/runtime/src/http/auth/signin/workers-module.ts"),
    },
  },
  test: {
    include: ["packages/*/test/**/*.test.ts", "examples/*/test/**/*.test.ts", "test/**/*.test.ts"],
    // An alias reaches only the dependencies that are inlined.
    server: { deps: { inline: ["@cloudflare/workers-oauth-provider"] } },
    // Loading the compiler and the SDKs again for each file would add a third to the run.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 180_000,
    maxWorkers: "100%",
  },
});
