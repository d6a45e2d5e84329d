import { describe, expect, test } from "vitest";
import {
  arrows,
  attack,
  dagger,
  dealt,
  duel,
  fight,
  foe,
  heavyCrossbow,
  hero,
  holding,
  linesOf,
  longSword,
  nextRound,
  ONES,
  partsOf,
  plus,
  printed,
  quarrels,
  range,
  refused,
  shortBow,
  swing,
  under,
} from "../../../../test/rules/arms.ts";
import { ammunition, armor, character, monster, weapon } from "../../../../test/rules/game.ts";
import { baseRate } from "../../model/statistics/attack-rate.ts";

const RATES = printed(`
level_min,level_max,warrior_melee,spec_melee,spec_light_crossbow,spec_heavy_crossbow,spec_thrown_dagger,spec_thrown_dart,spec_other_missile
1,6,1/1,3/2,1/1,1/2,3/1,4/1,3/2
7,12,3/2,2/1,3/2,1/1,4/1,5/1,2/1
13,,2/1,5/2,2/1,3/2,5/1,6/1,5/2`);

const toHit = (actorData, more, settings) => partsOf(swing(duel(actorData, foe(), settings), more).bonus);
const bands = (short, medium, long) => [{ ammunition: "", short, medium, long }];
const shooter = (kind, rate, ranges = bands(10, 20, 30)) =>
  weapon(kind, 5, "1d4", "1d4", { reach: 0, missile: { kind, rate, ranges } });
const specialist = { training: "specialist" };

test.each(RATES)("attacks a round from level $level_min", (row) => {
  for (const level of range(row.level_min, row.level_max ?? 20)) {
    const rate = (name, weapon) => {
      const { attacks, rounds } = baseRate(hero(name, level), { weapon, missile: weapon.reach === 0 });
      return `${attacks}/${rounds}`;
    };
    const expert = (kind, printedRate) => rate("fighter", { ...shooter(kind, printedRate), ...specialist });
    for (const name of ["fighter", "paladin", "ranger"]) expect(rate(name, longSword())).toBe(row.warrior_melee);
    expect(rate("fighter", longSword(specialist))).toBe(row.spec_melee);
    expect(expert("lightCrossbow", "1")).toBe(row.spec_light_crossbow);
    expect(expert("heavyCrossbow", "1/2")).toBe(row.spec_heavy_crossbow);
    expect(expert("dagger", "2")).toBe(row.spec_thrown_dagger);
    expect(expert("dart", "3")).toBe(row.spec_thrown_dart);
    expect(expert("sling", "1")).toBe(row.spec_other_missile);
    expect([expert("bow", "2"), rate("fighter", shooter("sling", "1")), rate("cleric", longSword())]).toEqual([
      "2/1",
      "1/1",
      "1/1",
    ]);
  }
});

