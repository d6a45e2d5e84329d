import { expect, test } from "vitest";
import { BLOW, HIT, openFight, told } from "./fight.ts";

const AXE = { name: "Axe", type: "weapon", system: { carry: "carried" } };
const commands = async (t) => (await t.cards()).map(({ command }) => command);
const isCommand = ({ operations }) =>
  operations.some(({ action, documentName }) => action === "create" && documentName === "ChatMessage");

/** What the server holds of play. */
function stored(t) {
  const { documents, worldTime } = t.table.stored();
  const byId = (list) => list.toSorted((a, b) => a._id.localeCompare(b._id));
  const actors = documents.Actor.map((actor) => ({ ...actor, items: byId(actor.items) }));
  return { actors, combats: documents.Combat, messages: documents.ChatMessage, worldTime };
}

async function withStash() {
  const t = await openFight(undefined, { linked: ["hero"] });
  const data = `{ name: "Band", type: "party", system: { members: [{ actor: token("hero").actor.uuid }] } }`;
  const party = await t.on(t.gm, `(await CONFIG.Actor.documentClass.create(${data})).uuid`);
  return { t, stash: { party, who: "hero", item: await t.give("hero", AXE) } };
}

async function atLastTurn() {
  const t = await openFight();
  await t.begin({ party: 9, foes: 1 });
  await t.must(t.gm, "endTurn", { who: "orc" });
  return t;
}

/** The GM's tab does nothing more once its next command has been written, as if it had closed just then. */
const freezeAfterBatch = (t) =>
  t.on(
    t.gm,
    `{ const real = foundry.documents.modifyBatch; foundry.documents.modifyBatch = (writes) => real(writes).then(() => new Promise(() => {})); }`,
  );

test.each(["preCreateItem", "preDeleteItem", "preCreateChatMessage"])(
  "an axe stays with its owner, and the command fails, when a module's %s refuses",
  async (hook) => {
    const { t, stash } = await withStash();
    const before = stored(t);
    await t.on(t.gm, `void Hooks.on("${hook}", () => false)`);
    expect(await t.send(t.player, "putInStash", stash)).toMatchObject({ ok: false, reason: "notWritten" });
    expect(stored(t)).toEqual(before);
  },
);

test.each([0, 1, 2, 3])("a batch that stops after %i writes leaves the axe where it was", async (written) => {
  const { t, stash } = await withStash();
  const before = stored(t);
  t.table.stopBatches((batch) => (isCommand(batch) ? written : undefined));
  expect(await t.send(t.player, "putInStash", stash)).toMatchObject({ reason: "notWritten" });
  expect(stored(t)).toEqual(before);
  t.table.stopBatches(null);
  await t.must(t.player, "putInStash", stash);
});

test.each([2, 3])(
  "a GM who closes the tab on a batch that stopped after %i takes it back on return",
  async (written) => {
    const { t, stash } = await withStash();
    const before = stored(t);
    t.table.stopBatches((batch) => (isCommand(batch) ? written : undefined));
    await freezeAfterBatch(t);
    const sent = t.send(t.player, "putInStash", stash);
    await t.table.idle();
    await t.gm.leave();
    expect(await sent).toMatchObject({ ok: false });
    expect(stored(t)).not.toEqual(before);
    await t.gm.reload();
    await t.table.advanceClock(2000);
    expect(stored(t)).toEqual(before);
  },
);

test.each(["preUpdateActor", "preUpdateCombat"])(
  "an attack that %s refuses is not recorded or announced, and can be made once afterwards",
  async (hook) => {
    const t = await openFight();
    await t.begin();
    const before = stored(t);
    await t.on(
      t.player,
      `void Hooks.on("speed-factor.attack", () => (globalThis.heard = (globalThis.heard ?? 0) + 1))`,
    );
    await t.on(t.gm, `void Hooks.once("${hook}", () => false)`);
    expect(await t.send(t.player, "attack", BLOW, HIT)).toMatchObject({ reason: "notWritten" });
    expect([stored(t), (await t.creature("orc")).hp]).toEqual([before, 10]);
    const card = await t.must(t.player, "attack", BLOW, HIT);
    expect([(await t.creature("orc")).hp, await t.player.evaluate("heard")]).toEqual([7, 1]);
    await t.must(t.gm, "undo", { card });
    expect((await t.creature("orc")).hp).toBe(10);
  },
);

test("a player's own command is taken back with no GM online", async () => {
  const t = await openFight(undefined, { linked: ["hero"] });
  await t.give("hero", { name: "Torch", type: "gear", system: { quantity: 3, light: { radius: 15, minutes: 60 } } });
  await t.gm.leave();
  const before = stored(t);
  await t.on(t.player, `void Hooks.on("preCreateItem", () => false)`);
  expect(await t.send(t.player, "light", { who: "hero" })).toMatchObject({ reason: "notWritten" });
  expect(stored(t)).toEqual(before);
});

