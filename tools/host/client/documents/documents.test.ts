import { afterEach, beforeEach, expect, test } from "vitest";
import { fixtureTable } from "../../headless/fixture.ts";

let table, gm, player;
beforeEach(async () => {
  table = fixtureTable();
  gm = await table.join("Gamemaster");
  player = await table.join("Player");
});
afterEach(async () => {
  await table.idle();
  await table.close();
  expect(table.errors).toEqual([]);
});

test("data is migrated, cleaned, prepared and labelled, on partial updates too", async () => {
  const seen = await gm.evaluate(async () => {
    const actor = await Actor.create({ name: " Orc ", type: "monster", system: { life: 8, junk: 1 } });
    await actor.update({ "system.life": -3 });
    const { label, fieldPath } = actor.system.schema.getField("hp.max");
    return [actor.name, actor.toObject().system, actor.system.hurt, label, fieldPath];
  });
  expect(seen).toEqual(["Orc", { hp: { value: 0, max: 8 } }, true, "Most", "system.hp.max"]);
  expect(table.batches.at(-1).operations[0].entries[0].system).toEqual({ hp: { value: 0 } });
});

test("operators replace and delete, and the old keys throw", async () => {
  await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Orc", type: "monster", flags: { world: { a: { x: 1 }, b: 1 } } });
    await actor.update({ "flags.world.a": _replace({ y: 2 }), "flags.world.b": _del });
  });
  expect(table.stored().documents.Actor[0].flags).toEqual({ world: { a: { y: 2 } } });
  await expect(gm.evaluate(() => game.actors.contents[0].update({ "flags.-=world": null }))).rejects.toThrow(
    /deprecated/,
  );
});

test("a forbidden operation stops its batch without a throw, though its sender sees the rest, and a veto drops only its own document", async () => {
  await gm.evaluate(() =>
    Actor.create([3, 2].map((level) => ({ name: `L${level}`, type: "monster", ownership: { default: level } }))),
  );
  await table.idle();
  const renameAll = () =>
    foundry.documents.modifyBatch(
      game.actors.map(({ id }) => ({ action: "update", documentName: "Actor", updates: [{ _id: id, name: "X" }] })),
    );
  expect(await player.evaluate(renameAll)).toHaveLength(1);
  const names = () => game.actors.map(({ name }) => name);
  expect([await player.evaluate(names), await gm.evaluate(names)]).toEqual([
    ["X", "L2"],
    ["L3", "L2"],
  ]);
  expect(player.notifications).toMatchObject([{ message: expect.stringMatching(/lacks permission/) }]);
  expect(table.stored().documents.Actor.map(({ name }) => name)).toEqual(["L3", "L2"]);
  await gm.evaluate(() => Hooks.on("preUpdateActor", (actor) => actor.name !== "L2"));
  expect(await gm.evaluate(renameAll)).toHaveLength(1);
  expect(table.stored().documents.Actor.map(({ name }) => name)).toEqual(["X", "L2"]);
});

test("a batch that fails after its dry run keeps what it has written, on every client", async () => {
  await gm.evaluate(() => Actor.create(["A", "B"].map((name) => ({ name, type: "monster" }))));
  table.stopBatches(() => 1);
  const written = await gm.evaluate(() =>
    foundry.documents.modifyBatch(
      game.actors.map(({ id }) => ({ action: "update", documentName: "Actor", updates: [{ _id: id, name: "X" }] })),
    ),
  );
  await table.idle();
  expect([written.length, await player.evaluate(() => game.actors.map(({ name }) => name))]).toEqual([1, ["X", "B"]]);
});

