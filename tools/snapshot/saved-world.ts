import { Problem } from "../errors.ts";
import { openTable } from "../host/headless/table.ts";
import type { World } from "../host/server/protocol.ts";

/** What the code of each step can call, in the GM's client. */
const HELPERS = `
  const { api } = game.system;
  const scene = game.scenes.contents[0];
  const party = game.actors.find(({ type }) => type === "party");
  const token = (name) => scene.tokens.find((each) => each.name.startsWith(name));
  const id = (name) => token(name).uuid;
  const item = (who, name) => token(who).actor.items.getName(name).id;
  const entries = async (pack) => game.packs.get("speed-factor." + pack).getDocuments();
  const entry = async (pack, name) => (await entries(pack)).find((each) => each.name === name).toObject();`;

// The tests of every later release play on from the end of this: Brenna is next, and Snag has 4 of his 7 hit points.
const STEPS = [
  `foundry.dice.terms.DiceTerm.prototype.randomFace = function () { return this.faces; }`,
  `(await entries("starter"))[0].import({ dialog: false })`,
  `scene.activate()`,
  `scene.deleteEmbeddedDocuments("Token", scene.tokens.filter(({ name }) => !/^(Brenna|Corvin|Snag|Wort)/.test(name)).map(({ id }) => id))`,
  `scene.deleteEmbeddedDocuments("Wall", scene.walls.map(({ id }) => id))`,
  `api.leaveParty({ party: party.uuid, actor: game.actors.find(({ name }) => name.startsWith("Tam")).uuid })`,
  `api.leaveParty({ party: party.uuid, actor: game.actors.find(({ name }) => name.endsWith("Odile")).uuid })`,
  `Actor.deleteDocuments(game.actors.filter((actor) => actor !== party && !scene.tokens.some(({ actorId }) => actorId === actor.id)).map(({ id }) => id))`,
  `JournalEntry.deleteDocuments(game.journal.map(({ id }) => id))`,
  `JournalEntry.create({ name: "Notes", pages: [{ name: "Rumors", type: "text", text: { content: "<p>Salt.</p>" } }] })`,
  `Item.createDocuments([await entry("weapons", "Flight Arrow"), (await entries("magic-items")).find(({ type }) => type === "power").toObject()])`,
  `token("Brenna").actor.items.getName("Dagger").createEmbeddedDocuments("ActiveEffect", [{ name: "Keen", system: { level: 3 } }])`,
  `game.settings.set("speed-factor", "rules", { surprise: "segments" })`,
  `api.putInStash({ party: party.uuid, who: id("Brenna"), item: item("Brenna", "Silk Rope (50 ft)") })`,
  `api.payIn({ party: party.uuid, who: id("Brenna"), coins: { gp: 5 } })`,
  `api.light({ who: id("Corvin") })`,
  `api.passTime({ party: party.uuid, safe: true })`,
  `token("Corvin").actor.createEmbeddedDocuments("Item", [await entry("wizard-spells", "Stinking Cloud")])`,
  `api.cast({ who: id("Corvin"), item: item("Corvin", "Stinking Cloud"), area: { x: 10, y: 12 }, override: true })`,
  `token("Snag").actor.update({ "system.hp": { value: 7, max: 7 }, "system.morale": 15 })`,
  `token("Snag").actor.createEmbeddedDocuments("Item", [await entry("weapons", "Dagger")])`,
  `api.condition({ who: id("Wort"), add: "prone" })`,
  `Combat.implementation.create({ scene: scene.id, active: true, combatants: scene.tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId })) })`,
  `api.start({})`,
  `api.initiative({ faces: { party: 1, foes: 10 } })`,
  `api.endTurn({ who: api.fight().acting.filter((who) => who !== id("Brenna")) }).then(() => null)`,
  `api.damage({ who: id("Snag"), formula: "3" })`,
];

/** A small world with something of every kind in it, saved by the built system in the middle of a round. */
export async function savedWorld(): Promise<World> {
  const table = await openTable();
  try {
    const gm = await table.join("Gamemaster");
    for (const step of STEPS) {
      const refused = await gm.evaluate(`(async () => { ${HELPERS} return (await (${step}))?.message; })()`);
      await table.idle();
      const faults = [refused ?? [], table.errors].flat().map(String);
      if (faults.length > 0) throw new Problem(`The saved world could not be made.\n${step}\n${faults.join("\n")}`);
    }
    return table.stored();
  } finally {
    await table.close();
  }
}
