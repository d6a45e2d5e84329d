import * as v from "valibot";
import { subcommand, wholeFlag } from "../command-line.ts";
import { codeOf, Problem } from "../errors.ts";
import { DIST } from "../paths.ts";
import { builtSystem } from "./built-system.ts";
import { servePractice } from "./serve.ts";

const PORT_FAULTS: Partial<Record<string, string>> = { EADDRINUSE: "is in use", EACCES: "is reserved" };

export const PORT_FLAG = { port: v.optional(wholeFlag(0, 65535)) };
export const PORT_HELP = "  --port NUMBER  Otherwise 30014, or a free port if that is taken. 0 asks for any free port";

export async function openPracticeTable(port: number | undefined): Promise<void> {
  const options = { dist: DIST, read: builtSystem, port, ready: true, welcome: true };
  const { url } = await servePractice(options).catch((error: unknown) => {
    const fault = PORT_FAULTS[codeOf(error)];
    throw fault && port ? new Problem(`Port ${port} ${fault}. Choose another.`) : error;
  });
  console.log(`\nThe practice table, which is not Foundry, has a fight ready at ${url}\nPress Ctrl+C to stop.`);
}

export const PRACTICE = subcommand({
  synopsis: "[--port NUMBER]",
  help: `Serves the practice table to this computer alone: a fight to try in a browser, without Foundry. Nothing is saved.
${PORT_HELP}`,
  flags: PORT_FLAG,
  run: ({ port }) => openPracticeTable(port),
});