test("a synthetic actor follows its base actor except where its delta differs", async () => {
  const uuid = await gm.evaluate(async () => {
    const items = ["Axe", "Bow", "Club"].map((name) => ({ name, type: "weapon" }));
    const base = await Actor.create({ name: "Orc", type: "monster", items });
    const scene = await Scene.create({ name: "Cave" });
    Hooks.once("preCreateToken", (token) => void token.updateSource({ delta: { system: { hp: { value: 5 } } } }));
    const [{ actor }] = await scene.createEmbeddedDocuments("Token", [await base.getTokenDocument()]);
    await actor.items.getName("Axe").update({ name: "Broken axe" });
    await actor.items.getName("Bow").delete();
    await actor.toggleStatusEffect("prone");
    await base.update({ "system.hp": { value: 12, max: 12 } });
    return actor.uuid;
  });
  const read = (uuid) => {
    const actor = fromUuidSync(uuid);
    return [
      actor.system.hp,
      actor.items.map(({ name }) => name),
      [...actor.statuses],
      actor.token.baseActor.items.size,
    ];
  };
  const expected = [{ value: 5, max: 12 }, ["Broken axe", "Club"], ["prone"], 3];
  await table.idle();
  for (const seat of [gm, player, await table.join("Player Two")])
    expect(await seat.evaluate(read, uuid)).toEqual(expected);
});

test("the current combatant survives a new order, and a deleted token leaves the combat", async () => {
  const seen = await gm.evaluate(async () => {
    const scene = await Scene.create({ name: "Cave", tokens: [{ name: "A" }, { name: "B" }, { name: "C" }] });
    const combatants = await TokenDocument.createCombatants(scene.tokens.contents);
    const { combat } = game;
    await combat.update({
      round: 1,
      turn: 0,
      combatants: combatants.map(({ id }, n) => ({ _id: id, initiative: 9 - n })),
    });
    await combatants[0].update({ initiative: 1 });
    await scene.tokens.getName("B").delete();
    return combat.combatant.name;
  });
  await table.idle();
  expect(seen).toBe("A");
  expect(await player.evaluate(() => [game.combat.turns.map(({ name }) => name), game.combat.turn])).toEqual([
    ["C", "A"],
    1,
  ]);
});

test("a combat that is made active leaves another scene's as it was", async () => {
  const active = await gm.evaluate(async () => {
    const [here, there] = await Scene.create([{ name: "Here", active: true }, { name: "There" }]);
    const combats = await Combat.create([there, here, here].map(({ id }, n) => ({ scene: id, active: n < 2 })));
    await combats[2].activate();
    return combats.map((combat) => combat.active);
  });
  expect(active).toEqual([true, false, true]);
});

test("a scene opens on the level that it names, or else on its first", async () => {
  const names = await gm.evaluate(async () => {
    const levels = ["cellar", "attic"].map((name) => ({ _id: name.padEnd(16, "0"), name }));
    const scenes = await Scene.create(
      [levels[1]._id, null].map((initialLevel) => ({ name: "Inn", levels, initialLevel })),
    );
    return scenes.map((scene) => scene.initialLevel.name);
  });
  expect(names).toEqual(["attic", "cellar"]);
});

test("an unlinked token has no actor while the world loads, and takes its effects once it has one", async () => {
  const uuid = await gm.evaluate(async () => {
    const changes = [{ key: "token.light.bright", type: "add", value: 15 }];
    const base = await Actor.create({ name: "Orc", type: "monster", effects: [{ name: "Lit", system: { changes } }] });
    return (await Scene.create({ name: "Cave", tokens: [{ actorId: base.id }] })).tokens.contents[0].uuid;
  });
  await player.reload();
  const seen = await player.evaluate((uuid) => {
    const token = fromUuidSync(uuid);
    return [globalThis.firstActor, token.actor.name, token.light.bright];
  }, uuid);
  expect(seen).toEqual([null, "Orc", 15]);
});

test("every face comes from randomFace, and a roll survives JSON", async () => {
  const seen = await gm.evaluate(async () => {
    const faces = [4, 17, 3];
    foundry.dice.terms.DiceTerm.prototype.randomFace = () => faces.shift();
    const roll = Roll.fromJSON(JSON.stringify(await new Roll("2d20kh + 1d4 - 2").evaluate()));
    return [roll.total, roll.dice[0].results.map(({ active }) => active)];
  });
  expect(seen).toEqual([18, [false, true]]);
});
