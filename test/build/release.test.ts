import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, expect, test } from "vitest";
import { copyFolder, filesUnder, readJson, remove, writeFiles } from "../../tools/files.ts";
import { openTable } from "../../tools/host/headless/table.ts";
import { readManifest } from "../../tools/manifest.ts";
import { DIST, ROOT } from "../../tools/paths.ts";
import { addressesOf, checkVersions } from "../../tools/release/manifest.ts";
import { runTool } from "./run-tool.ts";

const folder = mkdtempSync(path.join(tmpdir(), "release "));
const unzipped = path.join(folder, "unzipped");
const { version, packs } = readManifest(ROOT);
const read = (...file) => readFileSync(path.join(...file));
const unzip = (out) => unzipSync(read(folder, out, "speed-factor.zip"));

const pack = (args, repository = "") =>
  runTool("release", args, { from: folder, env: { GITHUB_REPOSITORY: repository } });

let printed;
beforeAll(() => {
  printed = pack(["--tag", `v${version}`, "--out", "tagged"], "owner/name");
  expect(printed.status, printed.stderr).toBe(0);
  writeFiles(unzipped, unzip("tagged"));
});
afterAll(() => remove(folder));

test("the manifest, in the zip and beside it, leads to this version and to the latest", () => {
  expect(readJson(path.join(folder, "tagged/system.json"))).toEqual({
    ...readManifest(ROOT),
    url: "https://github.com/owner/name",
    manifest: "https://github.com/owner/name/releases/latest/download/system.json",
    download: `https://github.com/owner/name/releases/download/v${version}/speed-factor.zip`,
  });
  expect(read(unzipped, "system.json")).toEqual(read(folder, "tagged/system.json"));
});

test("the zip holds the very files that the tests load, their licences, and no stray of LevelDB's", () => {
  const plain = (root) => filesUnder(root).filter((file) => !/^(packs\/|system\.json)/.test(file));
  expect(plain(unzipped)).toEqual(plain(DIST));
  expect(plain(DIST).filter((file) => !read(DIST, file).equals(read(unzipped, file)))).toEqual([]);
  expect(plain(unzipped)).toEqual(expect.arrayContaining(["LICENSE", "THIRD-PARTY-LICENSES.md", "icons/LICENSE.txt"]));
  expect(filesUnder(unzipped, ["packs"]).filter((file) => !/(\.ldb|CURRENT|MANIFEST-\d+)$/.test(file))).toEqual([]);
});

test("the script is minified from the system's own source and two libraries, and its size is printed", () => {
  const script = read(unzipped, "speed-factor.mjs");
  const { sources, sourcesContent } = readJson(path.join(unzipped, "speed-factor.mjs.map"));
  expect(sources).toContain("src/main.ts");
  expect(sources.filter((file) => !/^src\/(?!.*\.test\.ts)|node_modules\/(d3-dsv|valibot)\//.test(file))).toEqual([]);
  expect(script.length).toBeLessThan(sourcesContent.join("").length / 2);
  expect(printed.stdout).toContain(`${Math.round(script.length / 1000)} kB minified`);
});

test("every subclass keeps its name, from which Foundry makes sheet ids and render hooks", () => {
  const { sourcesContent } = readJson(path.join(unzipped, "speed-factor.mjs.map"));
  const written = sourcesContent.join("\n").match(/(?<=(?<!declare) class |^class )[A-Z]\w+(?= extends)/gm);
  const shipped = String(read(unzipped, "speed-factor.mjs")).match(/\w+(?==class extends)|(?<=class )\w+/g);
  expect(written).toContain("CharacterSheet");
  expect(written.filter((name) => !shipped.includes(name))).toEqual([]);
});

test("the unzipped system loads, with entries in every pack", async () => {
  const table = await openTable({ dist: unzipped });
  const gm = await table.join("Gamemaster");
  const filled = await gm.evaluate(
    async (names) => {
      const entries = await Promise.all(names.map((name) => game.packs.get(`speed-factor.${name}`).getIndex()));
      return names.filter((_, index) => entries[index].size > 0);
    },
    packs.map(({ name }) => name),
  );
  expect(filled).toEqual(packs.map(({ name }) => name));
  expect(await gm.evaluate(() => CONFIG.ui.combat.name)).toBe("SpeedFactorTracker");
  expect(table.errors).toEqual([]);
  await table.close();
});

test("with no repository there is a zip, no address, and word of what is needed", () => {
  copyFolder(path.join(folder, "tagged"), path.join(folder, "bare"));
  expect(pack(["--out", "bare"])).toMatchObject({ status: 0, stdout: expect.stringContaining("--repository") });
  expect(readdirSync(path.join(folder, "bare"))).toEqual(["speed-factor.zip"]);
  expect(JSON.parse(String(Buffer.from(unzip("bare")["system.json"])))).toEqual(readManifest(ROOT));
});

test("a release is refused for a wrong tag, for want of a repository, or over another system.json", () => {
  const refusal = (text) => ({ status: 1, stderr: expect.stringContaining(text) });
  expect(pack(["--tag", version, "--out", "no"], "owner/name")).toMatchObject(refusal(`tagged v${version}`));
  expect(pack(["--tag", `v${version}`, "--out", "no"])).toMatchObject(refusal("needs --repository"));
  expect(pack(["--out", "unzipped"])).toMatchObject(refusal("not from an earlier release"));
  expect(() => checkVersions("1.0.0", "1.0.1", "v1.0.1")).toThrow("Make them agree");
});

test.each(["", "name", "https://github.com/owner/name", "owner/name.git", "owner/..", "owner/a name"])(
  "'%s' is not a repository",
  (given) => expect(() => addressesOf(given, "1.0.0")).toThrow("OWNER/NAME"),
);
