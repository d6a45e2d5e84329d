import { expect, test } from "vitest";
import { PRESETS } from "../../src/rules/presets.ts";
import { armor, character, TestTable } from "../rules/table.ts";

test.each(["house", "firstEdition"])("checkpoint: the cloak saves against magical fire on 8, under %s", (preset) => {
  const survives = (d20) => {
    const cloak = armor("Cloak", 0, { kind: "protection", magicBonus: 2, substance: "cloth" });
    const table = new TestTable({ roose: { sheet: character({ items: [cloak] }) } }, { options: PRESETS[preset] });
    table.do({ command: "itemSave", who: "roose", items: ["cloak"], form: "magicalFire", modifier: 4 }, { d20: [d20] });
    return "cloak" in table.state.sheet.roose.items;
  };
  expect([13, 8, 7].map(survives)).toEqual([true, true, false]);
});
