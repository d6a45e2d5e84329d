import { describe, expect, test } from "vitest";
import { DUEL, HERO, HIT, openFight, playBatches, ORC, told } from "./fight.ts";

const MAGE = { side: "foes", at: [0, 0], spells: ["Magic Missile"] };
const dice = async (t) => (await t.fight()).sides.map(({ die }) => die);
const call = (t, seat, method, faces) => t.on(seat, `void await game.combat.${method}`, faces && { d10: faces });

/** Drops more tokens of an actor that is on the map already, and adds them to the fight. */
function reinforce(t, like, changes) {
  const sources = `${JSON.stringify(changes)}.map((each) => ({ ...token("${like}").toObject(), _id: null, ...each }))`;
  const made = `await game.scenes.active.createEmbeddedDocuments("Token", ${sources})`;
  const combatants = `(${made}).map(({ id, actorId, parent }) => ({ tokenId: id, actorId, sceneId: parent.id }))`;
  return t.on(t.gm, `void await game.combat.createEmbeddedDocuments("Combatant", ${combatants})`, { d10: [10] });
}

describe("round state inferred from generic hooks", () => {
  test("over three rounds of next, previous and a reload, each side rolls once a round", async () => {
    const t = await openFight();
    await call(t, t.gm, "rollNPC()", [9]);
    await call(t, t.gm, "startCombat()");
    expect(await dice(t)).toEqual([null, 9]);
    for (const round of [1, 2, 3]) {
      await call(t, t.gm, "nextTurn()", [2, 9]);
      await call(t, t.player, "nextTurn()");
      await call(t, t.gm, "previousTurn()");
      await t.gm.reload();
      expect(await t.fight()).toMatchObject({ round, acting: ["hero"] });
      expect(await dice(t)).toEqual([2, 9]);
      await call(t, t.player, "nextTurn()");
      await call(t, t.gm, "nextTurn()");
    }
    expect((await t.cards()).flatMap(({ rolls }) => rolls)).toHaveLength(6);
    await call(t, t.gm, "previousRound()");
    expect(await t.fight()).toMatchObject({ round: 3, acting: ["orc"] });
    expect(await t.on(t.player, "[game.combat.round, game.time.worldTime]")).toEqual([3, 120]);
  });

  test("set initiative corrects a count, reset takes the dice back, and a combatant rolls for its side", async () => {
    const t = await openFight();
    await t.begin();
    const orc = `token("orc").combatant.id`;
    await call(t, t.gm, `setInitiative(${orc}, 6)`);
    expect((await t.fight()).acting).toEqual(["hero", "orc"]);
    await t.on(t.gm, `void await token("orc").combatant.update({ initiative: 8 })`);
    expect([(await t.fight()).acting, (await t.creature("orc")).count]).toEqual([["hero"], 8]);
    await call(t, t.gm, "resetAll()");
    expect(await t.on(t.player, "game.combat.combatants.map(({ initiative }) => initiative)")).toEqual([null, null]);
    await call(t, t.gm, `rollInitiative(${orc})`, [3]);
    expect(await dice(t)).toEqual([null, 3]);
  });

  test("a player's click on Foundry's buttons gets one plain refusal each", async () => {
    const t = await openFight();
    const other = await t.table.join("Player Two");
    await call(t, other, "rollAll()");
    await t.begin();
    await call(t, other, "nextTurn()");
    await call(t, other, "nextRound()");
    const gmOnly = "Only the GM can do that.";
    expect(told(other)).toEqual([gmOnly, "You do not own that creature.", gmOnly]);
  });
});

test("turn pointer not following the sort: for all 100 pairs of dice, the lowest count is first", async () => {
  const t = await openFight({ hero: HERO, orc: { ...ORC, ready: ["Dagger"] } });
  await t.must(t.gm, "start");
  for (let party = 1; party <= 10; party++) {
    for (let foes = 1; foes <= 10; foes++) {
      await t.must(t.gm, "initiative", { faces: { party, foes } });
      const counts = { hero: party + 5, orc: foes + 2 };
      const first = Object.keys(counts).filter((name) => counts[name] === Math.min(counts.hero, counts.orc));
      expect((await t.fight(t.player)).acting).toEqual(first);
      expect(first).toContain(await t.player.evaluate("game.combat.combatant.token.name"));
      await t.must(t.gm, "resetRound");
    }
  }
});

