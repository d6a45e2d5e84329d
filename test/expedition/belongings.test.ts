import { describe, expect, test } from "vitest";
import { belongingsOf } from "../../src/rules/campaign/party/belongings.ts";
import { asItSeems } from "../../src/rules/model/inventory/unidentified.ts";
import { MOST_COINS } from "../../src/rules/model/schema/coins.ts";
import { lightOf } from "../../src/rules/resolve/light/flames.ts";
import { character, equipment } from "../rules/game.ts";
import { endFight, expedition, holding, TABLES } from "../spoils/expedition.ts";
import { camp, hero, lantern, oil, torches, TURN } from "./camp.ts";

const undo = ({ id }) => ({ command: "undo", card: id });
const lightIn = (t, holder) => lightOf({ ...holder, options: t.options }, { time: t.state.clock.time, played: 0 });

function lit(...items) {
  const t = camp({ ann: hero(20, 0, { items }), bo: hero() });
  const card = t.do({ command: "light", who: "ann" });
  const light = (who = "ann") => lightIn(t, t.actorData(who));
  return { t, card, light, item: light().item.id, review: () => t.do({ command: "review", who: ["ann"] }) };
}

describe("a lit torch", () => {
  test.each(["ann", "bo"])("goes out in the stash, and keeps what is left for %s", (who) => {
    const { t, item, light } = lit(torches(1));
    t.pass();
    t.do({ command: "putInStash", party: "band", who: "ann", item });
    t.pass({ minutes: 60 });
    t.do({ command: "takeFromStash", party: "band", who, item: Object.keys(t.state.party.band.items)[0] });
    expect([light(who), t.actorData("ann").effects]).toMatchObject([{ lit: false, left: 2 * TURN }, {}]);
  });

  test("burns alone when its count is raised by hand", () => {
    const { t, item, review } = lit(torches(1));
    t.actorData("ann").items[item].quantity = 4;
    review();
    t.pass();
    t.do({ command: "putOut", who: "ann" });
    const held = belongingsOf(t.actorData("ann")).map(({ quantity, flame }) => [quantity, flame.left]);
    expect(held).toEqual([
      [1, 2 * TURN],
      [3, 0],
    ]);
  });

  test("has no more than its own time when the calendar is set back", () => {
    const { t, light, review } = lit(torches(1));
    t.pass({ minutes: 20 });
    t.state.clock.time -= 1_000_000;
    review();
    expect(light()).toMatchObject({ left: 3 * TURN, item: { flame: { warned: false } } });
    t.pass({ minutes: 30 });
    expect(holding(t.actorData("ann"))).toEqual([]);
  });
});

describe("undo waits for what has been passed on", () => {
  test.each([
    ["a torch out of its bundle", [torches(3)]],
    ["a lantern that was filled", [lantern(), oil(2)]],
  ])("%s", (_, items) => {
    const { t, card, item } = lit(...items);
    const gift = t.do({ command: "give", who: "ann", target: "bo", item });
    expect(t.attempt(undo(card))).toEqual({ reason: "passedOn" });
    for (const each of [gift, card]) t.do(undo(each));
    expect(t.actorData("ann").items).toEqual(hero(20, 0, { items }).items);
  });

  test("the rations that a rest ate from", () => {
    const t = camp({ ann: hero(20, 5) }, { others: { bo: { actorData: hero() } } });
    const night = t.rest();
    t.do({ command: "give", who: "ann", target: "bo", item: "rations" });
    expect(t.attempt(undo(night))).toEqual({ reason: "passedOn" });
  });
});

describe("an enemy character", () => {
  function defeat() {
    const actorData = character({ coins: { gp: 12, sp: 3 }, items: [torches(1)] });
    const t = expedition({ rival: { side: "foes", actorData } });
    t.do({ command: "light", who: "rival" });
    t.state.actorData.rival.hp.value = -10;
    const loot = { command: "loot", party: "party", offer: endFight(t), carried: [0], lairs: [], tables: TABLES };
    return { t, loot: (more) => t.do({ ...loot, gear: [], ...more }), stash: t.state.party.party };
  }

  test("gives up the coins that are still on it, and undo gives them back", () => {
    const { t, loot, stash } = defeat();
    const { coins } = t.state.actorData.rival;
    coins.gp = 10;
    const card = loot();
    expect([stash.coins, coins]).toMatchObject([
      { gp: 10, sp: 3 },
      { gp: 0, sp: 0 },
    ]);
    t.do(undo(card));
    loot({ carried: [] });
    expect([stash.coins.gp, coins.gp]).toEqual([0, 10]);
  });

  test("gives up those that it fell with, once it has been deleted", () => {
    const { t, loot, stash } = defeat();
    delete t.state.actorData.rival;
    loot();
    expect(stash.coins).toMatchObject({ gp: 12, sp: 3 });
  });

  test("lies in the dark once its torch is taken", () => {
    const { t, loot, stash } = defeat();
    loot({ gear: ["Torch"] });
    expect(lightIn(t, stash)).toMatchObject({ lit: false, left: 3 * TURN });
    expect(Object.values(t.state.actorData.rival.effects).map(({ statuses }) => statuses)).toEqual([["dead"]]);
  });
});

test("a gift that a purse cannot hold is refused", () => {
  const t = camp({ ann: hero(20, 0, { coins: { gp: 1 } }), bo: hero(20, 0, { coins: { gp: MOST_COINS } }) });
  expect(t.attempt({ command: "give", who: "ann", target: "bo", coins: { gp: 1 } }).reason).toBe("purseFull");
});

test("what is in a chest at home can be neither looted nor burnt", () => {
  const chest = equipment("Chest", 25, { capacity: 100, carry: "stored" });
  const items = [chest, equipment("Deed", 0, { container: "chest" }), torches(1)];
  expect(belongingsOf(character({ items })).map(({ name }) => name)).toEqual(["Torch"]);
});

test.each([
  [{ weightless: true, trueName: "Bag of Holding" }, Infinity],
  [{ weightless: true }, 250],
  [{ trueName: "Sack of Smells" }, 250],
])("a bag with %j seems to hold %d", (more, capacity) => {
  expect(asItSeems(equipment("Bag", 15, { capacity: 250, ...more })).capacity).toBe(capacity);
});
