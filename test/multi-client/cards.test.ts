import { describe, expect, test } from "vitest";
import { BLOW, DUEL, HERO, HIT, openFight } from "./fight.ts";

const SAVE = { kind: "save", save: "spell" };
const CASTERS = { ...DUEL, hero: { ...HERO, spells: ["Magic Missile"] } };
const last = async (t, seat) => (await t.cards(seat)).at(-1);

test("the dice ride on the card", async () => {
  const t = await openFight();
  await t.begin();
  await t.must(t.player, "attack", { ...BLOW, edge: "advantage" }, { d20: [4, 15], d8: [3] });
  expect((await last(t)).rolls).toEqual(["2d20kh = 15", "1d8 = 3"]);
});

test.each([
  ["public", [true, true, true]],
  ["gm", [true, true, false]],
  ["blind", [true, false, false]],
])("in the %s message mode, the GM, the roller and a bystander see %j", async (mode, expected) => {
  const t = await openFight();
  const other = await t.table.join("Player Two");
  await t.begin();
  await t.on(t.player, `void await game.settings.set("core", "messageMode", "${mode}")`);
  const card = await t.must(t.player, "attack", BLOW, HIT);
  const reads = (seat) => t.on(seat, `game.messages.get("${card}").isContentVisible`);
  expect([await reads(t.gm), await reads(t.player), await reads(other)]).toEqual(expected);
  expect((await t.creature("orc")).hp).toBe(7);
});

test("a blind request reaches the player whatever the GM's mode, and its one answer does not", async () => {
  const t = await openFight();
  await t.on(t.gm, `void await game.settings.set("core", "messageMode", "self")`);
  const answers = await t.must(t.gm, "askForCheck", { who: ["hero"], check: SAVE, blind: true });
  expect(await last(t, t.player)).toMatchObject({ id: answers, isContentVisible: true });
  await t.must(t.player, "check", { who: "hero", check: SAVE, answers });
  expect(await last(t, t.player)).toMatchObject({ blind: true, isContentVisible: false });
  expect(await last(t)).toMatchObject({ command: "check", isContentVisible: true });
  expect(await t.send(t.player, "check", { who: "hero", check: SAVE, answers })).toMatchObject({
    reason: "alreadyAnswered",
  });
});

test("secrets escaping by a side path: a hidden caster's dice and name reach no player's log", async () => {
  const t = await openFight({ hero: HERO, lurker: { side: "foes", at: [9, 0], spells: ["Magic Missile"] } });
  await t.on(t.gm, `void await token("lurker").update({ hidden: true })`);
  await t.must(t.gm, "start");
  const item = t.item("lurker", "Magic Missile");
  await t.must(t.gm, "declare", { who: "lurker", item });
  await t.must(t.player, "initiative", {}, { d10: [9] });
  await t.must(t.gm, "initiative", {}, { d10: [1] });
  await t.must(t.gm, "check", { who: "lurker", check: SAVE });
  expect((await last(t)).whisper).toContain(t.gm.userId);
  await t.must(t.gm, "cast", { who: "lurker", item, targets: ["hero"] }, { d4: [2] });
  const seen = await t.cards(t.player);
  expect(seen.map(({ command }) => command)).toEqual(["initiative", "cast"]);
  expect(JSON.stringify(seen)).not.toContain("lurker");
});

describe("hooks", () => {
  const veto = (t, seat, topic) => t.on(seat, `Hooks.on("speed-factor.pre${topic}", () => false)`);
  const listen = (t, name, read = "details") =>
    t.on(t.player, `Hooks.on("speed-factor.${name}", (details) => void (globalThis.heard ??= []).push(${read}))`);
  const heard = (t) => t.on(t.player, "globalThis.heard");

  test("preAttack, preCast and prePhase cancel their commands, and the refusal is announced", async () => {
    const t = await openFight(CASTERS);
    await listen(t, "refused", "details.reason");
    for (const topic of ["Attack", "Cast"]) await veto(t, t.player, topic);
    await veto(t, t.gm, "Phase");
    const before = t.table.batches.length;
    await t.send(t.player, "attack", BLOW);
    await t.send(t.player, "cast", { ...BLOW, item: t.item("hero", "Magic Missile") });
    expect(await t.send(t.gm, "start")).toMatchObject({ reason: "cancelled" });
    expect(await heard(t)).toEqual(["cancelled", "cancelled"]);
    expect(t.table.batches).toHaveLength(before);
  });

  test("preDamage on the roller's client spares the target, and preOpportunityAttack the mover", async () => {
    const t = await openFight();
    await t.begin();
    await veto(t, t.player, "Damage");
    await veto(t, t.gm, "OpportunityAttack");
    await t.must(t.player, "attack", BLOW, HIT);
    await t.move(t.player, "hero", [[2, 0]]);
    await t.must(t.gm, "react", { who: "orc", attack: true }, HIT);
    expect(await t.creature("orc")).toMatchObject({ hp: 10, reaction: true });
    expect(await t.creature("hero")).toMatchObject({ hp: 10, at: [2, 0] });
  });

  test("the after hooks reach every client once, in order", async () => {
    const t = await openFight(CASTERS);
    for (const name of ["phase", "cast", "attack", "opportunityAttack", "damage"])
      await listen(t, name, `["${name}", details]`);
    const item = t.item("hero", "Magic Missile");
    await t.must(t.gm, "start");
    await t.must(t.player, "declare", { who: "hero", item });
    await t.must(t.gm, "initiative", { faces: { party: 1, foes: 9 } });
    await t.must(t.player, "cast", { ...BLOW, item }, { d4: [1] });
    await t.move(t.player, "hero", [[2, 0]]);
    await t.must(t.gm, "react", { who: "orc", attack: true }, HIT);
    await t.must(t.gm, "endRound");
    const { hero, orc } = t.ids;
    expect(await heard(t)).toMatchObject([
      ["phase", { phase: "declare" }],
      ["phase", { phase: "turns" }],
      ["cast", { caster: hero, name: "Magic Missile" }],
      ["damage", { target: orc, amount: 2, applied: true }],
      ["attack", { attacker: orc, target: hero, outcome: "hit" }],
      ["opportunityAttack", { attacker: orc }],
      ["damage", { target: hero, amount: 3 }],
      ["phase", { phase: "declare" }],
    ]);
  });

  test("a damage listener sees the new hit points, and hears again when waiting damage is approved", async () => {
    const t = await openFight(DUEL, { settings: { damage: "approval" } });
    await listen(t, "damage", "[details.applied, game.system.api.creature(details.target).hp]");
    await t.must(t.gm, "applyDamage", { card: await t.must(t.player, "attack", BLOW, HIT) });
    expect(await heard(t)).toEqual([
      [false, 10],
      [true, 7],
    ]);
  });
});
