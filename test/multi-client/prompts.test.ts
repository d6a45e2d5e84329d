import { describe, expect, test } from "vitest";
import { DUEL, HERO, HIT, openFight, ORC, told } from "./fight.ts";

/** Running east along row 1, the hero leaves the orc's reach at once and the guard's after column 5. */
const GAUNTLET = { hero: { ...HERO, at: [1, 1] }, orc: ORC, guard: { ...ORC, at: [4, 0] } };

async function halted(creatures = GAUNTLET) {
  const t = await openFight(creatures);
  await t.begin();
  await t.move(t.player, "hero", [[7, 1]]);
  expect((await t.fight()).asked).toBe("orc");
  return t;
}

const at = async (t, seat = t.player) => (await t.creature("hero", seat)).at;

test("several reactors go in path order, each on the last square in its reach", async () => {
  const t = await halted();
  expect(await at(t)).toEqual([1, 1]);
  expect(await t.move(t.player, "hero", [[1, 2]])).toBe(false);
  expect(await t.send(t.gm, "react", { who: "guard", attack: true })).toMatchObject({ reason: "noPrompt" });
  await t.must(t.gm, "react", { who: "orc", attack: true }, HIT);
  expect([await at(t), (await t.fight()).asked]).toEqual([[5, 1], "guard"]);
  await t.must(t.gm, "react", { who: "guard", attack: true }, HIT);
  expect(await t.creature("hero")).toMatchObject({ at: [7, 1], hp: 4, moved: 6 });
});

test("a mover that is struck down stops there", async () => {
  const t = await halted({ ...GAUNTLET, hero: { ...GAUNTLET.hero, hp: 3 } });
  await t.must(t.gm, "react", { who: "orc", attack: true }, HIT);
  expect(await t.creature("hero")).toMatchObject({ at: [1, 1], dead: true });
  expect((await t.creature("guard")).reaction).toBe(true);
});

test("always strikes unasked, and never lets go", async () => {
  const t = await openFight(GAUNTLET);
  await t.edit("orc", { "system.opportunity": "never" });
  await t.edit("guard", { "system.opportunity": "always" });
  await t.begin();
  await t.move(t.player, "hero", [[7, 1]], { dice: HIT });
  expect(await t.creature("hero")).toMatchObject({ at: [7, 1], hp: 7 });
  expect([(await t.creature("orc")).reaction, (await t.creature("guard")).reaction]).toEqual([true, false]);
});

test("a player and the GM answering together make one attack", async () => {
  const t = await openFight();
  await t.begin({ party: 9, foes: 1 });
  await t.move(t.gm, "orc", [[0, 2]]);
  await Promise.all([t.player, t.gm].map((seat) => t.send(seat, "react", { who: "hero", attack: true }, HIT)));
  expect(await t.creature("orc")).toMatchObject({ at: [0, 2], hp: 7 });
});

test("tokens dropped together each take their turn at the prompt, and all arrive", async () => {
  const t = await openFight({
    hero: { ...HERO, at: [5, 5] },
    left: { ...ORC, at: [4, 5] },
    right: { ...ORC, at: [6, 5] },
  });
  await t.begin({ party: 9, foes: 1 });
  await t.on(t.gm, `Promise.all([token("left").move({ x: 200, y: 500 }), token("right").move({ x: 800, y: 500 })])`);
  await t.must(t.player, "react", { who: "hero", attack: false });
  await t.must(t.player, "react", { who: "hero", attack: true }, HIT);
  expect(await t.creature("left")).toMatchObject({ at: [2, 5], hp: 10 });
  expect(await t.creature("right")).toMatchObject({ at: [8, 5], hp: 7 });
  expect(told(t.gm)).toEqual([]);
});

