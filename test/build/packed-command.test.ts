import { execFileSync, execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../tools/chromium.ts";
import { filesUnder, hashOf, readJson, remove } from "../../tools/files.ts";
import { DIST, ROOT } from "../../tools/paths.ts";
import { joinGame } from "../browser/practice-table.ts";

const { name, version, bin, dependencies, bundleDependencies } = readJson(path.join(ROOT, "package.json"));
const folder = mkdtempSync(path.join(tmpdir(), "packed command "));
const [unpacked, home] = [path.join(folder, "package"), path.join(folder, "home")];
const program = path.join(unpacked, bin["speed-factor"]);
// The home is empty, so no real Foundry is found. INIT_CWD is what an npm script further up would leave.
const options = { cwd: home, env: { HOME: home, USERPROFILE: home, INIT_CWD: ROOT }, encoding: "utf8" } as const;
const run = (...args) => spawnSync(process.execPath, [program, ...args], options);

let asPacked;
beforeAll(() => {
  execSync(`npm pack --offline --loglevel=error --pack-destination "${folder}"`, { cwd: ROOT });
  execFileSync("tar", ["-xzf", `${name}-${version}.tgz`], { cwd: folder });
  for (const file of filesUnder(unpacked)) chmodSync(path.join(unpacked, file), 0o444);
  asPacked = hashOf(unpacked, ["."]);
  mkdirSync(path.join(home, "foundry/Data"), { recursive: true });
});
afterAll(() => {
  const afterUse = asPacked && hashOf(unpacked, ["."]);
  remove(folder);
  expect(afterUse, "the command wrote to its own package").toBe(asPacked);
});

test("the package holds the command, the build and every dependency, and nothing of the checkout", () => {
  const files = filesUnder(unpacked);
  expect(files.filter((file) => !/^(bin|dist|node_modules)\//.test(file))).toEqual([
    "LICENSE",
    "README.md",
    "package.json",
  ]);
  expect(files.filter((file) => /\/(LOCK|LOG(\.old)?)$/.test(file))).toEqual([]);
  expect(bundleDependencies).toEqual(Object.keys(dependencies));
  const script = readFileSync(program, "utf8");
  expect(script.split("\n", 1)).toEqual(["#!/usr/bin/env node"]);
  expect(script.includes(path.join(ROOT, "dist"))).toBe(false);
});

test("it tells its version and its commands", () => {
  for (const flag of ["--version", "-v"]) expect(run(flag)).toMatchObject({ status: 0, stdout: `${version}\n` });
  const stdout = expect.stringMatching(/install[^]*practice[^]*convert/);
  for (const flag of ["--help", "-h"]) expect(run(flag)).toMatchObject({ status: 0, stdout });
});

test.each(["install", "practice", "convert"])("%s has its own help", (command) => {
  const stdout = expect.stringContaining(`Usage: speed-factor ${command} [--`);
  expect(run(command, "--help")).toMatchObject({ status: 0, stdout });
});

test.each([
  [[], "Usage: speed-factor COMMAND"],
  [["toString"], "Unknown command 'toString'"],
  [["--port"], "Unknown option '--port'"],
  [["convert", "--sumary"], "Unknown option '--sumary'\nUsage: speed-factor convert"],
  [["convert"], "Name at least one file"],
  [["convert", "--out", "", "guard.txt"], "--out needs a value"],
  [["install", "--data="], "--data needs a value"],
  [["practice", "--port", "70000"], "from 0 to 65535"],
  [["install"], "data folder was not found"],
  [["install", "--data", "foundry/Data"], "Did you mean"],
])("%j is refused in plain words", (args, words) => {
  const { status, stdout, stderr } = run(...args);
  expect({ status, stdout, stderr }).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(words) });
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("install leaves a copy that Foundry can write to, and can be repeated", () => {
  const target = path.join(home, "foundry/Data/systems/speed-factor");
  for (let time = 0; time < 2; time++) expect(run("install", "--data", "foundry")).toMatchObject({ status: 0 });
  expect(hashOf(target, ["."])).toBe(hashOf(path.join(unpacked, "dist"), ["."]));
  expect(hashOf(target, ["speed-factor.mjs"])).toBe(hashOf(DIST, ["speed-factor.mjs"]));
  expect(filesUnder(target).filter((file) => !(statSync(path.join(target, file)).mode & 0o200))).toEqual([]);
});

test("convert reads and writes where the user stands, and knows the weapons", () => {
  writeFileSync(path.join(home, "guard.txt"), "Guard: AC 5; MV 12; HD 1; THAC0 19; #AT 1; Dmg 1-8 (long sword); ML 11");
  expect(run("convert", "--out", "actors", "guard.txt")).toMatchObject({ status: 0 });
  expect(readJson(path.join(home, "actors/guard.json"))).toMatchObject({
    system: { armorClass: 15 },
    items: [{ name: "Long Sword", img: expect.stringContaining("systems/speed-factor/icons/") }],
  });
});

test("practice serves a table with its fight ready", async () => {
  const server = spawn(process.execPath, [program, "practice", "--port", "0"], options);
  onTestFinished(() => void server.kill());
  const [said] = await Promise.race([once(server.stdout, "data"), once(server.stderr, "data")]);
  expect(String(said)).toContain("has a fight ready at");
  const url = new URL(/http:\S+/.exec(said)[0]);

  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("response", (response) => response.status() >= 400 && errors.push(response.url()));
  await joinGame(page, url.origin, "Gamemaster");
  await page.getByText("Start the fight", { exact: true }).first().waitFor({ state: "attached" });
  expect(errors).toEqual([]);
});
