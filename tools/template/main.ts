import { writeFileSync } from "node:fs";
import path from "node:path";
import { format, resolveConfig } from "prettier";
import { buildIfStale } from "../build/build.ts";
import { runMain } from "../errors.ts";
import { withModels } from "../packs/models.ts";
import { DIST, ROOT } from "../paths.ts";
import { templateOf } from "./template.ts";

await runMain(async () => {
  await buildIfStale();
  const filepath = path.join(ROOT, "template.json");
  const json = JSON.stringify(await withModels(DIST, templateOf));
  writeFileSync(filepath, await format(json, { ...(await resolveConfig(filepath)), filepath }));
  console.log(`Wrote ${filepath}.`);
});