describe("no prompt can hang the table", () => {
  test("each unanswered prompt lapses, across a reload of the GM, and no reaction is spent", async () => {
    const t = await halted();
    await t.table.advanceClock(15_000);
    await t.gm.reload();
    expect((await t.fight()).asked).toBe("orc");
    await t.table.advanceClock(16_000);
    expect((await t.fight()).asked).toBe("guard");
    await t.table.advanceClock(31_000);
    expect(await t.creature("hero")).toMatchObject({ at: [7, 1], hp: 10, moved: 6 });
    expect((await t.creature("orc")).reaction).toBe(true);
  });

  test("when the only GM leaves, the mover goes on, and the prompt is gone on the GM's return", async () => {
    const t = await halted();
    await t.gm.leave();
    await t.table.advanceClock(41_000);
    expect(await at(t)).toEqual([7, 1]);
    await t.gm.reload();
    expect((await t.fight()).prompt).toBeNull();
  });

  test("when one of two GMs leaves, the other keeps the time", async () => {
    const t = await halted();
    const assistant = await t.table.join("Assistant");
    await t.gm.leave();
    await t.table.advanceClock(31_000);
    expect((await t.fight(assistant)).asked).toBe("guard");
  });

  test("a mover who disconnects is still struck, and walks on after returning", async () => {
    const t = await halted();
    await t.player.leave();
    await t.must(t.gm, "react", { who: "orc", attack: true }, HIT);
    await t.player.reload();
    await t.table.idle();
    expect(await t.creature("hero")).toMatchObject({ hp: 7, moved: 4, at: [5, 1] });
    expect((await t.fight()).asked).toBe("guard");
  });

  test("deleting the reactor lets the mover on to the next", async () => {
    const t = await halted();
    await t.on(t.gm, `void await token("orc").delete()`);
    expect((await t.fight()).asked).toBe("guard");
  });

  test("deleting the mover moves the round on", async () => {
    const t = await halted();
    await t.on(t.gm, `void await token("hero").delete()`);
    expect(await t.fight()).toMatchObject({ prompt: null, acting: ["orc", "guard"] });
  });

  test("ending the fight lets the mover finish its whole path", async () => {
    const t = await halted();
    await t.on(t.gm, "void await game.combat.delete()");
    expect(await at(t)).toEqual([7, 1]);
    expect(await t.move(t.player, "hero", [[30, 1]])).toBe(true);
  });

  test("ending the round leaves the mover where it stood", async () => {
    const t = await halted();
    await t.must(t.gm, "endRound");
    expect([await at(t), (await t.fight()).prompt]).toEqual([[1, 1], null]);
  });

  test("stepping back calls the move off, and leaves the mover free to Withdraw", async () => {
    const t = await halted();
    await t.must(t.gm, "stepBack");
    expect([await at(t), (await t.fight()).prompt]).toEqual([[1, 1], null]);
    await t.must(t.player, "act", { who: "hero", action: "withdraw" });
    expect(await t.move(t.player, "hero", [[7, 1]])).toBe(true);
  });
});

test("wrong trigger: circling and a spent reaction give none, until the next round", async () => {
  const t = await openFight();
  await t.begin();
  expect(
    await t.move(t.player, "hero", [
      [1, 1],
      [0, 1],
    ]),
  ).toBe(true);
  await t.move(t.player, "hero", [[0, 2]]);
  await t.must(t.gm, "react", { who: "orc", attack: true });
  expect(
    await t.move(t.player, "hero", [
      [0, 1],
      [0, 2],
      [0, 1],
    ]),
  ).toBe(true);
  await t.must(t.gm, "endRound");
  await t.must(t.gm, "initiative", { faces: { party: 1, foes: 9 } });
  await t.move(t.player, "hero", [[0, 2]]);
  expect((await t.fight()).asked).toBe("orc");
});

test("undoing a reaction gives back the hit points and the reaction, and asks nothing again", async () => {
  const t = await openFight(DUEL);
  await t.begin();
  await t.move(t.player, "hero", [[3, 0]]);
  await t.must(t.gm, "undo", { card: await t.must(t.gm, "react", { who: "orc", attack: true }, HIT) });
  expect(await t.creature("hero")).toMatchObject({ hp: 10, at: [3, 0], moved: 2 });
  expect([(await t.creature("orc")).reaction, (await t.fight()).prompt]).toEqual([true, null]);
});
