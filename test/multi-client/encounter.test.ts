import { expect, test } from "vitest";
import { HERO, openFight } from "./fight.ts";

/** A party with no fight, whose every turn brings monsters. */
async function delve() {
  const t = await openFight({ hero: HERO }, { linked: ["hero"] });
  await t.on(t.gm, "void await game.combat.delete()");
  const members = `[{ actor: token("hero").actor.uuid }]`;
  const system = `{ members: ${members}, coins: { gp: 5 }, wandering: { table: "Any", every: 1, chance: 10 } }`;
  const party = await t.on(t.gm, `(await Actor.create({ name: "Band", type: "party", system: ${system} })).uuid`);
  return { t, party };
}

test.each(["Assistant", "Gamemaster"])(
  "with a second tab as %s, a wandering card gives one encounter",
  async (name) => {
    const { t, party } = await delve();
    const second = await t.table.join(name);
    const answers = { card: await t.must(t.gm, "passTime", { party }), line: 1 };
    const meet = (seat) => t.send(seat, "encounter", { party, name: "Goblin", number: "2d4", answers });
    const results = await Promise.all([t.gm, second].map(meet));
    expect(results.map(({ reason }) => reason).sort()).toEqual(["encounterTaken", undefined]);
    expect((await t.cards()).filter(({ command }) => command === "encounter")).toHaveLength(1);
  },
);

test("a private roll mode does not hide who drew on the purse", async () => {
  const { t, party } = await delve();
  const who = await t.on(
    t.gm,
    `(await Actor.create({ name: "Ann", type: "character", ownership: { default: 3 } })).uuid`,
  );
  await t.must(t.gm, "joinParty", { party, actors: [who] });
  await t.on(t.player, `void await game.settings.set("core", "messageMode", "self")`);
  await t.must(t.player, "drawOut", { party, who, coins: { gp: 5 } });
  expect((await t.cards()).at(-1)).toMatchObject({ command: "drawOut", whisper: [] });
});

/** Runs inside the GM's client. */
async function addRival() {
  const items = [{ type: "gear", name: "Torch", system: { light: { radius: 15, minutes: 30 } } }];
  const system = { coins: { gp: 12 }, hp: { value: 5, max: 5 } };
  const actor = await Actor.create({ name: "rival", type: "character", system, items });
  const token = { name: "rival", actorId: actor.id, actorLink: true, disposition: -1, x: 300, y: 300 };
  const [{ id, uuid, parent }] = await game.scenes.active.createEmbeddedDocuments("Token", [token]);
  await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId: id, sceneId: parent.id, actorId: actor.id }]);
  return uuid;
}

test("an enemy character's coins and burning torch go to the stash, and undo gives them back", async () => {
  const t = await openFight({ hero: HERO });
  const who = await t.gm.evaluate(addRival);
  await t.must(t.gm, "light", { who });
  await t.begin();
  await t.edit("rival", { "system.hp.value": -10 });
  await t.on(t.gm, "void await game.combat.delete()");
  const party = await t.on(t.gm, `(await Actor.create({ name: "Band", type: "party" })).uuid`);
  const offer = (await t.cards()).find(({ command }) => command === "offerSpoils").id;
  const goods = "({ system, items }) => [system.coins.gp, ...items.map((item) => item.system.flame.effect !== '')]";
  const held = () => t.on(t.gm, `["Band", "rival"].map((name) => game.actors.getName(name)).map(${goods})`);

  // Only its dialog sends this command, so it goes in as an order.
  const request = { command: "loot", party, offer, carried: [0], lairs: [], gear: ["Torch"], tables: {} };
  const order = { id: "lootTheRival0000", request, combat: null, elapsed: null, audience: {}, rolls: [], preHooks: [] };
  const { card } = await t.on(
    t.gm,
    `CONFIG.queries["speed-factor.command"](${JSON.stringify(order)}, { user: game.user })`,
  );
  expect(await held()).toEqual([[12, false], [0]]);
  await t.must(t.gm, "undo", { card });
  expect(await held()).toEqual([[0], [12, true]]);
});
