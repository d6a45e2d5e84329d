import { expect, test } from "vitest";
import { HERO, openFight, ORC } from "./fight.ts";

const ROUND = 60;

/** Runs in a client: unlinked copies of the orc on a scene that no player has seen. */
async function fillCrypt({ count, effects = [], system = {} }) {
  const { actorId } = game.scenes.active.tokens.getName("orc");
  const scene = await Scene.create({ name: "Crypt" });
  const tokens = Array.from({ length: count }, (_, n) => ({
    name: `Lurker ${n}`,
    actorId,
    x: n * 100,
    disposition: -1,
    delta: { system },
  }));
  for (const { actor } of await scene.createEmbeddedDocuments("Token", tokens))
    if (effects.length > 0) await actor.createEmbeddedDocuments("ActiveEffect", effects);
}

const crypt = (t, read) => t.on(t.gm, `game.scenes.getName("Crypt").tokens.map(({ actor }) => ${read})`);
const time = (t) => t.on(t.gm, "game.time.worldTime");
const asleep = (endsAt) => [{ name: "Slumber", statuses: ["asleep"], system: { endsAt } }];
const shown = async (t, seat) => (await t.cards(seat)).filter(({ isContentVisible }) => isContentVisible);

/** The words of every note that this user may read. */
const notes = (t, seat) =>
  seat.evaluate(() =>
    game.messages.contents.flatMap(({ card, visible }) =>
      visible ? card.report.lines.filter(({ gmOnly }) => game.user.isGM || !gmOnly).map(({ key }) => key) : [],
    ),
  );

async function withParty(creatures = { hero: HERO, orc: ORC }) {
  const t = await openFight(creatures, { linked: ["hero"] });
  const data = `{ name: "Band", type: "party", system: { members: [{ actor: token("hero").actor.uuid }] } }`;
  return { t, party: await t.on(t.gm, `(await CONFIG.Actor.documentClass.create(${data})).uuid`) };
}

test("forty sleepers on an unvisited scene wake on the turn's own card, for the GM alone, and undo puts them back", async () => {
  const { t, party } = await withParty();
  await t.gm.evaluate(fillCrypt, { count: 40, effects: asleep(300) });
  await t.gm.reload();
  const card = await t.must(t.gm, "passTime", { party, safe: true });
  expect((await t.cards()).map(({ id }) => id)).toEqual([card]);
  expect((await notes(t, t.gm)).filter((key) => key === "conditionEnds")).toHaveLength(40);
  expect(await notes(t, t.player)).toEqual(["passes.turn"]);
  await t.must(t.gm, "undo", { card });
  expect([await time(t), await crypt(t, "actor.effects.size")]).toEqual([0, Array(40).fill(1)]);
});

test("time that a module passes ends effects on one card, which no player sees", async () => {
  const t = await openFight();
  await t.gm.evaluate(fillCrypt, { count: 3, effects: asleep(300) });
  await t.on(t.gm, "void await game.time.advance(600)");
  expect(await crypt(t, "actor.effects.size")).toEqual([0, 0, 0]);
  expect([(await t.cards()).length, await shown(t, t.player)]).toEqual([1, []]);
});

test("a monster that the GM kills by hand on an unvisited scene is no news to the players", async () => {
  const t = await openFight();
  await t.gm.evaluate(fillCrypt, { count: 1 });
  await crypt(t, `void actor.update({ "system.hp.value": 0 })`);
  expect([await notes(t, t.gm), await shown(t, t.player)]).toEqual([["dead"], []]);
});

test("a bystander's effect ends with the round, and Step back brings it back with the clock", async () => {
  const t = await openFight();
  await t.gm.evaluate(fillCrypt, { count: 1, effects: asleep(ROUND) });
  await t.begin();
  await t.must(t.gm, "endRound");
  expect([await time(t), await crypt(t, "actor.effects.size")]).toEqual([ROUND, [0]]);
  expect(await notes(t, t.player)).not.toContain("conditionEnds");
  await t.must(t.gm, "stepBack");
  expect([await time(t), await crypt(t, "actor.effects.size")]).toEqual([0, [1]]);
});

