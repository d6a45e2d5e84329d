import { describe, expect, test } from "vitest";
import { character, monster, party, TestGame } from "../../../../test/rules/game.ts";

function company(members = ["ann", "bob"]) {
  const creatures = {
    ann: { actorData: character({ coins: { gp: 30, sp: 4 } }), side: "party" },
    bob: { actorData: character() },
    cat: { actorData: character() },
    mule: { actorData: monster() },
  };
  const table = new TestGame(creatures, { parties: { band: party(members) } });
  const send = (command, more, player = false) => table.attempt({ command, party: "band", ...more }, {}, { player });
  const { band } = table.state.party;
  return { table, send, band, order: () => band.members.map(({ actor }) => actor) };
}

describe("members", () => {
  test("join once each, at the rear, a monster as a hireling", () => {
    const { send, band } = company(["ann"]);
    send("joinParty", { actors: ["bob", "ann", "mule", "bob"] });
    expect(band.members.map(({ actor, role }) => `${actor} ${role}`)).toEqual([
      "ann adventurer",
      "bob adventurer",
      "mule hireling",
    ]);
    expect(send("joinParty", { actors: ["ann"] }).reason).toBe("alreadyInParty");
    expect(send("joinParty", { actors: ["cat", "nobody"] }).reason).toBe("cannotJoin");
    expect(band.members).toHaveLength(3);
  });

  test("serve another member, and nobody once that member has left", () => {
    const { send, band } = company();
    const serve = (employer) => send("setRole", { actor: "bob", role: "henchman", employer }).reason;
    expect([serve("bob"), serve("cat"), serve("ann")]).toEqual(["ownEmployer", "notInParty", undefined]);
    expect(band.members[1].employer).toBe("ann");
    send("leaveParty", { actor: "ann" });
    expect(band.members).toEqual([{ actor: "bob", role: "henchman", employer: "" }]);
  });

  test("are managed by the GM, though a player may move their own", () => {
    const { send, order } = company(["ann", "bob", "cat"]);
    expect(send("joinParty", { actors: ["mule"] }, true).reason).toBe("gmOnly");
    expect(send("leaveParty", { actor: "bob" }, true).reason).toBe("gmOnly");
    expect(send("setRole", { actor: "bob", role: "hireling" }, true).reason).toBe("gmOnly");
    expect(send("march", { actor: "cat", place: 0 }, true).reason).toBe("notYours");
    send("march", { actor: "ann", place: 1 }, true);
    expect(order()).toEqual(["bob", "ann", "cat"]);
    send("march", { actor: "bob", place: 50 });
    expect(order()).toEqual(["ann", "cat", "bob"]);
  });
});

describe("the purse", () => {
  test("takes and gives only coins that are there", () => {
    const { table, send, band } = company();
    const gold = () => [table.state.actorData.ann.coins.gp, band.coins.gp, table.state.actorData.bob.coins.gp];
    send("payIn", { who: "ann", coins: { gp: 20 } }, true);
    expect(send("payIn", { who: "ann", coins: { gp: 5, sp: 5 } }, true).reason).toBe("tooFewCoins");
    send("drawOut", { who: "bob", coins: { gp: 15 } });
    expect(send("drawOut", { who: "ann", coins: { gp: 15 } }, true).reason).toBe("tooFewCoins");
    expect(gold()).toEqual([10, 5, 15]);
  });

  test("is for members, each through their own player", () => {
    const { send } = company(["ann", "bob", "mule"]);
    const why = (who, coins = { gp: 1 }, player = false) => send("drawOut", { who, coins }, player).reason;
    expect([why("cat"), why("mule"), why("bob", { gp: 1 }, true)]).toEqual([
      "notInParty",
      "charactersOnly",
      "notYours",
    ]);
    expect([why("ann", {}), why("ann", { gp: -1 })]).toEqual(["nothingToGive", "badRequest"]);
  });

  test("a payment cannot be undone once its coins have been drawn out", () => {
    const { table, send, band } = company();
    const card = send("payIn", { who: "ann", coins: { gp: 20 } }).id;
    send("drawOut", { who: "bob", coins: { gp: 15 } });
    expect(table.attempt({ command: "undo", card }).reason).toBe("passedOn");
    expect([table.state.actorData.ann.coins.gp, band.coins.gp]).toEqual([10, 5]);
  });
});
