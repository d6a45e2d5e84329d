import { expect, test } from "vitest";
import { conditionEffect } from "../../src/rules/model/schema/effect.ts";
import { project } from "../../src/rules/state/secrets.ts";
import { character, monster, TestGame, weapon } from "../rules/game.ts";

/** The lines that a hero's player sees, when an item has raised Strength from 10 to 18. */
function seen(secret, request, options = {}) {
  const raised = conditionEffect([], { changes: [{ key: "system.abilities.str", type: "add", value: 8 }] });
  const effects = { might: { ...raised, granted: true, ...(secret && { secret }) } };
  const actorData = character({ abilities: { str: 18 }, effects, items: [weapon("Sword", 5, "1d8")] });
  const table = new TestGame({ pc: { actorData }, orc: { actorData: monster({ hp: 50 }), at: [1, 0] } }, { options });
  const { report } = table.do({ who: "pc", ...request }, (sides) => (sides === 20 ? 15 : 1));
  return project(report, { isGM: false, owns: (id) => id === "pc" }).lines;
}

const STRENGTH = { command: "check", check: { kind: "ability", ability: "str" } };

test.each([
  ["an attack", { command: "attack", targets: ["orc"] }, {}],
  ["bending bars", { command: "check", check: { kind: "bendBars" } }, {}],
  ["a check against a DC", STRENGTH, { abilities: "modifiers", checks: "difficulty" }],
])("%s names Strength only once the item is identified", (_, request, options) => {
  const names = (secret) => JSON.stringify(seen(secret, request, options)).includes('"label":"strength"');
  expect([names(true), names(false)]).toEqual([false, true]);
});

test("a check hides the score that it needs, and no other", () => {
  const needed = (secret, request) => seen(secret, request)[0].needed?.value;
  const wisdom = { command: "check", check: { kind: "ability", ability: "wis" } };
  expect([needed(true, STRENGTH), needed(false, STRENGTH), needed(true, wisdom)]).toEqual([undefined, 18, 10]);
});
