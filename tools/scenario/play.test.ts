import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, test } from "vitest";
import { runTool } from "../../test/build/run-tool.ts";
import { withScratch } from "../files.ts";
import { DIST } from "../paths.ts";
import { playFile } from "./play.ts";
import { withStandIn } from "./stand-in.ts";

/** Ann's turn has begun, and the next step is the third. */
const duel = (...steps) => `title: Duel
creatures:
  ann: { side: party, at: [1, 0], ready: [long sword] }
  orc: { side: the wild bunch, at: [0, 0], ready: [Long Sword] }
steps:
  - start: {}
  - initiative: { party: 1, the wild bunch: 9 }
${steps.map((step) => `  - { ${step} }`).join("\n")}`;

function play(content) {
  return withScratch(tmpdir(), (folder) => {
    const file = path.join(folder, "scenario.yaml");
    writeFileSync(file, content);
    return withStandIn(DIST, (table) => playFile(table, file));
  });
}

const ATTACK = "attack: { who: ann, target: orc }";
const FLEE = "who: ann, path: [[2, 0]]";

test("a true scenario passes", async () => {
  const steps = [
    `${ATTACK}, dice: { d20: [15], d8: [3] }`,
    `${ATTACK}, refused: true`,
    `move: { ${FLEE}, reactions: [{ orc: decline }] }`,
    "expect: { acting: [ann], ann: { at: [2, 0] }, orc: { hp: 7, reaction: true } }",
  ];
  expect(await play(duel(...steps))).toBe("Duel");
});

test.each([
  ["a wrong expectation", "expect: { orc: { hp: 3 } }", "step 3 (expect): orc hp: expected 3, got 10"],
  ["a wrong turn", "expect: { acting: [orc] }", 'step 3 (expect): acting: expected ["orc"], got ["ann"]'],
  ["an unused face", `${ATTACK}, dice: { d20: [2], d8: [3] }`, "step 3 (attack): unused faces: d8 [3]"],
  ["a missing face", `${ATTACK}, dice: { d20: [15] }`, "step 3 (attack): missing face: a d8"],
  ["an unexpected prompt", `move: { ${FLEE} }`, "step 3 (move): expected no further prompt, but orc"],
  [
    "an absent prompt",
    "move: { who: ann, path: [[1, 1]], reactions: [{ orc: attack }] }",
    "step 3 (move): expected a prompt for orc, got none",
  ],
  ["a step that is not refused", "end: ann, refused: true", "step 3 (end): expected a refusal"],
  ["a refused command", "attack: { who: orc, target: ann }", "step 3 (attack): expected to be allowed"],
  ["a refused move", "move: { who: orc, path: [[0, 1]] }", "step 3 (move): expected to be allowed"],
])("%s fails, naming the step", async (_fault, step, line) => {
  await expect(play(duel(step))).rejects.toThrow(line);
});

test.each([
  ["an unknown step", duel("dance: ann"), 'step 3: unknown step "dance"'],
  ["two steps in one", duel("end: ann, stand: ann"), "step 3: expected exactly one thing to do"],
  ["an unknown key", duel("attack: { who: ann, at: orc }"), 'step 3 (attack): unknown key "at"'],
  ["an unknown fact", duel("expect: { ann: { hits: 3 } }"), 'step 3 (expect), ann: unknown key "hits"'],
  ["an empty expectation", duel("expect: {}"), "step 3 (expect): expected at least one"],
  ["an unknown creature", duel("end: bob"), 'unknown creature "bob"'],
  ["an unknown side", duel("initiative: { foes: 1 }"), 'unknown side "foes"'],
  ["an unknown weapon", duel().replace("long sword", "Spork"), 'creatures, ann, ready 1: unknown weapon "Spork"'],
  ["an impossible face", duel(`${ATTACK}, dice: { d20: [21] }`), "d20 1: expected a whole number from 1 to 20"],
  ["broken YAML", "steps: [", "YAML error"],
])("%s is explained before play", async (_fault, content, line) => {
  await expect(play(content)).rejects.toThrow(line);
});

test("the command goes on after a failure, counts, and exits with 1", () => {
  const { stdout, status } = runTool("scenario", ["absent.yaml", "test/scenarios/round-tie.yaml"]);
  expect(stdout).toMatch(
    /^FAIL absent.yaml: no such file\nPASS test\/scenarios\/round-tie.yaml: .*\n1 passed, 1 failed\n$/,
  );
  expect(status).toBe(1);
});
