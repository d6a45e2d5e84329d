import { FORMAT } from "../../src/rules/core/upgrade.ts";
import { buildIfStale } from "../build/build.ts";
import { runScript, subcommand, switchFlag } from "../command-line.ts";
import { ROOT } from "../paths.ts";
import { PACK_IDS, packIds, SURFACE, worldFile } from "./promises.ts";
import { recordList, recordWorld } from "./record.ts";
import { savedWorld } from "./saved-world.ts";
import { publicSurface } from "./surface.ts";

/** One document to a line, which keeps the file short. */
async function worldText(): Promise<string> {
  const { documents, ...rest } = await savedWorld();
  const lists = Object.entries(documents).map(
    ([name, sources]) => `"${name}": [\n${sources.map((source) => JSON.stringify(source)).join(",\n")}\n]`,
  );
  return `${JSON.stringify(rest).slice(0, -1)}, "documents": {\n${lists.join(",\n")}\n}}\n`;
}

const SNAPSHOT = subcommand({
  synopsis: "[--replace]",
  help: `Records the public surface, the pack ids and a saved world in test/release. See docs/upgrades.md.
  --replace  The present records are drafts. Keep only what a tagged release has`,
  flags: { replace: switchFlag },
  async run({ replace }) {
    const recording = { root: ROOT, replace };
    await buildIfStale();
    console.log(recordList(recording, SURFACE, await publicSurface()));
    console.log(recordList(recording, PACK_IDS, await packIds()));
    console.log(await recordWorld(recording, worldFile(FORMAT), worldText));
  },
});

await runScript("npm run snapshot", SNAPSHOT);
