import { describe, expect, test } from "vitest";
import { lantern, oil, torches } from "../../../../test/expedition/camp.ts";
import { character, equipment, party, TestGame } from "../../../../test/rules/game.ts";
import { lightOf } from "./flames.ts";

const MINUTE = 60;

function delve(items = [torches()], { side = undefined, ...more } = {}) {
  const table = new TestGame(
    { ann: { actorData: character({ items }), side }, bob: { actorData: character(), side: side && "foes" } },
    more,
  );
  const actorData = (who = "ann") => ({ ...table.state.actorData[who], options: table.options });
  const light = (who = "ann") => lightOf(actorData(who), { time: table.state.clock.time, played: table.played });
  const review = () => table.do({ command: "review", who: ["ann", "bob"] }).report.lines.map(({ key }) => key);
  return {
    table,
    actorData,
    light,
    review,
    do: (command, more = {}) => table.do({ command, who: "ann", ...more }),
    why: (command, more = {}, sender = {}) => table.attempt({ command, who: "ann", ...more }, {}, sender).reason,
    wait(minutes) {
      table.state.clock.time += minutes * MINUTE;
      return review();
    },
    play(minutes) {
      table.played += minutes * MINUTE;
      return review();
    },
    /** Bright and dim feet, for each effect. */
    glow: (who = "ann") =>
      Object.values(actorData(who).effects).flatMap(({ system }) => system.changes.map(({ value }) => value)),
    stock: (name) => Object.values(actorData().items).flatMap((item) => (item.name === name ? item.quantity : [])),
  };
}

describe("by game time", () => {
  test("a torch comes out of the bundle, warns once in its last turn, and is gone after 30 minutes", () => {
    const d = delve();
    expect(d.glow()).toEqual([]);
    d.do("light");
    expect([d.stock("Torch"), d.glow(), d.light().item.carry]).toEqual([[2, 1], [15, 15], "ready"]);
    expect([d.wait(19), d.wait(1), d.wait(9)]).toEqual([[], ["lightLow"], []]);
    expect([d.light().left, d.glow()]).toEqual([MINUTE, [7.5, 15]]);
    expect([d.wait(1), d.stock("Torch"), d.glow()]).toEqual([["lightSpent"], [2], []]);
  });

  test("a year skipped burns the one torch that was lit", () => {
    const d = delve();
    d.do("light");
    expect([d.wait(365 * 24 * 60), d.stock("Torch")]).toEqual([["lightSpent"], [2]]);
  });

  test("a torch that is put out keeps what is left, and is the next to be lit", () => {
    const d = delve();
    d.do("light");
    d.wait(12);
    d.do("putOut");
    expect([d.glow(), d.wait(600)]).toEqual([[], []]);
    d.do("light");
    expect([d.light().left, d.stock("Torch")]).toEqual([18 * MINUTE, [2, 1]]);
  });

  test("a lantern takes a flask only when it is empty, and outlasts its oil", () => {
    const d = delve([torches(), lantern(), oil(1)]);
    d.do("light");
    d.wait(60);
    d.do("putOut");
    d.do("light");
    expect([d.light().left, d.glow(), d.stock("Oil")]).toEqual([300 * MINUTE, [30, 30], []]);
    d.wait(300);
    expect([d.stock("Lantern"), d.glow(), d.why("light", { item: "lantern" })]).toEqual([[1], [], "noOil"]);
    expect(d.light().item.name).toBe("Torch");
  });

  test("a light with no burning time never goes out", () => {
    const d = delve([equipment("Stone", 0, { light: { radius: 60 } })]);
    d.do("light");
    expect([d.wait(100_000), d.glow()]).toEqual([[], [60, 60]]);
    expect(d.why("setLight", { item: "stone", minutes: 5 })).toBe("neverBurnsOut");
  });

  test("turning the clock back past the lighting adds nothing", () => {
    const d = delve();
    d.do("light");
    d.wait(-500);
    expect(d.light().left).toBe(30 * MINUTE);
  });

  test("the GM alone corrects what is left, and a topped-up light warns again", () => {
    const d = delve([torches(1)]);
    d.do("light");
    d.wait(25);
    expect(d.why("setLight", { item: "torch", minutes: 40 }, { player: true })).toBe("gmOnly");
    d.do("setLight", { item: "torch", minutes: 40 });
    expect([d.glow(), d.wait(29), d.wait(1)]).toEqual([[15, 15], [], ["lightLow"]]);
    d.do("setLight", { item: "torch", minutes: 0 });
    expect([d.glow(), d.stock("Torch")]).toEqual([[], []]);
  });

  test("undo puts the torch back in the bundle", () => {
    const d = delve();
    const before = structuredClone(d.actorData());
    const card = d.do("light").id;
    d.wait(5);
    d.table.do({ command: "undo", card });
    expect(d.actorData()).toEqual(before);
  });

  test("undoing the turns that burned a torch out brings it back alight", () => {
    const d = delve([torches()], { parties: { band: party(["ann"]) } });
    d.do("light");
    const card = d.table.do({ command: "passTime", party: "band", minutes: 60 }).id;
    expect(d.glow()).toEqual([]);
    d.table.do({ command: "undo", card });
    expect([d.glow(), d.light().left]).toEqual([[15, 15], 30 * MINUTE]);
  });

  test("what cannot be lit or put out is refused", () => {
    const d = delve([{ ...torches(1), carry: "stored" }, oil()]);
    const reasons = [d.why("light"), d.why("light", { item: "oil" }), d.why("light", { item: "torch" })];
    expect([...reasons, d.why("putOut", { item: "torch" })]).toEqual(["noLight", "noLight", "notCarried", "notLit"]);
    const lit = delve();
    lit.do("light");
    expect(lit.why("light")).toBe("alreadyLit");
  });
});

