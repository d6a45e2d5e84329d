import { expect, test } from "vitest";
import { BLOW, HIT, openFight, told } from "./fight.ts";

const DELETE_LAST_CARD = "void await game.messages.contents.at(-1).delete()";

/** Has the GM delete a token so that the deletion reaches the server just before the next write to that token. */
const deleteUnderfoot = (t, name) =>
  t.on(
    t.gm,
    `void (() => { const doomed = token("${name}"), update = doomed._preUpdate;
      doomed._preUpdate = async function (...given) {
        await update.apply(this, given);
        void doomed.delete();
        for (let turns = 0; turns < 50; turns++) await null;
      } })()`,
  );

test("a delayed query is not played again once its card has been deleted", async () => {
  const t = await openFight();
  const release = t.table.disturbQuery("hold");
  const blow = t.send(t.player, "attack", BLOW, HIT);
  await t.table.advanceClock(10_000);
  await blow;
  await t.on(t.gm, DELETE_LAST_CARD);
  release();
  await t.table.idle();
  expect((await t.creature("orc")).hp).toBe(7);
});

test("a sender who has seen its card does not ask again, even a GM who never saw it", async () => {
  const t = await openFight();
  t.table.disturbQuery("drop-answer");
  const blow = t.send(t.player, "attack", BLOW, HIT);
  await t.table.idle();
  await t.on(t.gm, DELETE_LAST_CARD);
  await t.gm.reload();
  await t.table.advanceClock(10_000);
  expect(await blow).toMatchObject({ ok: true });
  expect((await t.creature("orc")).hp).toBe(7);
});

test("a round ends, and the others' trails are cleared, though a token is deleted as it does", async () => {
  const t = await openFight({ orc: { side: "foes", at: [0, 0] }, hero: { side: "party", at: [5, 5] } });
  await t.begin({ party: 1, foes: 1 });
  await t.move(t.gm, "orc", [[1, 0]]);
  await t.move(t.player, "hero", [[6, 5]]);
  await deleteUnderfoot(t, "orc");
  await t.must(t.gm, "endRound");
  expect(await t.on(t.gm, `[token("orc") ?? null, token("hero").movementHistory]`)).toEqual([null, []]);
});

test("a move is undone though its token is deleted on the way back", async () => {
  const t = await openFight({ orc: { side: "foes", at: [0, 0] }, hero: { side: "party", at: [5, 5] } });
  await t.begin();
  await t.move(t.player, "hero", [[6, 5]]);
  await deleteUnderfoot(t, "hero");
  await t.must(t.gm, "stepBack");
  expect([await t.on(t.gm, `token("hero") ?? null`), told(t.gm)]).toEqual([null, []]);
});

test("a walk ends quietly when its token is deleted as it goes on", async () => {
  const t = await openFight();
  await t.begin({ party: 9, foes: 1 });
  await t.move(t.gm, "orc", [[0, 2]]);
  await deleteUnderfoot(t, "orc");
  await t.must(t.player, "react", { who: "hero", attack: false });
  expect([await t.on(t.gm, `token("orc") ?? null`), t.gm.errors]).toEqual([null, []]);
});

test("the round goes on when the tab that deleted the acting token closes before it has removed the combatant", async () => {
  const t = await openFight();
  await t.begin();
  const tab = await t.table.join("Gamemaster");
  await tab.evaluate(`void game.scenes.active.tokens.getName("hero").delete()`);
  await new Promise(setImmediate);
  await tab.leave();
  await t.table.advanceClock(5000);
  const { members, group } = await t.on(t.gm, "game.combat.fight");
  expect(await t.on(t.gm, "game.combat.combatants.size")).toBe(2);
  expect(group.map((id) => members[id].creature)).toEqual([t.ids.orc]);
});

test("a combatant who is deleted as the dice are written does not come back", async () => {
  const t = await openFight();
  await t.must(t.gm, "start");
  const leaving = `void game.combat.combatants.contents[1].delete()`;
  await t.on(t.gm, `(() => { ${leaving}; return game.system.api.initiative({ faces: { party: 1, foes: 9 } }); })()`);
  expect(await t.on(t.player, "game.combat.combatants.map(({ name }) => name)")).toEqual(["hero"]);
});
