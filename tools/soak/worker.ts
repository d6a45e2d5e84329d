/** One job: it plays each seed that it is sent, and answers with what happened. */
import { readSystem } from "../host/headless/read-system.ts";
import { Soak } from "./play.ts";

const soak = readSystem(process.argv[2] ?? "").then((system) => new Soak(system));

async function answer(seed: number): Promise<void> {
  process.send?.(await (await soak).play(seed));
}

process.on("message", (seed: number) => void answer(seed));
process.on("disconnect", () => process.exit());
process.send?.(null);