describe("a burning torch", () => {
  function burning() {
    const d = delve([torches(1), equipment("Sack", 1, { capacity: 30 })]);
    d.do("light");
    d.wait(5);
    return d;
  }

  test("lights whoever it is given to, with the time that it had", () => {
    const d = burning();
    const card = d.do("give", { target: "bob", item: "torch" }).id;
    expect([d.glow(), d.glow("bob"), d.light("bob").left]).toEqual([[], [15, 15], 25 * MINUTE]);
    d.table.do({ command: "undo", card });
    expect([d.glow(), d.glow("bob")]).toEqual([[15, 15], []]);
  });

  test.each([
    ["it is left behind", ({ items }) => (items.torch.carry = "stored")],
    ["it is packed", ({ items }) => Object.assign(items.torch, { carry: "carried", container: "sack" })],
    ["its effect is removed", ({ items, effects }) => Reflect.deleteProperty(effects, items.torch.flame.effect)],
  ])("goes out, keeping its time, when %s", (_how, meddle) => {
    const d = burning();
    meddle(d.actorData());
    expect([d.review(), d.glow(), d.actorData().items.torch.flame.left]).toEqual([["lightOut"], [], 25 * MINUTE]);
  });

  test("takes its light with it when deleted", () => {
    const d = burning();
    delete d.actorData().items.torch;
    d.review();
    expect(d.glow()).toEqual([]);
  });

  test("burns on beside its dead bearer", () => {
    const d = burning();
    d.do("damage", { formula: "50" });
    expect([d.glow(), d.why("putOut"), d.wait(25)]).toEqual([[15, 15], "cannotAct", ["lightSpent"]]);
  });
});

test("in a fight, lighting costs the action, and putting out the brief interaction", () => {
  const d = delve([torches()], { side: "party" });
  d.table.do({ command: "start" });
  expect(d.why("light")).toBe("beforeInitiative");
  d.table.do({ command: "initiative", faces: { party: 1, foes: 9 } });
  d.do("light");
  expect(d.table.state.fight.members.ann.turn).toMatchObject({ interacted: false, action: "other" });
  d.do("putOut");
  expect([d.table.state.fight.members.ann.turn.interacted, d.why("light")]).toEqual([true, "actionSpent"]);
});

describe("by real time", () => {
  test("a torch starts unlit, and burns for an hour of play whatever the world's clock does", () => {
    const d = delve([torches()], { options: { light: "realTime" } });
    expect([d.play(90), d.light().lit]).toEqual([[], false]);
    d.do("light");
    expect([d.wait(600), d.light().left]).toEqual([[], 60 * MINUTE]);
    expect([d.play(49), d.play(1), d.play(10), d.glow()]).toEqual([[], ["lightLow"], ["lightSpent"], []]);
  });

  test("a change of option keeps the share that is left, lit or not", () => {
    const d = delve();
    d.do("light");
    d.wait(6);
    d.table.options.light = "realTime";
    expect([d.review(), d.wait(600), d.light().left]).toEqual([[], [], 48 * MINUTE]);
    d.play(18);
    d.do("putOut");
    d.table.options.light = "gameTime";
    expect(d.light().left).toBe(15 * MINUTE);
  });
});
