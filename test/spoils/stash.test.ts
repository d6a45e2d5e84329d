import fc from "fast-check";
import { expect, test } from "vitest";
import { PLAYER } from "../rules/fight.ts";
import { character, equipment } from "../rules/game.ts";
import { expedition, gem, holding, TABLES } from "./expedition.ts";

const TORCHES = equipment("Torch", 1, { quantity: 5 });
const COINS = { pp: 1, gp: 101, sp: 5 };

function camp(stash = { items: [TORCHES] }, others = {}) {
  const table = expedition(others, stash);
  table.state.fight = null;
  return { table, party: table.state.party.party, sheets: table.state.actorData };
}
const take = (who, item, quantity) => ({ command: "takeFromStash", party: "party", who, item, quantity });
const undo = ({ id }) => ({ command: "undo", card: id });
const SPLIT = { command: "splitCoins", party: "party" };

test("a member takes part of a stack, and nobody takes more than is left", () => {
  const { table, party, sheets } = camp();
  table.do(take("ann", "torch", 2), {}, PLAYER);
  expect(table.attempt(take("bo", "torch", 4))).toEqual({ reason: "tooFewLeft", data: { name: "Torch", count: 3 } });
  table.do(take("bo", "torch"));
  expect([party, sheets.ann, sheets.bo].map(holding)).toEqual([[], ["2 Torch"], ["3 Torch"]]);
  expect(table.attempt(take("ann", "torch"))).toEqual({ reason: "alreadyTaken" });
});

test("a player takes for members of their own, and the GM hands to anyone", () => {
  const { table } = camp(undefined, {
    guest: { side: "party", actorData: character() },
    rival: { actorData: character() },
  });
  expect(table.attempt(take("guest", "torch"), {}, PLAYER)).toEqual({ reason: "membersOnly" });
  expect(table.attempt(take("rival", "torch"), {}, PLAYER)).toEqual({ reason: "notYours" });
  table.do(take("rival", "torch"));
  expect(holding(table.state.actorData.rival)).toEqual(["5 Torch"]);
});

test("in a fight a player waits for the character's turn", () => {
  const table = expedition({}, { items: [TORCHES] });
  table.do({ command: "start" });
  expect(table.attempt(take("ann", "torch"), {}, PLAYER)).toEqual({ reason: "beforeInitiative" });
});

test("a container goes out and back with its contents and their effects", () => {
  const charm = equipment("Charm", 0, { container: "sack", effects: [{ name: "Luck" }] });
  const { table, party, sheets } = camp({ items: [equipment("Sack", 1, { capacity: 30 }), charm] });
  table.do(take("ann", "sack"));
  const sack = Object.values(sheets.ann.items).find(({ name }) => name === "Sack");
  table.do({ command: "putInStash", party: "party", who: "ann", item: sack.id }, {}, PLAYER);
  const [outer, inner] = Object.values(party.items);
  expect(inner).toMatchObject({ name: "Charm", container: outer.id, effects: [{ name: "Luck" }] });
  expect(holding(sheets.ann)).toEqual([]);
});

test("coins split into two and a half shares, and the remainder stays", () => {
  const { table, party, sheets } = camp({ coins: COINS });
  table.do(SPLIT, {}, PLAYER);
  const held = [sheets.ann, sheets.bo, sheets.squire, sheets.porter, party].map(({ coins }) => [
    coins.pp,
    coins.gp,
    coins.sp,
  ]);
  expect(held).toEqual([
    [0, 40, 2],
    [0, 40, 2],
    [0, 20, 1],
    [0, 0, 0],
    [1, 1, 0],
  ]);
  expect(table.attempt(SPLIT)).toEqual({ reason: "nothingToSplit" });
});

test("the dead have no share, and only the GM says who has", () => {
  const { table, sheets } = camp({ coins: { gp: 30 } });
  table.do({ command: "damage", who: "bo", formula: "50" });
  expect(table.attempt({ ...SPLIT, sharers: ["ann"] }, {}, PLAYER)).toEqual({ reason: "gmOnly" });
  table.do(SPLIT);
  expect([sheets.ann, sheets.bo, sheets.squire].map(({ coins }) => coins.gp)).toEqual([20, 0, 10]);
});

test("gems and art sell into the purse, and nothing else does", () => {
  const { table, party } = camp({
    items: [gem("Agate", 10, { quantity: 3 }), gem("Chip", 0.5), { ...TORCHES, cost: 1 }],
  });
  expect(table.attempt({ command: "sell", party: "party", item: "torch" })).toEqual({ reason: "nothingToSell" });
  table.do({ command: "sell", party: "party" });
  expect([party.coins.gp, party.coins.sp, holding(party)]).toEqual([30, 5, ["5 Torch"]]);
});

test("a find cannot be undone while someone has it, or has its coins", () => {
  const { table, party } = camp({});
  const found = table.do({ command: "rollTreasure", party: "party", letters: "Y, Q", tables: TABLES }, () => 1);
  const taken = table.do(take("ann", Object.keys(party.items)[0]));
  expect(table.attempt(undo(found))).toEqual({ reason: "passedOn" });
  table.do(undo(taken));
  const split = table.do(SPLIT);
  expect(table.attempt(undo(found))).toEqual({ reason: "passedOn" });
  for (const card of [split, found]) table.do(undo(card));
  expect([party.coins.gp, holding(party)]).toEqual([0, []]);
});

test("whatever is taken, put back, given and undone, in any order, there are always five torches", () => {
  const who = fc.constantFrom("ann", "bo");
  const step = fc.tuple(fc.constantFrom("takeFromStash", "putInStash", "give", "undo"), who, fc.nat(4));
  fc.assert(
    fc.property(fc.array(step, { minLength: 4, maxLength: 12 }), (steps) => {
      const { table, party, sheets } = camp();
      const torches = ({ items }) => Object.values(items).filter(({ name }) => name === "Torch");
      for (const [command, who, number] of steps) {
        const item = torches(command === "takeFromStash" ? party : sheets[who])[0]?.id ?? "";
        const other = command === "give" ? { target: who === "ann" ? "bo" : "ann" } : { party: "party" };
        const moving = { command, who, item, quantity: number || undefined, ...other };
        table.attempt(command === "undo" ? undo(table.cards[number] ?? { id: "" }) : moving);
        const counts = [party, sheets.ann, sheets.bo].flatMap(torches).map(({ quantity }) => quantity);
        expect([counts.reduce((a, b) => a + b, 0), Math.min(...counts) >= 0]).toEqual([5, true]);
      }
    }),
    { numRuns: 60 },
  );
});
