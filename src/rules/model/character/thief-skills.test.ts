import { expect, test } from "vitest";
import { hero, printed } from "../../../../test/rules/arms.ts";
import { armor } from "../../../../test/rules/game.ts";
import { THIEF_SKILLS } from "../schema/thief-skills.ts";
import { thiefSkill } from "./thief-skills.ts";

const TABLE = printed(`
kind,key,pick_pockets,open_locks,find_remove_traps,move_silently,hide_in_shadows,detect_noise,climb_walls,read_languages
base,thief,15,10,5,10,5,15,60,0
base,bard,10,,,,,20,50,5
race,dwarf,0,10,15,0,0,0,-10,-5
race,elf,5,-5,0,5,10,5,0,0
race,gnome,0,5,10,5,5,10,-15,0
race,halfElf,10,0,0,0,5,0,0,0
race,halfling,5,5,5,10,15,5,-15,-5
race,human,0,0,0,0,0,0,0,0
dex,9,-15,-10,-10,-20,-10,0,0,0
dex,10,-10,-5,-10,-15,-5,0,0,0
dex,11,-5,0,-5,-10,0,0,0,0
dex,12,0,0,0,-5,0,0,0,0
dex,13,0,0,0,0,0,0,0,0
dex,14,0,0,0,0,0,0,0,0
dex,15,0,0,0,0,0,0,0,0
dex,16,0,5,0,0,0,0,0,0
dex,17,5,10,0,5,5,0,0,0
dex,18,10,15,5,10,10,0,0,0
dex,19,15,20,10,15,15,0,0,0
armor,none,5,0,0,10,5,0,10,0
armor,leather,0,0,0,0,0,0,0,0
armor,elvenChain,-20,-5,-5,-10,-10,-5,-20,0
armor,studded,-30,-10,-10,-20,-20,-10,-30,0
armor,chain,-25,-10,-10,-15,-15,-5,-25,0`);

const RANGER = printed(`
level,hide_in_shadows,move_silently
1,10,15
2,15,21
3,20,27
4,25,33
5,31,40
6,37,47
7,43,55
8,49,62
9,56,70
10,63,78
11,70,86
12,77,94
13,85,99
14,93,99
15,99,99
16,99,99`);

const rowsOf = (kind) => TABLE.filter((row) => row.kind === kind).map((row) => [row.key, Object.values(row).slice(2)]);
const rogue = (name, { race = "human", dex = 13, bulk = "leather", level = 1, skillPoints } = {}) =>
  hero(name, level, {
    race,
    abilities: { dex },
    items: [armor("Armor", 2, { bulk })],
    ...(skillPoints && { skillPoints }),
  });
const chances = (actorData) => THIEF_SKILLS.map((skill) => thiefSkill(actorData, skill)?.value ?? null);

test.each(rowsOf("base"))("a %s's base chances", (name, base) => expect(chances(rogue(name))).toEqual(base));

test("every race, Dexterity and armor adds its row to the thief's", () => {
  const [[, base]] = rowsOf("base");
  for (const [race, byRace] of rowsOf("race"))
    for (const [dex, byDexterity] of rowsOf("dex"))
      for (const [bulk, byArmor] of rowsOf("armor")) {
        const sums = base.map((value, i) => Math.max(value + byRace[i] + byDexterity[i] + byArmor[i], 0));
        expect(chances(rogue("thief", { race, dex, bulk })), `${race} ${dex} ${bulk}`).toEqual(sums);
      }
});

test("skill points add, up to 95%", () => {
  const thief = rogue("thief", { skillPoints: { openLocks: 30, climbWalls: 50 } });
  expect([thiefSkill(thief, "openLocks").value, thiefSkill(thief, "climbWalls").value]).toEqual([40, 95]);
});

test("heavy armor allows no skill, and a fighter has none", () => {
  expect(chances(rogue("thief", { bulk: "heavy" }))).toEqual(Array(8).fill(0));
  expect(chances(rogue("fighter"))).toEqual(Array(8).fill(null));
});

test.each(RANGER)("a ranger's stealth at level $level", ({ level, hide_in_shadows, move_silently }) => {
  expect(chances(rogue("ranger", { level, bulk: "studded" }))).toEqual([
    null,
    null,
    null,
    move_silently,
    hide_in_shadows,
    null,
    null,
    null,
  ]);
  expect(thiefSkill(rogue("ranger", { level, bulk: "chain" }), "moveSilently").value).toBe(0);
});
