import { describe, expect, test } from "vitest";
import { HERO, openFight, ORC, told } from "./fight.ts";

/** Runs inside the GM's client. Each player has a character in the party, whose stash holds five torches. */
async function makeCamp() {
  const owners = game.users.filter(({ name }) => name.startsWith("Player"));
  const who = [];
  for (const { id, name } of owners.slice(0, 2))
    who.push((await Actor.create({ type: "character", name, ownership: { [id]: 3 } })).uuid);
  const system = { members: who.map((actor) => ({ actor })), coins: { gp: 101 } };
  const items = [{ type: "gear", name: "Torch", system: { quantity: 5 }, effects: [{ name: "Smoke" }] }];
  const party = await Actor.create({ type: "party", name: "Party", system, items });
  return { who, party: party.uuid, item: party.items.contents[0].id };
}

async function openCamp(secondGM) {
  const t = await openFight();
  const [other, second] = [await t.table.join("Player Two"), await t.table.join(secondGM)];
  const { who, party, item } = await t.gm.evaluate(makeCamp);
  const each = (code) => t.on(other, `${JSON.stringify([party, ...who])}.map((id) => fromUuidSync(id)).map(${code})`);
  return {
    ...{ t, other, second, party },
    take: (seat, taker, quantity) => t.send(seat, "takeFromStash", { party, who: who[taker], item, quantity }),
    torches: () => each("({ items }) => items.contents.reduce((sum, { system }) => sum + system.quantity, 0)"),
    gold: () => each("({ system }) => system.coins.gp"),
    each,
  };
}

const successes = (results) => results.filter(({ ok }) => ok).length;

describe.each([
  ["two GMs", "Assistant"],
  ["one GM in two tabs", "Gamemaster"],
])("nothing is duplicated or lost with %s", (_, name) => {
  test("of four who grab the whole stack at once, one gets it, with its effect", async () => {
    const { t, other, second, take, torches, each } = await openCamp(name);
    const results = await Promise.all([take(t.player, 0), take(other, 1), take(t.gm, 0), take(second, 1)]);
    expect(results.map(({ reason }) => reason).sort()).toEqual([...Array(3).fill("alreadyTaken"), undefined]);
    expect((await torches()).sort()).toEqual([0, 0, 5]);
    expect(
      (await each("({ items }) => items.contents.flatMap(({ effects }) => effects.map(({ name }) => name))")).flat(),
    ).toEqual(["Smoke"]);
  });

  test("parts of a stack add up, and coins are split once", async () => {
    const { t, other, second, party, take, torches, gold } = await openCamp(name);
    const results = await Promise.all([take(t.player, 0, 1), take(other, 1, 1), take(t.gm, 0, 1), take(second, 1, 1)]);
    expect([successes(results), await torches()]).toEqual([4, [1, 2, 2]]);
    await t.on(t.gm, "void await game.combat.delete()");
    const splits = await Promise.all([t.player, t.gm, second].map((seat) => t.send(seat, "splitCoins", { party })));
    expect([successes(splits), await gold()]).toEqual([1, [1, 50, 50]]);
  });

  test("a fight leaves one offer, which outlasts its tokens and a reload, and is taken once", async () => {
    const t = await openFight({ hero: HERO, dead: ORC, fled: { ...ORC, at: [0, 1] }, cleared: { ...ORC, at: [0, 2] } });
    const second = await t.table.join(name);
    const hero = await t.on(t.gm, `Actor.create({ type: "character", name: "Hero" }).then(({ uuid }) => uuid)`);
    await t.begin();
    await t.edit("dead", { "system.xp": 1, "system.hp.value": 0 });
    await t.edit("cleared", { "system.xp": 20, "system.hp.value": 0 });
    await t.edit("fled", { "system.xp": 300 });
    await t.must(t.gm, "condition", { who: "fled", add: "fleeing" });
    await t.on(t.gm, `void await token("cleared").delete()`);
    await t.on(t.gm, "void await game.combat.delete()");
    await t.on(t.gm, "void await game.scenes.active.delete()");
    await t.gm.reload();

    const offers = async (seat) => (await t.cards(seat)).filter(({ command }) => command === "offerSpoils");
    const [mine, theirs] = [await offers(t.gm), await offers(t.player)];
    expect([mine.length, theirs.length]).toEqual([1, 0]);
    const award = (seat) => t.send(seat, "award", { offer: mine[0].id, sharers: [hero] });
    expect(successes(await Promise.all([t.gm, second].map(award)))).toBe(1);
    expect(await t.on(t.player, `fromUuidSync("${hero}").system.xp`)).toBe(321);
  });
});

test("a repeated query takes once", async () => {
  const { t, take, torches } = await openCamp("Assistant");
  await t.player.evaluate(() => {
    const gm = game.users.activeGM;
    const query = gm.query.bind(gm);
    gm.query = (...order) => query(...order).then(() => query(...order));
  });
  expect(await take(t.player, 0, 2)).toMatchObject({ ok: true });
  expect(await torches()).toEqual([3, 2, 0]);
});

test("real treasure is unidentified, and its undo waits for whoever has taken some", async () => {
  const { t, party, each } = await openCamp("Assistant");
  const found = await t.must(t.gm, "rollTreasure", { party, letters: "X" });
  const [[, potion]] = await each(
    "({ items }) => items.map(({ id, name, img, system }) => ({ id, name, img, system }))",
  );
  expect(potion).toMatchObject({ name: "Potion", system: { trueName: expect.stringMatching(/ of /) } });
  expect(potion.img).toContain("potion-ball");
  const who = (await each("({ uuid }) => uuid"))[1];
  const taken = await t.must(t.player, "takeFromStash", { party, who, item: potion.id });
  expect(await t.send(t.gm, "undo", { card: found })).toMatchObject({ reason: "passedOn" });
  for (const card of [taken, found]) await t.must(t.gm, "undo", { card });
  expect(await each("({ items }) => items.map(({ name }) => name)")).toEqual([["Torch"], [], []]);
});

test("with no GM online nothing is taken, and a fight abandoned before it began offers nothing", async () => {
  const { t, second, take, torches } = await openCamp("Assistant");
  await t.edit("orc", { "system.hp.value": 0 });
  await t.on(t.gm, "void await game.combat.delete()");
  expect((await t.cards()).map(({ command }) => command)).not.toContain("offerSpoils");
  for (const seat of [t.gm, second]) await seat.leave();
  expect(await take(t.player, 0)).toMatchObject({ reason: "noGM" });
  expect([await torches(), told(t.player).length]).toEqual([[5, 0, 0], 1]);
});

test("no find of the magic tables goes by a name that tells what it is", async () => {
  const { t, party, each } = await openCamp("Assistant");
  // Each die steps through its faces by thirteen, so that the draws spread over every table.
  await t.gm.evaluate(() => {
    const last = {};
    foundry.dice.terms.DiceTerm.prototype.randomFace = function () {
      return (last[this.faces] = (((last[this.faces] ?? 0) + 12) % this.faces) + 1);
    };
  });
  await t.must(t.gm, "rollTreasure", { party, letters: "V×100" });
  const [names] = await each("({ items }) => items.map(({ name }) => name)");
  expect(new Set(names).size).toBeGreaterThan(20);
  expect(names.filter((name) => / of |\d|Cursed|Slayer|Flame/.test(name))).toEqual([]);
});
