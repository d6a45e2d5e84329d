import { buildIfStale } from "../build/build.ts";
import { Misuse, runScript, subcommand, switchFlag } from "../command-line.ts";
import { DIST, userPath } from "../paths.ts";
import { Tally } from "../tally.ts";
import { playFile } from "./play.ts";
import { withStandIn } from "./stand-in.ts";

const SCENARIO = subcommand({
  synopsis: "[--live] FILE...",
  help: "Plays each YAML file on the stand-in or, with --live, in the Foundry at FOUNDRY_URL. See docs/scenarios.md.",
  flags: { live: switchFlag },
  takesFiles: true,
  async run({ live }, files) {
    if (files.length === 0) throw new Misuse("Name at least one file.");
    const tally = new Tally();
    if (live) {
      const { liveSettings, withLiveTable } = await import("../live/table.ts");
      await withLiveTable(liveSettings(process.env), async (table) => {
        for (const file of files)
          await tally.check(file, () => table.unlessInterrupted(playFile(table, userPath(file))));
      });
    } else {
      await buildIfStale();
      for (const file of files) {
        await tally.check(file, () => withStandIn(DIST, (table) => playFile(table, userPath(file))));
      }
    }
    process.exitCode = tally.close();
  },
});

await runScript("npm run -s scenario", SCENARIO);