test("reorder mistaken for a new turn: a postponed turn resumes once, with its movement spent", async () => {
  const t = await openFight({ hero: { ...HERO, at: [5, 5], carried: ["Two-Handed Sword"] }, orc: ORC });
  await t.begin({ party: 1, foes: 3 });
  await t.move(t.player, "hero", [[9, 5]]);
  await t.must(t.player, "draw", { who: "hero", weapons: [t.item("hero", "Two-Handed Sword")] });
  expect(await t.fight()).toMatchObject({ count: 8, acting: ["orc"] });
  await call(t, t.gm, "nextTurn()");
  expect(await t.fight()).toMatchObject({ count: 11, acting: ["hero"] });
  expect((await t.creature("hero")).moved).toBe(4);
  await call(t, t.player, "nextTurn()");
  expect((await t.fight()).round).toBe(2);
});

test("hidden assumption about disposition: all four get a side, and a late side rolls its own die", async () => {
  const t = await openFight();
  await t.begin();
  await reinforce(t, "orc", [
    { name: "hermit", x: 900, disposition: 0 },
    { name: "spy", x: 1100, disposition: -2 },
    { name: "cousin", x: 1300 },
  ]);
  const { sides } = await t.fight(t.player);
  expect(sides.map(({ id, members }) => [id, members.length])).toEqual([
    ["party", 1],
    ["foes", 2],
    ["neutral", 1],
    ["secret", 1],
  ]);
  expect([(await t.creature("hermit")).count, (await t.creature("cousin")).count]).toEqual([15, 14]);
});

test.each([4, 400])("each transition is one batch with one Combat write, among %i combatants", async (size) => {
  const t = await openFight();
  const places = Array.from({ length: size - 2 }, (_, n) => ({ x: (n % 40) * 100, y: 500 + Math.floor(n / 40) * 100 }));
  await reinforce(t, "orc", places);
  for (const method of ["startCombat()", "rollAll()", "nextTurn()", "nextTurn()"]) {
    const before = t.table.batches.length;
    await call(t, t.gm, method, [1, 9]);
    const written = playBatches(t.table, before).flatMap(({ operations }) => operations);
    expect(playBatches(t.table, before)).toHaveLength(1);
    // The counts that change are mirrored in one more write.
    expect(written.map(({ documentName }) => documentName).join()).toMatch(/^User,(Combatant,)?Combat,ChatMessage$/);
  }
  expect((await t.fight()).round).toBe(2);
});

test.each([
  ["token", `token("orc").delete()`],
  ["combatant", `token("orc").combatant.delete()`],
  ["actor", `token("orc").baseActor.delete()`],
])("deleting the acting creature's %s moves the round on", async (_, deletion) => {
  const t = await openFight();
  await t.begin({ party: 9, foes: 1 });
  await t.on(t.gm, `void await ${deletion}`);
  expect((await t.fight(t.player)).acting).toEqual(["hero"]);
});

test("automation without an override: the GM's corrections hold, and survive a reload", async () => {
  const t = await openFight();
  await t.begin();
  await t.must(t.gm, "correct", { who: "orc", reacted: true });
  await t.must(t.gm, "correct", { who: "hero", moved: 11 });
  await t.player.reload();
  expect(await t.move(t.player, "hero", [[3, 0]])).toBe(false);
  expect(await t.move(t.player, "hero", [[2, 0]])).toBe(true);
  await t.must(t.gm, "correct", { who: "hero", done: true });
  expect((await t.fight(t.player)).acting).toEqual(["orc"]);
});