describe("melee", () => {
  test("the card labels every part, and the damage bonuses count once", () => {
    const items = [longSword({ ...specialist, ...plus(1) })];
    const knight = hero("fighter", 5, { abilities: { str: 18, exceptional: 76, dex: 18 }, items });
    expect(toHit(knight, { modifier: -1 })).toEqual({
      attackBonus: 4,
      strength: 2,
      magic: 1,
      specialist: 1,
      situation: -1,
    });
    expect(dealt(duel(knight), {}, { d20: [20], d8: [3, 3] })).toBe(6 + 4 + 2 + 1);
  });

  test.each(["paladin", "ranger", "mage", "thief"])("a %s gains nothing from a specialist's weapon", (name) => {
    const actorData = hero(name, 1, { items: [longSword(specialist)] });
    expect(toHit(actorData)).toEqual({});
    expect(baseRate(actorData, { weapon: longSword(specialist), missile: false })).toEqual({ attacks: 1, rounds: 1 });
  });

  test.each([
    ["fighter", -2],
    ["mage", -5],
    ["cleric", -3],
    ["thief", -3],
  ])("a %s without proficiency is at %i", (name, notProficient) => {
    expect(toHit(hero(name, 1, { items: [longSword({ training: "notProficient" })] }))).toEqual({ notProficient });
  });

  test.each([
    ["fighter", 10, "none", -2, -4],
    ["fighter", 16, "none", -1, -3],
    ["fighter", 19, "none", 0, -1],
    ["fighter", 5, "none", -3, -5],
    ["ranger", 10, "studded", 0, 0],
    ["ranger", 10, "chain", -2, -4],
  ])("two weapons: a %s of Dexterity %i in %s armor is at %i and %i", (name, dex, bulk, main, off) => {
    const actorData = hero(name, 1, {
      abilities: { dex },
      items: [dagger(), longSword(), armor("Armor", 3, { bulk })],
    });
    const lines = linesOf(duel(actorData).do(attack({ routine: true }), ONES), "attack");
    expect(lines.map(({ weapon, bonus }) => [weapon.id, bonus.value])).toEqual([
      ["long-sword", main],
      ["dagger", off],
    ]);
  });

  test.each([
    [["giant", "Troll "], 3],
    [["orc"], 1],
  ])("+1, +3 against trolls is, against %j, +%i", (kinds, bonus) => {
    const table = duel(holding(longSword(plus(1, [{ kind: "troll", bonus: 3 }]))), foe({ kinds }));
    expect(swing(table).bonus.value).toBe(bonus);
    expect(dealt(table, {}, { d20: [15], d8: [2] })).toBe(2 + bonus);
  });

  test("a hit deals at least 1", () => {
    expect(
      dealt(duel(character({ abilities: { str: 4 }, items: [dagger(plus(-2))] })), {}, { d20: [19], d4: [1] }),
    ).toBe(1);
  });

  test("a monster's damage bonus goes with its weapons only", () => {
    const ogre = monster({
      damageBonus: 6,
      items: [longSword(), weapon("Fist", 0, "1d10", "1d10", { natural: true })],
    });
    expect(dealt(duel(ogre), { weapon: "long-sword" }, { d20: [15], d8: [2] })).toBe(8);
    expect(dealt(duel(ogre), { weapon: "fist" }, { d20: [15], d10: [2] })).toBe(2);
  });

  test("bare hands deal 1d2 and Strength, and can be critical", () => {
    expect(dealt(duel(character({ abilities: { str: 16 } })), {}, { d20: [20], d2: [2, 1] })).toBe(4);
  });
});