test("what a player's closed tab has left half written is not moved until that player has taken it back", async () => {
  const { t, stash } = await withStash();
  const item = await t.give("hero", {
    name: "Torch",
    type: "gear",
    system: { quantity: 3, light: { radius: 15, minutes: 60 } },
  });
  t.table.stopBatches(({ operations }) => (operations.length > 1 ? (isCommand({ operations }) ? 2 : 0) : undefined));
  expect(await t.send(t.player, "light", { who: "hero" })).toMatchObject({ reason: "notWritten" });
  await t.player.leave();
  t.table.stopBatches(null);
  expect(await t.send(t.gm, "putInStash", { ...stash, item })).toMatchObject({ reason: "playerStillSaving" });
  await t.player.reload();
  await t.table.advanceClock(2000);
  await t.must(t.gm, "putInStash", { ...stash, item });
  expect(await t.on(t.gm, `game.actors.getName("Band").items.getName("Torch").system.quantity`)).toBe(3);
});

test("a round whose clock cannot be set does not end", async () => {
  const t = await atLastTurn();
  const before = stored(t);
  await t.on(t.gm, `void (game.time.set = () => Promise.reject(new Error("Stopped")))`);
  expect(await t.send(t.player, "endTurn", { who: "hero" })).toMatchObject({ reason: "notWritten" });
  expect(stored(t)).toEqual(before);
  expect(t.gm.errors.splice(0)).toEqual([expect.stringMatching(/could not be moved/)]);
});

test.each([
  ["the GM returns", (t) => t.gm.reload()],
  ["an assistant joins", (t) => t.table.join("Assistant")],
])("the round's minute that a closed tab left unwritten is added when %s", async (_name, arrive) => {
  const t = await atLastTurn();
  await freezeAfterBatch(t);
  const sent = t.send(t.player, "endTurn", { who: "hero" });
  await t.table.idle();
  await t.gm.leave();
  expect([(await sent).ok, (await t.fight(t.player)).round, stored(t).worldTime]).toEqual([true, 2, 0]);
  await arrive(t);
  await t.table.advanceClock(5000);
  await t.gm.reload();
  expect(stored(t).worldTime).toBe(60);
});

test("a tab that Foundry has shown an unsaved batch reloads, and then agrees with the others", async () => {
  const t = await openFight();
  await t.begin();
  const assistant = await t.table.join("Assistant");
  const before = await commands(t);
  // The deletion reaches the server first, so the batch fails its dry run.
  const damage = `game.system.api.damage({ who: ${JSON.stringify([t.ids.hero, t.ids.orc])}, formula: "3" })`;
  const [, result] = await Promise.all([t.on(assistant, `void token("orc").delete()`), t.on(t.gm, damage)]);
  expect(result).toMatchObject({ reason: "notWritten" });
  await t.table.advanceClock(3000);
  expect(told(t.gm)).toEqual([expect.stringMatching(/reloaded/)]);
  for (const seat of [t.gm, t.player]) expect((await t.creature("hero", seat)).hp).toBe(10);
  expect((await commands(t)).filter((command) => command !== "review")).toEqual(before);
});

test("a command waits for a deletion that its own tab has sent, and so needs no reload", async () => {
  const t = await openFight();
  await t.begin();
  const damage = `game.system.api.damage({ who: "${t.ids.hero}", formula: "3" })`;
  expect(await t.on(t.gm, `(token("orc").delete(), ${damage})`)).toMatchObject({ ok: true });
  const heal = `game.system.api.heal({ who: "${t.ids.hero}", formula: "1" })`;
  expect(await t.on(t.gm, `(token("hero").delete(), ${heal})`)).toMatchObject({ reason: "noCreature" });
  await t.table.advanceClock(3000);
  expect(told(t.gm).filter((message) => /reload|not saved/.test(message))).toEqual([]);
});

test("the GM never acts on a batch that a player has noted", async () => {
  const t = await openFight(undefined, { linked: ["orc"] });
  const uuid = await t.on(t.gm, `token("orc").actor.uuid`);
  const entries = [{ action: "update", uuid, fields: [{ key: "system.hp.value", before: 1 }] }];
  const note = JSON.stringify(JSON.stringify({ id: "a", entries, followUps: [], rollbacks: 1 }));
  await t.on(t.player, `void await game.user.update({ "flags.speed-factor.openBatches.a": ${note} })`);
  await t.gm.reload();
  await t.table.advanceClock(3000);
  expect((await t.creature("orc")).hp).toBe(10);
});
