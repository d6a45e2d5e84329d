/** Builds the `speed-factor` command as one script, which needs only the package's `dependencies` and `dist`. */
import path from "node:path";
import { pathToFileURL } from "node:url";
import { build, normalizePath, type Plugin } from "vite";
import PACKAGE from "../../package.json" with { type: "json" };
import { buildIfStale } from "../build/build.ts";
import { runMain } from "../errors.ts";
import { copyFolder } from "../files.ts";
import { ROOT } from "../paths.ts";
import { FONT_AWESOME } from "../practice/files.ts";
import { GLYPHS } from "../practice/pictures.ts";

/** One folder deep, as `tools` is, so that paths.ts finds the same root from either. */
const BIN = path.join(ROOT, "bin");

/** Modules that need the sources or the development tools. Each exports only functions of no arguments. */
const PRECOMPUTED = [
  "tools/convert/armory.ts",
  "tools/host/headless/client-code.ts",
  "tools/practice/built-system.ts",
  "tools/practice/bundle.ts",
].map((file) => normalizePath(path.join(ROOT, file)));

async function precomputedExport([name, ask]: [string, () => unknown]): Promise<string> {
  const answer = ask();
  const json = JSON.stringify(await answer);
  return `export const ${name} = ${answer instanceof Promise ? "async " : ""}() => JSON.parse(${JSON.stringify(json)});`;
}

/** Calls those functions now, and bundles their results in their place. */
const precompute: Plugin = {
  name: "precompute",
  async load(id) {
    if (!PRECOMPUTED.includes(id)) return null;
    const exported = (await import(pathToFileURL(id).href)) as Record<string, () => unknown>;
    return (await Promise.all(Object.entries(exported).map(precomputedExport))).join("\n");
  },
};

await runMain(async () => {
  await buildIfStale();
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "error",
    plugins: [precompute],
    ssr: { noExternal: true, external: Object.keys(PACKAGE.dependencies) },
    build: {
      ssr: "tools/cli/main.ts",
      outDir: BIN,
      license: { fileName: "THIRD-PARTY-LICENSES.md" },
      rolldownOptions: { output: { entryFileNames: "speed-factor.js", banner: "#!/usr/bin/env node" } },
    },
  });
  copyFolder(path.join(ROOT, "tools/practice"), BIN, ["styles"]);
  const glyphs = [...GLYPHS.values()].map((name) => `svgs/solid/${name}.svg`);
  copyFolder(FONT_AWESOME, path.join(BIN, "fontawesome"), ["LICENSE.txt", "css/all.min.css", "webfonts", ...glyphs]);
});
