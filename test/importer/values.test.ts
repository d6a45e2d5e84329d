import { expect, test } from "vitest";
import { one, remarks } from "./reading.ts";

test.each([
  ["-2", 22, []],
  ["− 2", 22, []],
  ["0", 20, []],
  ["18 [2]", 18, []],
  ["2 [18]", 18, []],
  ["22 [-2]", 22, []],
  ["10 [10]", 10, []],
  ["5 (15)", 15, []],
  ["8 [descending 12]", 8, []],
  ["7 [12]", 13, ["dualSum"]],
  ["12 [7]", 13, ["dualSum"]],
  ["9 [10]", 11, ["dualSum"]],
  ["9 (10)", 11, ["first"]],
  ["shell 1, foot 8", 19, ["first"]],
  ["15", 15, ["ascending"]],
  ["varies", null, ["unread"]],
  ["#DIV/0!", null, ["unread"]],
  ["(2)", 22, ["mended"]],
  ["4E+00", 16, []],
  ["400", null, ["unread"]],
])("AC %s", (text, value, kinds) => {
  const block = one(`Thing: AC: ${text}; HD 2`);
  expect([block.armorClass, remarks(block, "armorClass")]).toEqual([value, kinds]);
});

test.each([
  ["½", "1/2", 2],
  ["1⁄4", "1/4", 1],
  ["0.5", "1/2", 2],
  ["1–1", "1-1", 3],
  ["4 + l", "4+1", 19],
  ["3**", "3", 13],
  ["1d6 hit points", "1-6 hp", 3],
  ["2d8", "2", 9],
  ["7 (40 hp)", "7", 40],
  ["3 to 6", "3-6", 13],
  ["many", null, null],
])("HD %s", (text, hitDice, hitPoints) => {
  expect(one(`Thing: AC 5; HD: ${text}`)).toMatchObject({ hitDice, hitPoints });
});

test.each([
  ["1/2", 0],
  ["1-1", 0],
  ["2+2", 1],
  ["2+3", 3],
  ["8", 7],
  ["20", 15],
])("HD %s attacks at +%i without a THAC0", (text, bonus) => {
  expect(one(`Thing: AC 5; HD ${text}`).attackBonus).toBe(bonus);
});

test.each([
  ["MV 6, Fl 24 (C), Br 3", 6, { walk: 6, fly: 24, burrow: 3 }],
  ["MV Sw 18", 18, { walk: 0, swim: 18 }],
  ["MV 6”/15”//9” (3”)", 6, { walk: 6, fly: 15, swim: 9, burrow: 3 }],
  ["MV 90’ (30’) / 180’ (60’) flying", 9, { walk: 9, fly: 18 }],
  ["MV 150 (50)", 15, { walk: 15 }],
  ["Move 3 (Fly 18)", 3, { walk: 3, fly: 18 }],
  ["MR 15", 15, { walk: 15 }],
  ["MV Nil", 0, { walk: 0 }],
])("%s", (text, move, movement) => {
  expect(one(`Thing: AC 5; ${text}; HD 2`)).toMatchObject({ move, movement });
});

test.each([
  ["MR 12", 12, 0],
  ["MR 12%", null, 12],
  ["MR 9; MR 40%", 9, 40],
  ["MV 9; MR 40", 9, 40],
  ["MV 9; MR Nil", 9, 0],
  ["MV 9; MR 90% against sleep", 9, 0],
])("%s keeps movement and magic resistance apart", (text, move, magicResistance) => {
  expect(one(`Thing: AC 5; HD 2; ${text}`)).toMatchObject({ move, defenses: { magicResistance } });
});

test.each(
  Object.entries({
    "2-8": "2d4",
    "2-5": "1d4+1",
    "3-18": "3d6",
    "5-20": "5d4",
    "3-6": "1d4+2",
    "4-14": "2d6+2",
    "0-3": "1d4-1",
    "1–8 +2": "1d8+2",
    "1-6 -1": "1d6-1",
    "3-12 (1d10+2)": "1d10+2",
    d6: "1d6",
    "ld4 +1": "1d4+1",
    2: "2",
  }),
)("damage %s is %s", (text, damage) => {
  expect(one(`Thing: AC 5; HD 2; #AT 1; Dmg ${text}`).attacks).toMatchObject([{ damage }]);
});

