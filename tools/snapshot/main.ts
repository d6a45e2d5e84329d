import { parseArgs } from "node:util";
import { FORMAT } from "../../src/rules/core/upgrade.ts";
import { buildIfStale } from "../build/build.ts";
import { runMain } from "../errors.ts";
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

await runMain(async () => {
  const { values } = parseArgs({ options: { replace: { type: "boolean" } } });
  const recording = { root: ROOT, ...values };
  await buildIfStale();
  console.log(recordList(recording, SURFACE, await publicSurface()));
  console.log(recordList(recording, PACK_IDS, await packIds()));
  console.log(await recordWorld(recording, worldFile(FORMAT), worldText));
});
