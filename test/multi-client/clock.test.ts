import { expect, test } from "vitest";
import { openFight } from "./fight.ts";

async function withParty() {
  const t = await openFight(undefined, { linked: ["hero"] });
  const data = `{ name: "Band", type: "party", system: { members: [{ actor: token("hero").actor.uuid }] } }`;
  return { t, party: await t.on(t.gm, `(await CONFIG.Actor.documentClass.create(${data})).uuid`) };
}

test("the clock waits for the party's fight, and is never a player's to move", async () => {
  const { t, party } = await withParty();
  expect(await t.send(t.player, "passTime", { party })).toMatchObject({ reason: "gmOnly" });
  await t.begin();
  expect(await t.send(t.gm, "passTime", { party })).toMatchObject({ reason: "timeInFight" });
  expect(await t.send(t.gm, "rest", { party })).toMatchObject({ reason: "timeInFight" });
});

test("a check leaves no dice on the players' card, and an effect ends on that card alone", async () => {
  const { t, party } = await withParty();
  const effect = `{ name: "Curse", system: { endsAt: game.time.worldTime + 60 } }`;
  await t.on(t.gm, `void await token("hero").actor.createEmbeddedDocuments("ActiveEffect", [${effect}])`);
  await t.on(t.gm, `void await game.actors.getName("Band").update({ "system.wandering": { table: "Any", every: 1 } })`);
  await t.must(t.gm, "passTime", { party }, { d10: [1] });
  expect(await t.cards(t.player)).toMatchObject([{ command: "passTime", rolls: [] }]);
  expect(await t.on(t.gm, `token("hero").actor.effects.size`)).toBe(0);
});

test("the clock ends an effect on a token whose actor has not been built, and builds no other", async () => {
  const t = await openFight();
  const effect = { name: "Blessed", system: { endsAt: 60 } };
  await t.on(
    t.gm,
    `void await token("orc").actor.createEmbeddedDocuments("ActiveEffect", [${JSON.stringify(effect)}])`,
  );
  await t.on(t.gm, "void await game.combat.delete()");
  await t.gm.reload();
  await t.on(t.gm, "void await game.time.advance(60)");
  expect(await t.on(t.gm, `[token("hero").isLazyDelta, token("orc").actor.effects.size]`)).toEqual([true, 0]);
});