describe("missiles", () => {
  const archer = (more) => character({ items: [shortBow(), arrows()], ...more });

  // A short bow's 50, 100 and 150 yards are 30, 60 and 90 squares.
  test.each([
    [30, {}],
    [31, { mediumRange: -2 }],
    [60, { mediumRange: -2 }],
    [61, { longRange: -5 }],
    [90, { longRange: -5 }],
  ])("at %i squares a short bow has %j", (apart, parts) => expect(toHit(archer(), {}, { apart })).toEqual(parts));

  test("long range is the limit, and indoors yards may be read as feet", () => {
    expect(refused(duel(archer(), foe(), { apart: 91 }), attack())).toBe("outOfRange");
    expect(toHit(archer(), {}, { apart: 11, options: { ranges: "feet" } })).toEqual({ mediumRange: -2 });
  });

  test("a staff sling cannot hit within 30 yards, and an arquebus doubles its range penalties", () => {
    const slinger = holding(shooter("sling", "2", bands(0, 60, 90)));
    expect(refused(duel(slinger, foe(), { apart: 17 }), attack())).toBe("tooClose");
    expect(toHit(slinger, {}, { apart: 18 })).toEqual({ mediumRange: -2 });
    expect(toHit(holding(shooter("firearm", "1/3", bands(50, 150, 210))), {}, { apart: 100 })).toEqual({
      longRange: -10,
    });
  });

  test.each([
    [shortBow, 1, 0],
    [shortBow, 6, 2],
    [shortBow, 7, 0],
    [heavyCrossbow, 12, 2],
    [heavyCrossbow, 13, 0],
  ])(
    "point blank, case %#: a specialist's bonus ends at 30 feet with a bow and 60 with a crossbow",
    (launcher, apart, bonus) => {
      expect(swing(duel(holding(launcher(specialist), arrows(), quarrels()), foe(), { apart })).bonus.value).toBe(
        bonus,
      );
    },
  );

  test("Dexterity aims all missiles; Strength helps a throw, hinders a bow and leaves a crossbow alone", () => {
    const shot = (str, ...items) => toHit(character({ abilities: { str, dex: 17 }, items }), {}, { apart: 4 });
    expect(shot(18, dagger())).toEqual({ dexterity: 2, strength: 1 });
    expect(shot(18, shortBow(), arrows())).toEqual({ dexterity: 2 });
    expect(shot(6, shortBow(), arrows())).toEqual({ dexterity: 2, strength: -1 });
    expect(shot(6, heavyCrossbow(), quarrels())).toEqual({ dexterity: 2 });
  });

  test("a miss spends an arrow too, the ready kind first, and an empty quiver stops the routine", () => {
    const magic = ammunition("Magic", "1d6", { kind: "arrow", quantity: 1, ...plus(2) });
    const table = duel(holding(shortBow(plus(1)), arrows({ quantity: 1, carry: "carried" }), magic));
    expect(swing(table).bonus.value).toBe(3);
    expect(linesOf(table.do(attack({ routine: true }), ONES), "attack")).toMatchObject([{ bonus: { value: 1 } }]);
    expect(refused(table, attack())).toBe("noAmmunition");
  });

  test("stored ammunition and the wrong kind are no use", () => {
    expect(refused(duel(holding(shortBow(), quarrels(), arrows({ carry: "stored" }))), attack())).toBe("noAmmunition");
  });

  test("ammunition without dice takes the launcher's", () => {
    const bow = shortBow({ damage: { medium: "1d10", large: "" } });
    expect(dealt(duel(holding(bow, ammunition("Arrow", ""))), {}, { d20: [15], d10: [9] })).toBe(9);
  });

  test("a dagger stabs what it can reach, is thrown at the rest, and is then gone", () => {
    const table = duel(holding(dagger({ quantity: 2 })));
    const left = () => table.state.actorData.a.items.dagger.quantity;
    swing(table);
    expect(left()).toBe(2);
    swing(table, { thrown: true });
    table.state.place.b.x = 3;
    swing(table);
    expect(left()).toBe(0);
    table.state.place.b.x = 1;
    expect(refused(table, attack({ weapon: "dagger" }))).toBe("usedUp");
  });

  const shotsByRound = (actorData) => {
    const table = fight(actorData, undefined, { apart: 4 });
    return range(1, 4).map(() => {
      const card = table.attempt(attack({ routine: true }), ONES);
      nextRound(table);
      return card.report ? linesOf(card, "attack").length : 0;
    });
  };

  test("only a slow-loading weapon ever needs reloading", () => {
    expect(shotsByRound(under(holding(shooter("sling", "1")), "slowed"))).toEqual([0, 1, 0, 1]);
    expect(shotsByRound(holding(shooter("sling", "2/3")))).toEqual([0, 1, 1, 0]);
    expect(shotsByRound(under(holding(heavyCrossbow(), quarrels()), "hasted"))).toEqual([1, 1, 1, 1]);
  });

  describe("cover", () => {
    const penalty = (more, cover = "secondEdition") =>
      swing(duel(archer(), foe(), { apart: 4, options: { cover } }), more).bonus.value;

    test.each([
      [25, -2, -1, 0],
      [50, -4, -2, -2],
      [75, -7, -3, -5],
      [90, -10, -4, -5],
    ])("%i%% hidden is %i by cover, %i by concealment and %i on the fifth-edition scale", (hidden, ...expected) => {
      expect([
        penalty({ cover: hidden }),
        penalty({ concealment: hidden }),
        penalty({ cover: hidden }, "fifthEdition"),
      ]).toEqual(expected);
    });

    test("only the larger of cover and concealment counts, and neither in melee", () => {
      expect([penalty({ cover: 25, concealment: 75 }), penalty({ cover: 50, concealment: 75 })]).toEqual([-3, -4]);
      expect(toHit(holding(longSword()), { cover: 75, concealment: 50 })).toEqual({});
    });

    test("total cover cannot be targeted, and total concealment is as invisibility", () => {
      expect(refused(duel(archer()), attack({ cover: 100 }))).toBe("totalCover");
      expect(swing(duel(archer()), { concealment: 100 }).die.edge).toBe("disadvantage");
      expect(toHit(archer(), { concealment: 100 }, { options: { conditions: "numeric" } })).toEqual({
        targetUnseen: -4,
      });
    });
  });
});