test.each([
  ["#AT 3; D 1-3/1-3/1-8", 3, "2 Claw 1d3, 1 Bite 1d8"],
  ["#AT 2 hooves, 1 butt; D 1-4/1-4/2-12", 3, "2 Hoof 1d4, 1 Butt 2d6"],
  ["#AT 2 claws/1 beak; D 1d4/1d10", 3, "2 Claw 1d4, 1 Beak 1d10"],
  ["Att 2 × pincer (1d8), 1 × sting (1d4 + poison)", 3, "2 Pincer 1d8, 1 Sting 1d4 Poison"],
  ["Attacks: 4-7 bites (1d6)", 4, "4 Bite 1d6"],
  ["#AT 7; Dmg 1-4 (×6)/2-12", 7, "6 1d4, 1 2d6"],
  ["#AT 1; Dmg 1 + poison", 1, "1 1 Poison"],
  ["#AT 1; Dmg 1-4; SA energy drain", 1, "1 1d4 Energy Drain"],
  ["#AT 1; Dmg 1-4; SA paralyzing gaze", 1, "1 1d4"],
  ["#AT 1; Dmg by weapon; SZ S", 1, "1 Short Sword"],
  ["#AT 1; Dmg 1-6 (spear) or shortbow", 1, "1 Spear 1d6, 1 Short Bow"],
  ["#AT 3/2; Dmg 1d8+2 (battleaxe)", 1.5, "3/2 Battle Axe 1d8+2"],
  ["#AT 2 or 1; Dmg 1-6/1-6 or by weapon", 2, "2 1d6, 1 Long Sword"],
  ["#AT: Two; Dmg 1-6", 2, "2 1d6"],
  ["Dmg 1-6/1-6", 2, "2 1d6"],
  ["#AT 3; Dmg 1-3", 3, "3 1d3"],
  ["#AT 1; Dmg 1d6+6 w/ club", 1, "1 Club 1d6+6"],
  ["#AT Nil; Dmg Nil", 0, ""],
  ["#AT 1; Dmg 1d8/1d12 (long sword)", 1, "1 Long Sword 1d8"],
  ["#AT 2; Dmg 1d4/1d8 (long sword)", 2, "1 1d4, 1 Long Sword 1d8"],
  ["Atk +2 longsword (1d8+2)", 1, "1 Long Sword 1d8+2"],
  ["#AT 1; Dmg 1-4; SA neutralize poison, removes paralysis", 1, "1 1d4"],
  ["#AT 1; Dmg 1-4; SA non-venomous", 1, "1 1d4"],
])("%s", (text, perRound, routine) => {
  const block = one(`Thing: AC 5; HD 2; ${text}`);
  const shown = block.attacks.map(({ natural, routine, name, weapon, damage, rider }) =>
    [natural ? routine : block.attackRate, name || weapon, damage, rider].filter(Boolean).join(" "),
  );
  expect([block.attacksPerRound, shown.join(", ")]).toEqual([perRound, routine]);
});

test("a weapon's two damages are for small and for large foes", () => {
  const block = one("A: AC 5; HD 2; #AT 3/2; Dmg 1d8+1/1d12+1 (long sword) or 1d4/1d3 (dagger)");
  expect(block.attacks).toMatchObject([
    { weapon: "Long Sword", damage: "1d8+1", large: "1d12+1" },
    { weapon: "Dagger", damage: "1d4", large: "1d3" },
  ]);
  expect(remarks(block, "damage")).toEqual(["largeFoes", "largeFoes"]);
});

test.each([
  ["1-3 + 5% disease", "1d3"],
  ["1-4 + 1/HD", "1d4"],
  ["1d6+1d4", "1d6"],
  ["1d8 (+3 Str)", "1d8"],
  ["long sword -1", ""],
])("a figure in the damage %s is not added in, and is named", (text, damage) => {
  const block = one(`Thing: AC 5; HD 2; #AT 1; Dmg ${text}`);
  expect([block.attacks[0].damage, remarks(block, "damage")]).toEqual([damage, ["leftToGm"]]);
});

test("dice that are not understood are not taken for a flat damage", () => {
  const block = one("Thing: AC 5; HD 2; #AT 1; Dmg 2W6");
  expect([block.attacks, remarks(block, "damage")]).toEqual([[], ["unread"]]);
});

test("a plus is counted once", () => {
  expect(one("A: AC 5; HD 2; Dmg +2 mace")).toMatchObject({ damageBonus: 0, attacks: [{ magic: 2, damage: "" }] });
  expect(one("A: AC 5; HD 2; Dmg by weapon +4").damageBonus).toBe(4);
  expect(one("A: AC 5; HD 2; Dmg mace +1")).toMatchObject({ damageBonus: 0, attacks: [{ magic: 1 }] });
  expect(one("A: AC 5; HD 2; Dmg 1d8+3 (long sword +1)")).toMatchObject({
    damageBonus: 0,
    attacks: [{ damage: "1d8+3" }],
  });
});

