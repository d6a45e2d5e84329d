import { expect, test } from "vitest";
import { FORMAT } from "../../src/rules/core/upgrade.ts";
import { openWorld } from "../starter/world.ts";
import { olderWorld, openNext, todaysWorld } from "./next-release.ts";
import { named, on } from "./saved.ts";

const NEXT = FORMAT + 1;
const today = todaysWorld().documents;
const permanent = (seat) => seat.notifications.flatMap(({ permanent, message }) => (permanent ? message : []));
const HEAL = `api.heal({ who: id("Snag"), formula: "1" })`;

/** Every stored value that the step touches, having been touched once. A field may have been added since the save. */
function expectUpgraded({ documents: { Actor, Item, Scene, Combat }, settings }) {
  const goblin = named(today.Actor, "Cellar Goblin").system;
  expect(named(Actor, "Cellar Goblin").system).toMatchObject({
    ...goblin,
    schemaVersion: NEXT,
    hp: { ...goblin.hp, max: goblin.hp.max + 100 },
  });
  expect(Actor.find(({ type }) => type === "party").system.coins).toMatchObject({ pp: 100, gp: 5 });
  const items = (actors, loose, scenes) => [
    ...loose,
    ...[...actors, ...scenes[0].tokens.map(({ delta }) => delta)].flatMap((holder) => holder.items),
  ];
  expect(items(Actor, Item, Scene).map(({ system }) => system)).toMatchObject(
    items(today.Actor, today.Item, today.Scene).map(({ system, type }) => ({
      ...system,
      schemaVersion: NEXT,
      description: `${system.description}+${type}`,
    })),
  );
  expect(named(named(Actor, "Brenna").items, "Dagger").effects[0].system.level).toBe(4);
  expect(named(Scene[0].tokens, "Snag").delta.system).toEqual({ hp: { value: 4, max: 107 }, morale: 15 });
  expect(named(Scene[0].tokens, "Wort").delta.effects[0].system).toMatchObject({ schemaVersion: NEXT, level: 1 });
  expect(Combat[0].system.fight).toMatchObject({ sides: { foes: { name: "Goblins" } }, rules: { surprise: "round" } });
  expect(settings["speed-factor.rules"].surprise).toBe("round");
  expect(settings["speed-factor.upgrade"]).toEqual({ format: NEXT, left: [] });
}

test("the GM's client upgrades everything once, while a player waits", async () => {
  const table = await openNext();
  const player = await table.join("Player");
  expect(await on(table, player, `token("Snag").actor.system`)).toMatchObject({ morale: 15, hp: { max: 107 } });
  expect((await on(table, player, `api.endTurn({ who: id("Brenna") })`)).reason).toBe("awaitsUpgrade");
  await on(table, player, `token("Brenna").actor.update({ "system.hp.max": 5 })`);
  expect(table.batches).toEqual([]);

  const gm = await table.join("Gamemaster");
  expectUpgraded(table.stored());
  expect(gm.notifications).toMatchObject([{ pct: 1 }, { message: "This world has been upgraded." }]);
  await gm.reload();
  expect(gm.notifications).toEqual([]);
  expectUpgraded(table.stored());

  expect(await on(table, gm, "wound.card.report.lines[0].amount")).toBe(3);
  expect((await on(table, gm, "api.undo({ card: wound.id })")).reason).toBe("olderCard");
  expect((await on(table, gm, "api.stepBack()")).reason).toBe("nothingToUndo");
  expect((await on(table, player, `api.endTurn({ who: id("Brenna") })`)).ok).toBe(true);
  await on(table, gm, `token("Snag").actor.update({ "system.hp.max": 9 })`);
  await gm.reload();
  expect(await on(table, gm, `token("Snag").actor.system.hp.max`)).toBe(9);
  expect(table.errors).toEqual([]);
});

test("an assistant finishes what a GM left halfway, tokens without a version included", async () => {
  const world = olderWorld();
  for (const token of world.documents.Scene[0].tokens) token.flags = {};
  const stall = `Hooks.once("setup", () => {
    if (game.user.name === "Gamemaster") Combat.prototype.update = () => new Promise(() => {});
  })`;
  const table = await openNext(world, stall);
  const [gm, assistant] = [await table.join("Gamemaster"), await table.join("Assistant")];
  const { documents, settings } = table.stored();
  expect([documents.Actor[0], documents.Combat[0]].map(({ system }) => system.schemaVersion)).toEqual([NEXT, FORMAT]);
  expect(assistant.notifications).toEqual([]);
  await gm.leave();
  expectUpgraded(table.stored());

  // The same again, as if the rules had been saved and the world's own record had not.
  const late = table.stored();
  late.settings["speed-factor.upgrade"] = settings["speed-factor.upgrade"];
  const again = await openNext(late);
  await again.join("Gamemaster");
  expectUpgraded(again.stored());
});

test("two tabs that upgrade at once agree", async () => {
  const table = await openNext();
  const tabs = await Promise.all([table.join("Gamemaster"), table.join("Gamemaster")]);
  expect(tabs.map(({ notifications }) => notifications[0].pct > 0)).toEqual([true, true]);
  expectUpgraded(table.stored());
  expect(table.errors).toEqual([]);
});

