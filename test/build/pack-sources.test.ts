// The parts of the pack format that let a source say a thing once.
import { describe, expect, test } from "vitest";
import { idFor } from "../../tools/packs/entries.ts";
import { compileFiles } from "./compile-files.ts";

const AXE = `- { name: Axe, id: keptAfterRename0, type: weapon, folder: Axes,
    system: { speed: 7, weight: 6, damage: { medium: 1d8, large: 1d10 }, damageTypes: [slashing] } }\n`;

async function compile(pack, source) {
  const packs = await compileFiles({ "weapons/z.yaml": AXE, [`${pack}/a.yaml`]: source });
  return packs[pack].entries;
}

describe("extends", () => {
  test("merges mappings, replaces lists, drops a null, and keeps an id of its own", async () => {
    const [pick, axe] = await compile(
      "weapons",
      `- { name: Pick, extends: weapons/axe, system: { weight: null, damage: { large: 2d4 }, damageTypes: [piercing] } }`,
    );
    expect(pick).toMatchObject({ _id: idFor("weapons", "Pick"), type: "weapon", folder: axe.folder });
    expect(pick.system).toMatchObject({ speed: 7, weight: 0, damage: { medium: "1d8", large: "2d4" } });
    expect([pick.system.damageTypes, axe.system.damageTypes]).toEqual([["piercing"], ["slashing"]]);
  });

  test("takes only the same part of the other entry when it stands in a part", async () => {
    const [adze] = await compile(
      "gear",
      `- { name: Adze, type: weapon, system: { damage: { extends: weapons/Axe, large: 1d4 } } }`,
    );
    expect(adze.system).toMatchObject({ weight: 0, damage: { medium: "1d8", large: "1d4" } });
  });

  test("serves a creature's items, through abstract entries that are left out of the pack", async () => {
    const entries = await compile(
      "monsters",
      `- { name: Imp, type: monster, items: [{ extends: monsters/Bite, system: { routine: 2 } }] }
- { name: Bite, abstract: true, extends: monsters/Attack, system: { damage: { medium: 1d4 } } }
- { name: Attack, abstract: true, type: weapon, system: { natural: true } }`,
    );
    expect(entries).toMatchObject([
      { name: "Imp", items: [{ name: "Bite", system: { natural: true, routine: 2, damage: { medium: "1d4" } } }] },
    ]);
  });
});

describe("variants", () => {
  test("make an entry for each place in the lists, with the id that its name would have anyway", async () => {
    const entries = await compile(
      "magic-arms",
      `- name: Axe +$plus
  extends: weapons/Axe
  variants: { plus: [1, 3], weight: [~, 2], remark: [~, It glows.], price: 9 }
  system: { description: An axe. $remark Worth $$$price., weight: $weight, magic: { bonus: $plus } }`,
    );
    expect(entries.map(({ _id }) => _id)).toEqual([idFor("magic-arms", "Axe +1"), idFor("magic-arms", "Axe +3")]);
    expect(entries).toMatchObject([
      { name: "Axe +1", system: { description: "An axe. Worth $9.", weight: 0, speed: 7, magic: { bonus: 1 } } },
      { name: "Axe +3", system: { description: "An axe. It glows. Worth $9.", weight: 2, magic: { bonus: 3 } } },
    ]);
  });

  test("join the lists of the entry that is extended, and can hold an item back", async () => {
    const entries = await compile(
      "monsters",
      `- name: Imp
  abstract: true
  type: monster
  variants: { age: [Young, Old], stings: [~, 2], xp: [1, 2] }
  system: { xp: $xp }
  items: [{ name: Sting, onlyWith: stings, type: weapon, system: { routine: $stings } }]
- { name: $age Fen Imp, extends: monsters/Imp, variants: { xp: [35, 65] } }`,
    );
    expect(entries).toMatchObject([
      { name: "Young Fen Imp", system: { xp: 35 }, items: [] },
      { name: "Old Fen Imp", system: { xp: 65 }, items: [{ name: "Sting", system: { routine: 2 } }] },
    ]);
  });
});

const pick = (more) => `- { name: Pick $n, type: weapon, ${more} }`;

test.each([
  ["extends that names nothing", "- { name: Pick, extends: weapons/Adze }", 'Pick: dangling extends "weapons/Adze"'],
  ["extends that is not text", "- { name: Pick, extends: [weapons/Axe] }", "Pick, extends: expected text"],
  [
    "a circle",
    "- { name: A, extends: gear/B }\n- { name: B, extends: gear/A }",
    "A: extends goes round in a circle (gear/B → gear/A → gear/B)",
  ],
  [
    "a part that the other entry lacks",
    "- { name: Pick, type: weapon, system: { missile: { extends: weapons/Axe } } }",
    'Pick: "weapons/Axe" has no system.missile to extend',
  ],
  [
    "extends that could mean either of two",
    "- { name: A, abstract: true }\n- { name: a, abstract: true }\n- { name: B, extends: gear/A }",
    "a: duplicate of a name in packs/gear/a.yaml",
  ],
  ["abstract that is not a flag", "- { name: Pick, abstract: yes }", "Pick, abstract: expected true or false"],
  ["variants that are a list", pick("variants: [1, 2]"), "Pick $n, variants: expected keys with values"],
  ["variants without a list", pick("variants: { n: 1 }"), "Pick $n, variants: expected a list with a value for each"],
  ["uneven lists", pick("variants: { n: [1, 2], w: [1] }"), "Pick $n, variants: w has 1 values, but n has 2"],
  ["a misspelt name", pick("variants: { m: [1] }"), 'Pick $n, variants: unknown name "n" (expected one of m)'],
  ["a list that is not used", pick("variants: { n: [1], w: [1] }"), "Pick $n, variants: nothing uses $w"],
  ["a mapping within text", pick("variants: { n: [{ a: 1 }] }"), "Pick $n: $n stands within text"],
  ["variants of one name", pick("variants: { n: [1, 1] }"), "Pick 1: duplicate of the name or id"],
  ["one variant's bad value", pick("variants: { n: [1, 99] }, system: { speed: $n }"), "Pick 99: system.speed is 99"],
  ["a name with no variants", "- { name: Pick $n, type: weapon }", "Pick $n: $n needs a table of variants"],
])("the build refuses %s", async (_fault, source, complaint) => {
  await expect(compile("gear", source)).rejects.toThrow(`packs/gear/a.yaml: ${complaint}`);
});