test("special defenses are applied where the rules can, and named where they cannot", () => {
  const block = one(
    "A: AC 5; HD 2; SD silver or +2 weapons to hit, immune to sleep, charm, and cold; half damage from fire; regenerates 2 hp/round; blinks",
  );
  expect(block.defenses).toMatchObject({
    hitOnlyBy: { bonus: 2, material: "silver" },
    conditions: ["asleep", "charmed"],
    immune: ["cold"],
    resists: ["fire"],
    regeneration: 2,
  });
  expect(block.warnings).toContainEqual({ field: "specialDefenses", kind: "leftToGm", text: "blinks", value: "" });
});

test.each([
  [
    "immune to sleep and cold, edged weapons inflict half damage",
    "immune cold, resists slashing, conditions asleep",
    "",
  ],
  ["fire immunity; no damage from cold-based attacks", "immune fire cold", ""],
  ["immune to fire and disease", "immune fire", "immune to fire and disease"],
  ["immune to weapons, fire", "immune fire", "immune to weapons, fire"],
  ["90% immune to sleep and charm", "", "90% immune to sleep and charm"],
  ["immune to all spells but fire and lightning", "", "immune to all spells but fire and lightning"],
  ["immune to magic other than cold", "", "immune to magic other than cold"],
  ["half damage from fire on a failed save", "", "half damage from fire on a failed save"],
  ["+2 to hit with magic swords", "", "+2 to hit with magic swords"],
  ["half or no damage from cold", "", "half or no damage from cold"],
  ["not harmed by magic weapons", "", "not harmed by magic weapons"],
  ["regenerates 1 hp every 3 rounds", "", "regenerates 1 hp every 3 rounds"],
  ["+2 on saves vs. poison", "", "+2 on saves vs. poison"],
])("the defense %s is applied only as far as it is understood", (text, applied, left) => {
  const { defenses, warnings } = one(`A: AC 5; HD 2; SD ${text}`);
  const lists = ["immune", "resists", "conditions"].filter((list) => defenses[list].length > 0);
  expect(lists.map((list) => [list, ...defenses[list]].join(" ")).join(", ")).toBe(applied);
  expect(defenses.hitOnlyBy.bonus).toBe(0);
  expect(warnings.find(({ field }) => field === "specialDefenses")?.text ?? "").toBe(left);
});

test.each(["+1 weapon to hit, never surprised", "regenerates 2, blinks"])("the rest of %s is named", (text) => {
  expect(remarks(one(`A: AC 5; HD 2; SD ${text}`), "specialDefenses")).toEqual(["leftToGm"]);
});

test("beside an attack bonus, a low Armor Class is taken as descending with a remark", () => {
  const block = one("A: AC 9; Attack +1; HD 2");
  expect([block.armorClass, remarks(block, "armorClass")]).toEqual([11, ["assumed"]]);
});

test.each([
  ["XP 12 000", "xp", 12000],
  ["XP 1.4k", "xp", 1400],
  ["Speed 15", "move", 15],
  ["Speed 5; MV 9", "move", 9],
  ["MR 9; Speed 5", "move", 9],
  ["Speed Factor 5", "move", null],
  ["Level/XP Value: IV/150 + 4/hp", "xp", 150],
  ["CL/XP 6/400", "xp", 400],
  ["ML Champion", "morale", 15],
  ["ML 55%", "morale", null],
  ["Size: 14 feet long", "size", "huge"],
  ["SZ man-sized", "size", "medium"],
])("%s", (text, key, value) => {
  expect(one(`Thing: AC 5; HD 2; ${text}`)[key]).toBe(value);
});

test("a character's level stands in for its Hit Dice", () => {
  const block = one("Warden Ilse, 6th-level ranger: AC 3; hp 41; THAC0 15");
  expect([block.hitDice, block.ownHitDice, remarks(block, "hitDice")]).toEqual([null, "6", ["fromLevel"]]);
});

test.each([
  ["Zombies", "zombie"],
  ["Barrow Wight", "wight"],
  ["Mummies", "mummy"],
  ["Shadow Hound", ""],
])("%s is turned as %j", (name, rank) => {
  expect(one(`${name}: AC 5; HD 2`).turnsAs).toBe(rank);
});
