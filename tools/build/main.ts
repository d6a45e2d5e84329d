import { runScript, subcommand, textFlag } from "../command-line.ts";
import { DIST, userPath } from "../paths.ts";
import { build, summary } from "./build.ts";

const BUILD = subcommand({
  synopsis: "[--out FOLDER]",
  help: `Builds the installable system.
  --out FOLDER  An empty folder, or an earlier build. Otherwise the checkout's dist`,
  flags: { out: textFlag },
  async run({ out }) {
    const folder = out ? userPath(out) : DIST;
    console.log(summary(folder, await build(folder)));
  },
});

await runScript("npm run build", BUILD);