test("a creature elsewhere regenerates for the rounds that pass, in a fight or between them", async () => {
  const { t, party } = await withParty();
  await t.gm.evaluate(fillCrypt, { count: 1, system: { hp: { value: 1, max: 50 }, defenses: { regeneration: 3 } } });
  await t.gm.reload();
  await t.must(t.gm, "passTime", { party, safe: true });
  expect(await crypt(t, "actor.system.hp.value")).toEqual([1 + 10 * 3]);
  await t.begin();
  await t.must(t.gm, "endRound");
  expect(await crypt(t, "actor.system.hp.value")).toEqual([1 + 11 * 3]);
});

test("an effect that a token inherits from its actor ends for both", async () => {
  const { t, party } = await withParty();
  await t.on(
    t.gm,
    `void await token("orc").baseActor.createEmbeddedDocuments("ActiveEffect", ${JSON.stringify(asleep(300))})`,
  );
  await t.must(t.gm, "passTime", { party, safe: true });
  expect(await t.on(t.gm, `[token("orc").actor, token("orc").baseActor].map(({ effects }) => effects.size)`)).toEqual([
    0, 0,
  ]);
});

async function twoFights() {
  const { t, party } = await withParty();
  await t.gm.evaluate(fillCrypt, { count: 2, effects: [{ name: "Ward", system: { endsAt: 4 * ROUND } }] });
  await t.on(
    t.gm,
    `void await token("hero").actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Ward", system: { endsAt: ${4 * ROUND} } }])`,
  );
  await t.begin();
  await t.gm.evaluate(async () => {
    const scene = game.scenes.getName("Crypt");
    const combatants = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
    await (await Combat.create({ scene: scene.id, combatants })).startCombat();
  });
  const on = (name, method) =>
    t.on(
      t.gm,
      `void await game.combats.find(({ scene }) => (scene.name === "Crypt") === ${name === "Crypt"}).${method}()`,
    );
  const state = async () => [
    (await time(t)) / ROUND,
    await t.on(t.gm, `token("hero").actor.effects.size`),
    (await crypt(t, "actor.effects.size"))[0],
  ];
  return { t, party, on, state };
}

test("two fights that take turns move the clock once a round, and a 4-round effect lasts 4 in each", async () => {
  const { on, state } = await twoFights();
  for (const round of [1, 2, 3]) {
    await on("Hall", "nextRound");
    await on("Crypt", "nextRound");
    expect(await state()).toEqual([round, 1, 1]);
  }
  await on("Crypt", "nextRound");
  expect(await state()).toEqual([4, 1, 0]);
  await on("Hall", "nextRound");
  expect(await state()).toEqual([4, 0, 0]);
});

test("a fight that waits for another loses no rounds, even when the other steps back or is over", async () => {
  const { on, state } = await twoFights();
  for (let round = 0; round < 6; round++) await on("Hall", "nextRound");
  await on("Hall", "previousTurn");
  await on("Hall", "delete");
  for (let round = 0; round < 3; round++) await on("Crypt", "nextRound");
  expect(await state()).toEqual([5, 0, 1]);
  for (let round = 0; round < 3; round++) await on("Crypt", "nextRound");
  expect(await state()).toEqual([6, 0, 0]);
});

test("those in a fight that ends behind the world's time catch up with it", async () => {
  const { on, state } = await twoFights();
  for (let round = 0; round < 5; round++) await on("Hall", "nextRound");
  await on("Crypt", "delete");
  expect(await state()).toEqual([5, 0, 0]);
});

test("a fight that holds the clock is named", async () => {
  const { t, party, on } = await twoFights();
  await on("Hall", "delete");
  expect(await t.send(t.gm, "rest", { party })).toMatchObject({
    reason: "timeInOtherFight",
    message: expect.stringContaining("Crypt"),
  });
});
