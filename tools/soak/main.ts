import { availableParallelism } from "node:os";
import * as v from "valibot";
import { buildIfStale } from "../build/build.ts";
import { runScript, subcommand, textFlag, wholeFlag, type FlagValues } from "../command-line.ts";
import { DIST, userPath } from "../paths.ts";
import { Counts } from "./counts.ts";
import { runJob } from "./jobs.ts";
import type { TrialResult } from "./play.ts";

const FIGHTS = 2000;
const LAST_STEPS = 20;
const MOST_FAILURES = 10;
const PROGRESS_EVERY = 100;

const HELP = `Plays random fights on several clients of the stand-in, while things go wrong. See docs/testing.md.
  --fights  How many to play. Default ${FIGHTS}. A single fight is shown step by step.
  --seed    The first fight's seed; each next fight has the next number. Default 1.
  --jobs    How many processes share them. Default: one for each core.
  --dist    A built system to play, in place of this checkout's.`;

const LARGEST = 2 ** 31;
const FLAGS = {
  fights: v.optional(wholeFlag(1, LARGEST), String(FIGHTS)),
  seed: v.optional(wholeFlag(0, LARGEST), "1"),
  jobs: v.optional(wholeFlag(1, LARGEST), String(availableParallelism())),
  dist: textFlag,
};

function show({ seed, steps, failure }: TrialResult, isAlone: boolean, dist?: string): void {
  if (!failure && !isAlone) return;
  console.log(`\nSeed ${seed}${isAlone ? "" : ", last steps"}:`);
  for (const step of isAlone ? steps : steps.slice(-LAST_STEPS)) console.log(`  ${step}`);
  if (!failure) return;
  console.log(`FAILED, ${failure.message}`);
  console.log(`Replay: npm run -s soak -- --seed ${seed} --fights 1${dist ? ` --dist ${JSON.stringify(dist)}` : ""}\n`);
}

async function soak(values: FlagValues<typeof FLAGS>): Promise<void> {
  const { fights, seed: first } = values;
  const jobs = Math.min(values.jobs, fights);
  if (!values.dist) await buildIfStale();

  const [counts, failed, began] = [new Counts(), [] as number[], Date.now()];
  const seconds = (): number => Math.round((Date.now() - began) / 1000);
  let [handedOut, played] = [0, 0];
  const next = (): number | null => (handedOut < fights && failed.length < MOST_FAILURES ? first + handedOut++ : null);
  const onPlayed = (fight: TrialResult): void => {
    counts.merge(fight.totals);
    if (fight.failure) failed.push(fight.seed);
    show(fight, fights === 1, values.dist);
    if (++played % PROGRESS_EVERY === 0 && played < fights) console.error(`${played} of ${fights} in ${seconds()} s`);
  };
  const dist = values.dist ? userPath(values.dist) : DIST;
  await Promise.all(Array.from({ length: jobs }, () => runJob(dist, next, onPlayed)));

  const verdict = failed.length > 0 ? `${failed.length} failed (seeds ${failed.join(", ")})` : "none failed";
  console.log(`\n${counts.toString()}\n\nPlayed ${played} of ${fights} in ${seconds()} s; ${verdict}.`);
  if (failed.length > 0) process.exitCode = 1;
}

const synopsis = "[--fights N] [--seed N] [--jobs N] [--dist FOLDER]";
await runScript("npm run -s soak", subcommand({ synopsis, help: HELP, flags: FLAGS, run: soak }));
