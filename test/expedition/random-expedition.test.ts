import fc from "fast-check";
import { expect, test } from "vitest";
import { purseValue } from "../../src/rules/character/coins.ts";
import { rationsOf } from "../../src/rules/expedition/rations.ts";
import { sum } from "../../src/rules/numbers.ts";
import { copy } from "../../src/rules/play/changes.ts";
import { PRESETS } from "../../src/rules/presets.ts";
import { equipment, weapon } from "../rules/table.ts";
import { gem, TABLES } from "../spoils/expedition.ts";
import { camp, hero, lantern, oil, torches } from "./camp.ts";

const NAMES = ["ann", "bo", "cy"];
const week = equipment("Biscuit", 1, { quantity: 2, supply: { kind: "rations", days: 7 } });
const sack = equipment("Sack", 1, { capacity: 30 });

function setOut(options) {
  const purse = { coins: { gp: 30, sp: 7 } };
  return camp(
    {
      ann: hero(12, 2, { items: [torches(3), sack, gem("Agate", 10, { container: "sack", quantity: 2 })], ...purse }),
      bo: hero(20, 0, { items: [lantern(), oil(2), week], ...purse }),
      cy: hero(5, 1, { items: [torches(1), weapon("Axe", 5, "1d8")] }),
    },
    {
      options,
      items: [torches(2), gem("Ruby", 1000), oil(1)],
      coins: { gp: 101, pp: 1 },
      wandering: { table: "Crypt", every: 3, chance: 1 },
    },
  );
}

const holders = ({ state }) => [state.party.band, ...Object.values(state.sheet)];
const things = ({ items }) => Object.values(items).filter((item) => "carry" in item);

/** All that the party has between its members and its stash. Wealth counts coins, and gems at their price. */
function stock(t) {
  const all = holders(t).flatMap(things);
  const count = (name) => sum(all.filter((item) => item.name === name).map(({ quantity }) => quantity));
  return {
    wealth: sum([...holders(t).map(({ coins }) => purseValue(coins)), ...all.map((each) => each.cost * each.quantity)]),
    food: sum(holders(t).map(rationsOf)),
    xp: sum(NAMES.map((who) => t.sheet(who).xp)),
    ...Object.fromEntries(["Torch", "Oil", "Lantern", "Sack", "Axe"].map((name) => [name, count(name)])),
  };
}

/** What a card's lines own to having made or spent. */
function declared({ report: { command, lines } }) {
  const of = (key, value) => sum(lines.filter((line) => line.key === key).map(value));
  const found = of("hoard.gp", (line) => line.sum.value * 100);
  return {
    wealth: command === "rollTreasure" ? found : 0,
    food: -of("eats", (line) => line.sum.value),
    xp: of("experienceGained", (line) => line.sum.value),
    Torch: -of("lightSpent", ({ data }) => Number(data.name === "Torch")),
    Oil: -of("fillsLantern", () => 1),
  };
}

function requestsFor(t, who, target, n) {
  const party = "band";
  const pick = (holder, wanted = () => true) =>
    things(holder)
      .filter(wanted)
      .at(n % 2 ? -1 : 0)?.id ?? "";
  const any = (holder) => things(holder)[n % things(holder).length]?.id ?? "";
  const [mine, quantity] = [t.sheet(who), n % 3 || undefined];
  const lamp = pick(mine, ({ light }) => light?.radius > 0);
  return {
    light: { who, item: lamp },
    putOut: { who },
    give: { who, target, item: n % 2 ? lamp : any(mine), quantity, coins: { sp: n % 4 } },
    putInStash: { party, who, item: n % 2 ? lamp : any(mine), quantity },
    takeFromStash: { party, who, item: any(t.state.party.band), quantity },
    payIn: { party, who, coins: { gp: n } },
    drawOut: { party, who, coins: { gp: n, pp: n % 2 } },
    splitCoins: { party },
    sell: { party },
    rollTreasure: { party, letters: "M", tables: TABLES },
    award: { party, story: 10 * n + 5 },
    passTime: { party, minutes: [10, 20, 60, 1440][n % 4] },
    rest: { party, count: 1 + (n % 3), safe: n % 2 === 0 },
    march: { party, actor: who, place: n % 3 },
    setRole: { party, actor: who, role: n % 2 ? "henchman" : "adventurer" },
    leaveParty: { party, actor: who },
    joinParty: { party, actors: [who] },
  };
}

const COMMANDS = [...Object.keys(requestsFor(setOut({}), "ann", "bo", 0)), "light", "light", "give", "passTime"];
const member = fc.constantFrom(...NAMES);
const stepsOf = (commands) =>
  fc.array(fc.tuple(fc.constantFrom(...commands), member, member, fc.nat(23)), { minLength: 10, maxLength: 24 });
const RUNS = { seed: 9, numRuns: 20 };

function take(t, [command, who, target, n]) {
  const details =
    command === "undo" ? { card: t.cards.at(-1 - (n % 5))?.id ?? "" } : requestsFor(t, who, target, n)[command];
  return t.attempt({ command, ...details }, (sides) => 1 + ((n * 37) % sides));
}

function expectSound(t) {
  for (const holder of holders(t)) {
    expect(Math.min(...Object.values(holder.coins), ...things(holder).map((each) => each.quantity))).toBeGreaterThan(
      -1,
    );
    // Each flame has its one effect, so nothing burns in the stash.
    const flames = things(holder).flatMap(({ flame }) => flame?.effect || []);
    expect(Object.keys(holder.effects ?? {}).sort()).toEqual(flames.sort());
  }
}

test.each(Object.entries(PRESETS))("%s: cards own to all that is made or spent, and undo restores it", (_, options) => {
  fc.assert(
    fc.property(stepsOf(COMMANDS), (steps) => {
      const t = setOut(options);
      const [start, expected] = [copy(t.state), stock(t)];
      for (const step of steps) {
        const card = take(t, step);
        if (card.report) for (const [key, change] of Object.entries(declared(card))) expected[key] += change;
        expect(stock(t)).toEqual(expected);
        expectSound(t);
      }
      for (const { id } of t.cards.toReversed()) t.do({ command: "undo", card: id });
      expect(t.state).toEqual(start);
    }),
    RUNS,
  );
});

test.each(Object.entries(PRESETS))("%s: an undo out of order neither makes nor loses anything", (_, options) => {
  fc.assert(
    fc.property(stepsOf([...COMMANDS, ...Array(10).fill("undo")]), (steps) => {
      const t = setOut(options);
      const start = stock(t);
      for (const step of steps) {
        take(t, step);
        const expected = { ...start };
        for (const card of t.cards.filter(({ undone }) => !undone))
          for (const [key, change] of Object.entries(declared(card))) expected[key] += change;
        expect(stock(t)).toEqual(expected);
      }
    }),
    RUNS,
  );
});
