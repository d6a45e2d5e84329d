import { spawn } from "node:child_process";
import { once } from "node:events";
import { Problem, runMain } from "./errors.ts";
import { filesUnder } from "./files.ts";
import { ROOT } from "./paths.ts";
import { keyOf, parse } from "./schemas.ts";

const SCENARIOS = filesUnder(ROOT, ["test/scenarios"]).filter((file) => file.endsWith(".yaml"));
const RULE_TESTS = [
  "character",
  "content",
  "encounter",
  "expedition",
  "first-edition",
  "memory",
  "round",
  "shadowdark",
  "spoils",
];
const VITEST = ["node_modules/vitest/vitest.mjs", "run"];

/** Each stage's commands, as arguments to Node, which spares us a shell and its differences between platforms. */
const STAGES = {
  lint: [
    ["node_modules/eslint/bin/eslint.js", "--max-warnings=0", "."],
    ["node_modules/oxlint/bin/oxlint", "."],
    ["node_modules/prettier/bin/prettier.cjs", "--check", "."],
  ],
  typecheck: [".", "src/rules", "tools"].map((project) => ["node_modules/typescript7/bin/tsc", "-p", project]),
  build: [["tools/run.js", "tools/build/main.ts"]],
  scenarios: [["tools/run.js", "tools/scenario/main.ts", ...SCENARIOS]],
  rules: [[...VITEST, "src/rules/", ...RULE_TESTS.map((folder) => `test/${folder}/`)]],
  vitest: [VITEST],
};
type Stage = keyof typeof STAGES;

/** `vitest` includes `rules`. */
const EVERYTHING: Stage[] = ["lint", "typecheck", "build", "scenarios", "vitest"];

/** Node starts with so little room for new objects that these tools would spend much of their time collecting them. */
const ROOMY_HEAP = "--min-semi-space-size=32";

/** Output goes to `held`, or else straight to the terminal. */
async function passes(args: string[], held?: Buffer[]): Promise<boolean> {
  const env = { ...process.env, INIT_CWD: ROOT };
  const child = spawn(process.execPath, [ROOMY_HEAP, ...args], { cwd: ROOT, env, stdio: held ? "pipe" : "inherit" });
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk: Buffer) => held?.push(chunk));
  await once(child, "close");
  return child.exitCode === 0;
}

/** A stage that runs beside others prints when it ends, so that their lines do not mix. */
async function runStage(stage: Stage, { alone = false } = {}): Promise<boolean> {
  const heading = `\n== ${stage}\n`;
  const held = alone ? undefined : [Buffer.from(heading)];
  if (alone) process.stdout.write(heading);
  const results = [];
  for (const args of STAGES[stage]) results.push(await passes(args, held));
  if (held) process.stdout.write(Buffer.concat(held));
  return !results.includes(false);
}

await runMain(async () => {
  const named = process.argv.slice(2).map((name) => parse(keyOf(STAGES, "stage"), name, "npm test"));
  const asked = named.length > 0 ? named : EVERYTHING;
  const failed: Stage[] = [];
  const run = async (stage: Stage, options?: { alone: boolean }): Promise<void> => {
    if (asked.includes(stage) && !(await runStage(stage, options))) failed.push(stage);
  };
  // After a failed build, the tests would load an older one.
  const isBuilt = run("build").then(() => !failed.includes("build"));
  const afterBuild = async (stage: Stage): Promise<void> => {
    if (await isBuilt) await run(stage);
  };
  await Promise.all([run("lint"), run("typecheck"), afterBuild("scenarios"), afterBuild("rules")]);

  if (asked.includes("vitest") && (await isBuilt)) {
    // Done once here, or each browser test would start its own installation.
    (await import("./chromium.ts")).ensureChromium();
    await run("vitest", { alone: true });
  }
  if (failed.length > 0) throw new Problem(`\nFailed: ${failed.join(", ")}.`);
  console.log(`\nPassed: ${asked.join(", ")}.`);
});
