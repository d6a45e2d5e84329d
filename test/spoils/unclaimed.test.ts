import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { unclaimedBy } from "../../src/rules/campaign/spoils/unclaimed.ts";
import { conditionEffect } from "../../src/rules/model/schema/effect.ts";
import { newFight } from "../../src/rules/state/fight.ts";
import { endFight, expedition, holding, orc, TABLES } from "./expedition.ts";

const party = ({ state }) => state.party.party;
const claims = (table) => unclaimedBy(party(table)).map((each) => each.claims.join());
const award = (offer) => ({ command: "award", offer, sharers: ["ann"] });
const loot = (offer, more) => ({
  ...{ command: "loot", party: "party", offer, tables: TABLES, carried: [], lairs: [], gear: [] },
  ...more,
});
const fleeing = () => orc({ hp: 5, effects: { flight: conditionEffect(["fleeing"]) } });

function fightAgain(table) {
  table.state.fight = newFight();
  return endFight(table);
}

test("spoils outlive the chat log, and each half is claimed and undone alone", () => {
  const table = expedition({ orc: orc() });
  const offer = endFight(table);
  table.cards.find(({ id }) => id === offer).id = "cleared";
  const awarded = table.do(award(offer));
  table.do(loot(offer, { carried: [0], gear: ["Spear"] }), { d6: [1, 2] });
  expect([table.state.actorData.ann.xp, party(table).coins.ep, holding(party(table))]).toEqual([15, 3, ["1 Spear"]]);
  expect([claims(table), table.attempt(award(offer))]).toEqual([[], { reason: "noCard" }]);

  table.do({ command: "undo", card: awarded.id });
  expect([table.state.actorData.ann.xp, claims(table)]).toEqual([0, ["award"]]);
});

test("dismissed spoils come back with an undo", () => {
  const table = expedition({ orc: orc() });
  const offer = endFight(table);
  const card = table.do({ command: "dismissSpoils", party: "party", offer });
  expect(table.attempt(award(offer))).toEqual({ reason: "spoilsTaken" });
  table.do({ command: "undo", card: card.id });
  expect(claims(table)).toEqual(["award,loot"]);
});

test("whoever fought shares, though all have left the fight before its end", () => {
  const table = expedition({ orc: orc({ xp: 100 }) });
  table.do({ command: "start" });
  for (const id of ["ann", "bo", "squire", "porter"]) delete table.creatures[id].side;
  table.do({ command: "review" });
  table.do({ command: "award", party: "party", offer: endFight(table) });
  expect(["ann", "bo", "squire"].map((id) => table.state.actorData[id].xp)).toEqual([40, 40, 20]);
});

describe("a foe pays once", () => {
  test("a body in a later fight offers nothing, before or after its own is claimed", () => {
    const table = expedition({ orc: orc() });
    const offer = endFight(table);
    fightAgain(table);
    expect(claims(table)).toEqual(["award,loot"]);
    table.do(award(offer));
    table.do(loot(offer));
    fightAgain(table);
    expect(claims(table)).toEqual([]);
  });

  test.each([
    ["first", "second"],
    ["second", "first"],
  ])("beside a new foe, with the %s fight awarded before the %s", (...order) => {
    const table = expedition({ old: orc({ xp: 1000 }), fresh: { ...orc(), side: undefined } });
    const first = endFight(table);
    table.creatures.fresh.side = "foes";
    const offers = { first, second: fightAgain(table) };
    delete table.state.actorData.old;
    for (const which of order) {
      table.do(award(offers[which]));
      table.do(loot(offers[which], { gear: ["Spear"] }));
    }
    expect([table.state.actorData.ann.xp, holding(party(table))]).toEqual([1015, ["2 Spear"]]);
  });

  test("one that was routed and comes back to die leaves its goods, and no more experience", () => {
    const table = expedition({ orc: fleeing() });
    const first = endFight(table);
    table.do(award(first));
    table.do(loot(first));
    table.do({ command: "damage", who: "orc", formula: "9" });
    const second = fightAgain(table);
    expect(claims(table)).toEqual(["loot"]);
    table.do(loot(second, { carried: [0], gear: ["Spear"] }), { d6: [1, 2] });
    expect([table.state.actorData.ann.xp, party(table).coins.ep, holding(party(table))]).toEqual([15, 3, ["1 Spear"]]);
  });

  test("one that the GM did not count when it ran pays when it is slain", () => {
    const table = expedition({ orc: fleeing() });
    table.do({ ...award(endFight(table)), foes: [], story: 100 });
    table.do({ command: "damage", who: "orc", formula: "9" });
    table.do(award(fightAgain(table)));
    expect(table.state.actorData.ann.xp).toBe(115);
  });
});

describe("a card of release 0.1.0", () => {
  const foe = { actor: "gone", name: "Orc", fate: "defeated", hostile: true, xp: 15, estimated: false };
  const data = {
    records: [JSON.stringify({ ...foe, treasure: "7 gp", gear: 0 })],
    kits: [JSON.stringify(Object.values(orc().actorData.items))],
    fought: ["bo"],
  };
  function withCard(held) {
    const table = expedition();
    const lines = [
      { kind: "note", key: "overcome", offers: [{ name: "award", data: held }] },
      { kind: "note", key: "leftBehind", offers: [{ name: "loot", data: { fought: ["bo"] } }] },
    ];
    table.cards.push({ id: "old", undone: false, settled: {}, report: { command: "offerSpoils", lines, changes: [] } });
    return table;
  }

  test("pays what it holds, once", () => {
    const table = withCard(data);
    const requests = [{ command: "award", offer: "old" }, loot("old", { carried: [0], gear: ["Spear"] })];
    for (const request of requests) table.do(request);
    expect([table.state.actorData.bo.xp, party(table).coins.gp, holding(party(table))]).toEqual([15, 7, ["1 Spear"]]);
    expect(requests.map((request) => table.attempt(request).reason)).toEqual(["spoilsTaken", "spoilsTaken"]);
  });

  test.each([{ records: ["{"] }, { kits: [] }, { fought: 3 }])("is named if it holds %j", (damage) => {
    expect(withCard({ ...data, ...damage }).attempt(award("old"))).toEqual({
      reason: "badSpoils",
      data: { id: "old" },
    });
  });
});

test("a record that cannot be read is named, stands in no other's way, and can be dismissed", () => {
  const nearly = JSON.stringify({ schemaVersion: 1, foes: [{ actor: "orc", xp: "many" }], kits: [], fought: [] });
  const newer = JSON.stringify({ schemaVersion: 999, foes: [], kits: [], fought: [] });
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), fc.json(), fc.constantFrom(nearly, newer)), (stored) => {
      const table = expedition({ orc: orc() }, { spoils: { "bad-award": stored } });
      table.do(award(endFight(table)));
      expect(table.attempt(award("bad"))).toEqual({ reason: "badSpoils", data: { id: "bad" } });
      table.do({ command: "dismissSpoils", party: "party", offer: "bad" });
      expect([table.state.actorData.ann.xp, claims(table)]).toEqual([15, ["loot"]]);
    }),
    { numRuns: 25 },
  );
});
