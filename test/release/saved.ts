import { readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../../tools/paths.ts";
import { worldFile } from "../../tools/snapshot/promises.ts";

export const read = (file) => readFileSync(path.join(ROOT, file), "utf8");
export const savedIn = (format) => JSON.parse(read(worldFile(format)));
export const named = (sources, name) => sources.find((source) => source.name.startsWith(name));

/** In the code, `token` and `id` find things by name, and `wound` is the card on which Snag lost 3 hit points. */
export async function on(table, seat, code) {
  const value = await seat.evaluate(`(async (api) => {
    const token = (name) => game.scenes.active.tokens.find((each) => each.name.startsWith(name));
    const id = (name) => token(name).uuid;
    const wound = game.messages.find(({ card }) => card?.report.command === "damage");
    return ${code};
  })(game.system.api)`);
  await table.idle();
  return value;
}
