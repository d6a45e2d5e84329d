import { expect, test } from "vitest";
import { HERO, openFight, ORC, told } from "./fight.ts";

/** Runs inside the GM's client. */
async function addAnn() {
  const system = { hp: { value: 5, max: 5 } };
  const actor = await Actor.create({ name: "Ann", type: "character", system, ownership: { default: 3 } });
  const token = { name: "Ann", actorId: actor.id, actorLink: true, disposition: 1, x: 300, y: 300 };
  const [{ id, parent }] = await game.scenes.active.createEmbeddedDocuments("Token", [token]);
  await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId: id, sceneId: parent.id, actorId: actor.id }]);
}

/** In a world with no party, Ann has slain an orc worth 15. */
async function won() {
  const t = await openFight({ hero: HERO, orc: ORC });
  await t.gm.evaluate(addAnn);
  await t.begin();
  await t.edit("orc", { "system.xp": 15, "system.hp.value": 0 });
  const spoils = `game.actors.filter(({ type }) => type === "party").flatMap(({ system }) => Object.keys(system.spoils))`;
  const offers = async () => [...new Set((await t.on(t.gm, spoils)).map((key) => key.split("-")[0]))];
  return {
    ...t,
    offers,
    end: () => t.on(t.gm, "void await game.combats.contents[0].endCombat()"),
    async awardAll() {
      for (const offer of await offers()) await t.must(t.gm, "award", { offer });
      return t.on(t.player, `game.actors.getName("Ann").system.xp`);
    },
  };
}

test("with no party and a cleared chat log, the last card's id still pays, once", async () => {
  const t = await won();
  await t.end();
  const offer = (await t.cards()).find(({ command }) => command === "offerSpoils").id;
  await t.on(t.gm, "void await ChatMessage.deleteDocuments([], { deleteAll: true })");
  await t.gm.reload();
  const card = await t.must(t.gm, "award", { offer });
  expect(await t.send(t.gm, "award", { offer })).toMatchObject({ ok: false });
  await t.must(t.gm, "undo", { card });
  expect(await t.awardAll()).toBe(15);
});

test("the spoils are saved before the Combat is deleted, so no reload can come between", async () => {
  const t = await won();
  const saved = `game.actors.some(({ system }) => Object.keys(system.spoils ?? {}).length > 0)`;
  await t.on(t.player, `void Hooks.on("deleteCombat", () => { globalThis.savedFirst = ${saved}; })`);
  await t.end();
  expect(await t.player.evaluate("globalThis.savedFirst")).toBe(true);
});

test("a fight whose end was cut short, and which is ended again, pays once", async () => {
  const t = await won();
  await t.on(t.gm, `void Hooks.on("preDeleteCombat", () => false)`);
  await t.end();
  await t.gm.reload();
  await t.end();
  expect([await t.on(t.gm, "game.combats.size"), await t.awardAll()]).toEqual([0, 15]);
});

test.each([
  ["a character's token has left the scene", `token("Ann").delete()`],
  ["the scene has been deleted", "game.scenes.active.delete()"],
  ["the foe's actor has been deleted", `token("orc").baseActor.delete()`],
])("whoever fought shares after %s", async (_, code) => {
  const t = await won();
  await t.on(t.gm, `void await ${code}`);
  await t.end();
  expect(await t.awardAll()).toBe(15);
});

test("a body that has paid offers nothing in a new fight, even as a copy of its token", async () => {
  const t = await won();
  await t.end();
  await t.awardAll();
  const before = await t.offers();
  await t.gm.evaluate(async () => {
    const { tokens, id: scene } = game.scenes.active;
    const source = { ...tokens.getName("orc").toObject(), x: 500 };
    const [copy] = await game.scenes.active.createEmbeddedDocuments("Token", [source]);
    await copy.actor.update({ "system.treasure": "" });
    await copy.actor.deleteEmbeddedDocuments("Item", [...copy.actor.items.keys()]);
    const combatants = [copy, tokens.getName("Ann")].map(({ id, actorId }) => ({
      tokenId: id,
      sceneId: scene,
      actorId,
    }));
    await Combat.create({ scene, active: true, combatants });
  });
  await t.begin();
  await t.end();
  expect(await t.offers()).toEqual(before);
});

test("a bad record of a foe that has left is named, and the rest are paid", async () => {
  const t = await won();
  await t.on(t.gm, `void await game.combat.update({ "flags.speed-factor.departed.lostToken": "{" })`);
  await t.end();
  expect(told(t.gm)).toEqual([expect.stringContaining("lostToken")]);
  expect(await t.awardAll()).toBe(15);
});

test("a card as release 0.1.0 stored it still pays, once", async () => {
  const t = await won();
  const fought = [await t.on(t.gm, `token("Ann").actor.uuid`)];
  const foe = { actor: "gone", name: "Orc", fate: "defeated", hostile: true, xp: 35, estimated: false, treasure: "" };
  const data = { records: [JSON.stringify({ ...foe, gear: 0 })], kits: ["[]"], fought };
  const lines = [
    { kind: "note", key: "overcome", gmOnly: true, data: { list: "Orc" }, offers: [{ name: "award", data }] },
    { kind: "note", key: "leftBehind", gmOnly: true, offers: [{ name: "loot", data: { fought } }] },
  ];
  const rest = { faces: [], changes: [], parent: null, elapsed: null };
  const report = JSON.stringify({ command: "offerSpoils", title: { key: "spoils" }, lines, ...rest });
  const message = { type: "card", system: { schemaVersion: 1, request: "r".repeat(16), report } };
  const offer = await t.on(t.gm, `(await ChatMessage.create(${JSON.stringify(message)})).id`);
  await t.must(t.gm, "award", { offer });
  expect(await t.send(t.gm, "award", { offer })).toMatchObject({ reason: "spoilsTaken" });
  expect(await t.awardAll()).toBe(35);
});

test("a client with no screen can update a class and a party", async () => {
  const t = await won();
  const id = await t.give("Ann", { name: "Fighter", type: "class" });
  await t.on(t.gm, `void await token("Ann").actor.items.get("${id}").update({ "system.level": 2 })`);
  await t.end();
  expect(t.table.errors).toEqual([]);
});
