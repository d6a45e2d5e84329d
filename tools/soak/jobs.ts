import { fork } from "node:child_process";
import path from "node:path";
import { Problem } from "../errors.ts";
import { ROOT } from "../paths.ts";
import type { TrialResult } from "./play.ts";

// Clients make much short-lived garbage.
const NODE_FLAGS = ["--max-semi-space-size=64"];

/** Only a loop that never ends takes this long, and the process that is in it cannot say so. */
const FIGHT_SECONDS = 300;

/** Has a process of its own play the seeds that `next` hands out, until there are no more. */
export function runJob(
  dist: string,
  next: () => number | null,
  onPlayed: (played: TrialResult) => void,
): Promise<void> {
  const job = fork(path.join(ROOT, "tools/run.js"), ["tools/soak/worker.ts", dist], { execArgv: NODE_FLAGS });
  const watchdog = setTimeout(() => job.kill(), FIGHT_SECONDS * 1000);
  let seed: number | null = null;
  job.on("message", (played: TrialResult | null) => {
    watchdog.refresh();
    if (played) onPlayed(played);
    seed = next();
    if (seed === null) job.disconnect();
    else job.send(seed);
  });
  return new Promise((resolve, reject) => {
    job.on("exit", (status) => {
      clearTimeout(watchdog);
      if (status === 0) resolve();
      else reject(new Problem(`A job crashed or hung${seed === null ? "" : ` in the fight with seed ${seed}`}.`));
    });
  });
}
