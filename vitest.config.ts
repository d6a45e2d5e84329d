import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "tools/**/*.test.ts", "test/**/*.test.ts"],
    exclude: ["test/live/**"],
    maxWorkers: 2,
    // Loading the rules, the packs and the stand-in afresh for each file would take longer than most files run.
    isolate: false,
    // Browser and multi-client tests start whole tables, which is slow on a small shared machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