test("what fails is named, kept as it was, closed to changes and tried again", async () => {
  const world = olderWorld();
  const { Actor, Item } = world.documents;
  named(Actor, "Corvin").system.notes = "cursed";
  Item[0].system.carry = "juggled";
  const veto = `Hooks.once("setup", () => { game.actors.getName("Brenna Stoutmantle")._preUpdate = async () => false; })`;
  const table = await openNext(world, veto);
  const gm = await table.join("Gamemaster");
  expect(permanent(gm)).toEqual([expect.stringContaining(`Brenna Stoutmantle, Corvin Ashe, Item.${Item[0]._id}.`)]);
  for (const name of ["Brenna", "Corvin"]) {
    expect((await on(table, gm, `api.damage({ who: id("${name}"), formula: "1" })`)).reason).toBe("notUpgraded");
    await on(table, gm, `token("${name}").actor.update({ "system.hp.max": 5 })`);
    expect(named(table.stored().documents.Actor, name).system).toEqual(named(Actor, name).system);
  }
  expect(table.stored().documents.Item[0]).toEqual(Item[0]);

  const mended = table.stored();
  named(mended.documents.Actor, "Corvin").system.notes = "";
  mended.documents.Item[0].system.carry = today.Item[0].system.carry;
  const again = await openNext(mended);
  await again.join("Gamemaster");
  expectUpgraded(again.stored());
  expect(again.batches.flatMap(({ operations }) => operations).filter(({ options }) => options.noHook)).toHaveLength(3);
});

test("the world's unlocked packs are upgraded, and a locked one waits until it is unlocked", async () => {
  const goblin = named(olderWorld().documents.Actor, "Cellar Goblin");
  const packs = (locked) => `globalThis.saved = {};
    Hooks.once("setup", () => {
      for (const [collection, packageType] of [["open", "world"], ["shut", "world"], ["other", "module"]]) {
        const actor = new CONFIG.Actor.documentClass(${JSON.stringify({ ...goblin, items: [] })}, { pack: collection });
        actor.update = async ({ system }) => (saved[collection] = system.value.morale);
        game.packs.set(collection, {
          collection, title: collection, documentName: "Actor", metadata: { packageType }, invalidDocumentIds: new Set(),
          locked: collection === "${locked}", getDocuments: async () => [actor],
        });
      }
    })`;
  const table = await openNext(olderWorld(), packs("shut"));
  const gm = await table.join("Gamemaster");
  expect(await gm.evaluate("saved")).toEqual({ open: goblin.system.nerve });
  expect(permanent(gm)).toEqual([expect.stringContaining("were not upgraded: shut.")]);

  const again = await openNext(table.stored(), packs("none"));
  expect(await (await again.join("Gamemaster")).evaluate("saved")).toEqual({ shut: goblin.system.nerve });
  expectUpgraded(again.stored());
});

test("an old export is upgraded as it is imported, and a macro's own data is not", async () => {
  const table = await openNext();
  const gm = await table.join("Gamemaster");
  const { Actor, Scene } = olderWorld().documents;
  await on(table, gm, `Actor.create(${JSON.stringify({ ...named(Actor, "Cellar Goblin"), name: "Old" })})`);
  await on(table, gm, `Scene.create(${JSON.stringify({ ...Scene[0], name: "Old", active: false })})`);
  await on(table, gm, `Actor.create({ name: "New", type: "monster", system: { hp: { max: 5 } } })`);
  await gm.reload();
  const { documents } = table.stored();
  expect(named(documents.Actor, "Old").system).toEqual(named(documents.Actor, "Cellar Goblin").system);
  expect(named(documents.Actor, "New").system).toMatchObject({ schemaVersion: NEXT, hp: { max: 5 } });
  const snag = await on(table, gm, `game.scenes.getName("Old").tokens.getName("Snag").actor.system`);
  expect(snag).toMatchObject({ morale: 15, hp: { value: 4, max: 107 } });
});

test("a newer world is refused, and nothing of ours in it is written", async () => {
  const next = await openNext();
  await next.join("Gamemaster");
  const world = next.stored();
  const table = await openWorld(world);
  const seats = [await table.join("Gamemaster"), await table.join("Player")];
  for (const seat of seats) {
    expect(permanent(seat)).toEqual([expect.stringContaining("newer release")]);
    expect((await on(table, seat, `api.endTurn({ who: id("Brenna") })`)).reason).toBe("newerWorld");
    await on(table, seat, `token("Brenna").actor.update({ "system.hp.value": 1 })`);
  }
  await on(table, seats[0], `Actor.create({ name: "New", type: "monster" })`);
  expect({ ...table.stored().documents, User: [] }).toEqual({ ...world.documents, User: [] });
  expect(table.stored().settings).toEqual(world.settings);
});

test("a single newer document cannot be imported, and one that is there is left alone", async () => {
  const world = todaysWorld();
  const goblin = named(world.documents.Actor, "Cellar Goblin");
  goblin.items[0].system.schemaVersion = NEXT;
  const table = await openWorld(world);
  const gm = await table.join("Gamemaster");
  await on(table, gm, `Actor.create(${JSON.stringify(goblin)})`);
  expect(gm.notifications.at(-1).message).toContain("Cellar Goblin comes from a newer release");
  await on(table, gm, `token("Brenna").actor.update({ system: { schemaVersion: ${NEXT}, notes: "Imported" } })`);
  expect((await on(table, gm, HEAL)).reason).toBe("newerDocument");
  expect(table.stored().documents.Actor).toEqual(world.documents.Actor);

  await on(table, gm, `token("Snag").baseActor.items.contents[0].delete()`);
  expect((await on(table, gm, HEAL)).ok).toBe(true);
});
