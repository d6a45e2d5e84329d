import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const LONG = /live-driver|\/soak\/|\/browser\//;

/** A long file that began last would leave the other worker idle. */
class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification): number => Number(LONG.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "tools/**/*.test.ts", "test/**/*.test.ts"],
    exclude: ["test/live/**"],
    maxWorkers: 2,
    sequence: { sequencer: LongFirst },
    // Loading the rules, the packs and the stand-in afresh for each file would take longer than most files run.
    isolate: false,
    // More room for new objects, of which the clients make many.
    execArgv: ["--min-semi-space-size=32", "--max-semi-space-size=64"],
    // Browser and multi-client tests start whole tables, which is slow on a small shared machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