describe("changes by hand", () => {
  async function casting() {
    const t = await openFight({ hero: HERO, mage: MAGE });
    await t.must(t.gm, "start");
    await t.must(t.gm, "declare", { who: "mage", item: t.item("mage", "Magic Missile") });
    await t.must(t.gm, "initiative", { faces: { party: 1, foes: 9 } });
    return t;
  }

  test("lost hit points spoil a spell, 0 kills, and more brings a monster back", async () => {
    const t = await casting();
    await t.edit("mage", { "system.hp.max": 12 });
    expect((await t.creature("mage")).casting).toBe("Magic Missile");
    await t.edit("mage", { "system.hp.value": 9 });
    expect(await t.creature("mage")).toMatchObject({ casting: null, spells: [] });
    await t.edit("mage", { "system.hp.value": 0 });
    expect((await t.creature("mage")).dead).toBe(true);
    await t.edit("mage", { "system.hp.value": 4 });
    expect((await t.creature("mage")).dead).toBe(false);
  });

  test("a status from the token's menu spoils a spell, and can be taken off again", async () => {
    const t = await casting();
    const toggle = () => t.on(t.gm, `void await token("mage").actor.toggleStatusEffect("held")`);
    await toggle();
    expect(await t.creature("mage")).toMatchObject({ casting: null, conditions: ["held"] });
    await toggle();
    expect((await t.creature("mage")).conditions).toEqual([]);
  });

  test("outside a fight, a spell ends on the world's clock", async () => {
    const t = await openFight({ ...DUEL, hero: { ...HERO, at: [5, 0], spells: ["Sleep"] } });
    await t.must(t.player, "cast", { who: "hero", item: t.item("hero", "Sleep"), targets: ["orc"] });
    // Sleep lasts five rounds a level.
    await t.on(t.gm, "void await game.time.advance(299)");
    expect((await t.creature("orc")).conditions).toContain("asleep");
    await t.on(t.gm, "void await game.time.advance(1)");
    expect((await t.creature("orc")).conditions).not.toContain("asleep");
  });

  test.each([
    ["unlinked", []],
    ["linked", ["hero", "mage"]],
  ])("undo done as healing: a lethal blow at a caster is taken back exactly, for %s actors", async (_, linked) => {
    const t = await openFight({ hero: HERO, mage: { ...MAGE, hp: 3 } }, { linked });
    await t.must(t.gm, "start");
    await t.must(t.gm, "declare", { who: "mage", item: t.item("mage", "Magic Missile") });
    await t.must(t.gm, "initiative", { faces: { party: 1, foes: 9 } });
    const read = `[game.combat.system.fight, ...game.scenes.active.tokens.map(({ actor }) => actor.toObject())]`;
    const stored = async () =>
      JSON.parse(JSON.stringify(await t.on(t.player, read), (key, value) => (key === "_stats" ? undefined : value)));
    const before = await stored();
    const card = await t.must(t.player, "attack", { who: "hero", targets: ["mage"] }, HIT);
    expect(await t.creature("mage")).toMatchObject({ dead: true, spells: [] });
    await t.must(t.gm, "undo", { card });
    expect(await stored()).toEqual(before);
    expect(await t.send(t.gm, "undo", { card })).toMatchObject({ reason: "alreadyUndone" });
  });
});

test("actor id used where a token is meant: among five of one actor, everything touches one", async () => {
  const t = await openFight();
  const twins = [1, 2, 3, 4].map((n) => ({ name: `twin${n}`, x: 900, y: n * 100 }));
  await reinforce(t, "orc", twins);
  await t.begin();
  const card = await t.must(t.player, "attack", { who: "hero", targets: ["orc"] }, HIT);
  await t.must(t.gm, "damage", { who: "orc", formula: "2" });
  await t.move(t.player, "hero", [[2, 0]]);
  await t.must(t.gm, "react", { who: "orc", attack: true });
  await t.must(t.gm, "condition", { who: "orc", add: "prone" });
  await t.must(t.gm, "undo", { card });
  expect(await t.creature("orc")).toMatchObject({ hp: 8, conditions: ["prone"], reaction: false });
  for (const { name } of twins)
    expect(await t.creature(name)).toMatchObject({ hp: 10, conditions: [], reaction: true });
  expect(await t.on(t.gm, `token("orc").baseActor.system.hp.value`)).toBe(10);
});

test("each token of a compendium monster rolls its own hit points, and a copy keeps them", async () => {
  const t = await openFight();
  await t.on(t.gm, "null", { d8: [2, 7] });
  const hitPoints = await t.gm.evaluate(async () => {
    const pack = game.packs.get("speed-factor.monsters");
    const orc = await game.actors.importFromCompendium(pack, pack.index.find(({ name }) => name === "Orc")._id);
    const place = async (source) => (await game.scenes.active.createEmbeddedDocuments("Token", [source]))[0];
    const drop = async () => place((await orc.getTokenDocument({ x: 900, y: 900 })).toObject());
    const tokens = [await drop(), await drop()];
    tokens.push(await place({ ...tokens[1].toObject(), _id: null }));
    return tokens.map(({ actor }) => [actor.system.hp.value, actor.system.hp.max]);
  });
  expect(hitPoints).toEqual([
    [2, 2],
    [7, 7],
    [7, 7],
  ]);
});

test("modules hear Foundry's own hooks for the start, each turn and each round", async () => {
  const t = await openFight();
  await t.gm.evaluate(() => {
    globalThis.heard = [];
    for (const hook of ["combatStart", "combatTurn", "combatRound"])
      Hooks.on(hook, (combat, { round, turn }, options) => {
        globalThis.heard.push([hook, combat.round, round, turn, options?.direction ?? null]);
      });
  });
  await t.begin();
  await t.must(t.player, "attack", { who: "hero", targets: ["orc"] }, { d20: [2] });
  await t.must(t.player, "endTurn", { who: "hero" });
  await t.must(t.gm, "stepBack");
  await t.must(t.gm, "endRound");
  expect(await t.gm.evaluate("heard")).toEqual([
    ["combatStart", 0, 1, null, null],
    ["combatTurn", 1, 1, 0, 1],
    ["combatTurn", 1, 1, 1, 1],
    ["combatTurn", 1, 1, 0, -1],
    ["combatRound", 1, 2, null, 1],
  ]);
});
