import { Problem, runMain } from "../../tools/errors.ts";
import { liveSettings, withLiveTable } from "../../tools/live/table.ts";
import { Tally } from "../../tools/tally.ts";
import { CHECKS, runSuite } from "./suite.ts";

await runMain(async () => {
  const settings = liveSettings(process.env);
  const words = process.argv.slice(2);
  const chosen = CHECKS.filter(({ name }) => words.length === 0 || words.some((word) => name.includes(word)));
  if (chosen.length === 0) throw new Problem(`No check has ${words.join(" or ")} in its name.`);
  const tally = new Tally();
  await withLiveTable(settings, (table) => runSuite(table, tally, chosen));
  process.exitCode = tally.close();
});
