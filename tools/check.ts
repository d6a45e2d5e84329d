import { spawnSync } from "node:child_process";
import { Problem, runMain } from "./errors.ts";
import { filesUnder } from "./files.ts";
import { ROOT } from "./paths.ts";
import { keyOf, parse } from "./schemas.ts";

const scenarios = filesUnder(ROOT, ["test/scenarios"]).filter((file) => file.endsWith(".yaml"));

/** Arguments to Node, which spares us a shell and its differences between platforms. */
const STAGES: Record<string, string[][]> = {
  lint: [
    ["node_modules/eslint/bin/eslint.js", "--max-warnings=0", "."],
    ["node_modules/prettier/bin/prettier.cjs", "--check", "."],
  ],
  typecheck: [".", "src/rules", "tools"].map((project) => ["node_modules/typescript7/bin/tsc", "-p", project]),
  build: [["tools/run.js", "tools/build/main.ts"]],
  vitest: [["node_modules/vitest/vitest.mjs", "run"]],
  scenarios: [["tools/run.js", "tools/scenario/main.ts", ...scenarios]],
};

function passes(args: string[]): boolean {
  const env = { ...process.env, INIT_CWD: ROOT };
  return spawnSync(process.execPath, args, { cwd: ROOT, env, stdio: "inherit" }).status === 0;
}

await runMain(async () => {
  const asked = process.argv.slice(2).map((name) => parse(keyOf(STAGES, "stage"), name, "npm test"));
  const stages = Object.entries(STAGES).filter(([name]) => asked.length === 0 || asked.includes(name));
  const failed: string[] = [];
  for (const [name, runs] of stages) {
    console.log(`\n== ${name}`);
    // Done once here, or each browser test would start its own installation.
    if (name === "vitest") (await import("./chromium.ts")).ensureChromium();
    if (runs.map(passes).includes(false)) failed.push(name);
    // What follows would test an older build.
    if (failed.includes("build")) break;
  }
  if (failed.length > 0) throw new Problem(`\nFailed: ${failed.join(", ")}.`);
  console.log(`\nPassed: ${stages.map(([name]) => name).join(", ")}.`);
});
