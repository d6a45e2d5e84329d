import { expect, test } from "vitest";
import { PRESETS } from "../../src/rules/core/presets.ts";
import { orcs, Rout } from "../encounter/rout.ts";
import { foe } from "../rules/fight.ts";
import { character } from "../rules/game.ts";

const options = PRESETS.shadowdark;

test("foes cut to half their number each flee unless they make Wisdom against 15", () => {
  const table = new Rout(orcs(4), { options });
  table.kill("orc1");
  expect(table.due()).toEqual([]);
  table.kill("orc2");
  expect(table.due()).toEqual(["foes half"]);
  table.morale({ d20: [15, 14] });
  expect([table.fleeing(), table.due()]).toEqual([["orc4"], []]);
});

test("a foe on its own checks when half its hit points are gone", () => {
  const table = new Rout(orcs(1, { hp: 10 }), { options });
  table.do({ command: "damage", who: "orc1", formula: "4" });
  expect(table.due()).toEqual([]);
  table.do({ command: "damage", who: "orc1", formula: "1" });
  table.morale({ d20: [14] });
  expect(table.fleeing()).toEqual(["orc1"]);
});

test.each([
  [12, []],
  [11, ["orc5", "orc6", "orc7", "priest"]],
])("a large group stands or runs on one roll with its leader's Wisdom: %i", (face, fleeing) => {
  const actorData = character({ abilities: { wis: 16 }, classes: [{ name: "cleric", level: 3 }] });
  const table = new Rout({ ...orcs(7), priest: { ...foe([9, 9]), actorData } }, { options });
  table.kill("orc1", "orc2", "orc3", "orc4");
  table.morale({ d20: [face] });
  expect(table.fleeing()).toEqual(fleeing);
});

test("the button on a monster's sheet makes the same check", () => {
  const table = new Rout(orcs(1), { options });
  const [line] = table.do({ command: "check", who: "orc1", check: { kind: "morale" } }, { d20: [15] }).report.lines;
  expect(line).toMatchObject({ needed: { value: 15 }, success: true });
});
