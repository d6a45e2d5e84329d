import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { publish } from "../build/publish.ts";
import { filesUnder, remove, writeFiles } from "../files.ts";
import { ROOT } from "../paths.ts";
import { findDataFolder } from "./data-folder.ts";
import { install } from "./install.ts";

const MANIFEST = { "system.json": '{ "id": "speed-factor" }' };
const BUILD = { ...MANIFEST, "build.json": '{ "sources": "1", "packs": "1" }', "speed-factor.mjs": "new" };

let home, dist, data, target;
beforeEach(() => {
  home = mkdtempSync(path.join(tmpdir(), "a home with spaces "));
  [dist, data] = [path.join(home, "my dist"), path.join(home, "Foundry Data")];
  target = path.join(data, "Data", "systems", "speed-factor");
  writeFiles(dist, BUILD);
  mkdirSync(path.join(data, "Data"), { recursive: true });
});
afterEach(() => remove(home));

const contents = (folder) =>
  Object.fromEntries(filesUnder(folder).map((file) => [file, readFileSync(path.join(folder, file), "utf8")]));
const find = (env, platform = "linux") => findDataFolder({ platform, home, env });

/** Holds a pack open from another process, as Foundry does. Returns the function that lets go. */
async function holdOpen(pack) {
  mkdirSync(pack, { recursive: true });
  const script = `const db = new (require("classic-level").ClassicLevel)(process.argv[1]);
    db.open().then(() => console.log("open"));
    process.stdin.on("end", () => db.close()).resume();`;
  const holder = spawn(process.execPath, ["-e", script, pack], { cwd: ROOT });
  await once(holder.stdout, "data");
  return async () => {
    holder.stdin.end();
    await once(holder, "exit");
  };
}

test.each([
  ["linux", ".local/share/FoundryVTT"],
  ["darwin", "Library/Application Support/FoundryVTT"],
  ["win32", "AppData/Local/FoundryVTT"],
])("finds the usual place on %s, and follows a moved folder", (platform, place) => {
  expect(find({}, platform)).toBeUndefined();
  mkdirSync(path.join(home, place, "Data"), { recursive: true });
  expect(find({}, platform)).toBe(path.join(home, place));
  writeFiles(path.join(home, place), { "Config/options.json": JSON.stringify({ dataPath: data }) });
  expect(find({}, platform)).toBe(data);
});

test("FOUNDRY_DATA is used as given, and a wrong one is explained", () => {
  expect(find({ FOUNDRY_DATA: data })).toBe(data);
  expect(find({ FOUNDRY_DATA: "~/Foundry Data" })).toBe(data);
  expect(() => find({ FOUNDRY_DATA: path.join(data, "Data") })).toThrow(`Did you mean ${data}?`);
  expect(() => find({ FOUNDRY_DATA: path.join(dist, "system.json") })).toThrow("has no folder named Data");
});

test("installs, and installs again over its own files", async () => {
  expect(await install(dist, data)).toBe(target);
  writeFiles(target, { "speed-factor.mjs": "old", "templates/retired.hbs": "" });
  await install(dist, data);
  expect(contents(target)).toEqual(BUILD);
  expect(readdirSync(path.dirname(target))).toEqual(["speed-factor"]);
});

test.each([
  ["another system", { ...BUILD, "system.json": '{ "id": "other" }' }],
  ["somebody's notes", { "notes.txt": "mine" }],
  ["a copy of the source", { ...MANIFEST, "src/main.ts": "mine" }],
])("leaves %s alone", async (_what, files) => {
  writeFiles(target, files);
  await expect(install(dist, data)).rejects.toThrow("was left alone");
  expect(contents(target)).toEqual(files);
});

test("a link to the build is already an installation", async () => {
  mkdirSync(path.dirname(target));
  symlinkSync(dist, target, "junction");
  await install(dist, data);
  writeFiles(dist, { "later.txt": "" });
  expect(contents(target)).toHaveProperty(["later.txt"]);
});

test("refuses while a pack is open, and installs once it is closed", async () => {
  writeFiles(target, { ...BUILD, "speed-factor.mjs": "old" });
  const release = await holdOpen(path.join(target, "packs/monsters"));
  try {
    await expect(install(dist, data)).rejects.toThrow(/monsters pack open.*setup screen/);
    expect(contents(target)["speed-factor.mjs"]).toBe("old");
  } finally {
    await release();
  }
  await install(dist, data);
  expect(contents(target)).toEqual(BUILD);
});

test("a rebuild in place updates the script around open packs, but will not replace them", async () => {
  writeFiles(target, { ...BUILD, "speed-factor.mjs": "old", "retired.css": "" });
  const release = await holdOpen(path.join(target, "packs/monsters"));
  try {
    await publish(dist, target);
    expect(contents(target)["speed-factor.mjs"]).toBe("new");
    expect(readdirSync(target).sort()).toEqual(["build.json", "packs", "speed-factor.mjs", "system.json"]);
    writeFiles(dist, { "build.json": '{ "sources": "2", "packs": "2" }' });
    await expect(publish(dist, target)).rejects.toThrow("monsters pack open");
  } finally {
    await release();
  }
});
