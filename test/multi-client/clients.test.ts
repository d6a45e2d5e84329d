import { describe, expect, test } from "vitest";
import { BLOW, DUEL, HIT, openFight, told } from "./fight.ts";

const count = (cards, wanted) => cards.filter(({ command }) => command === wanted).length;

test("state held on one client: after every step, all clients and a reloaded one agree", async () => {
  const t = await openFight();
  const other = await t.table.join("Player Two");
  const steps = [
    () => t.must(t.gm, "start"),
    () => t.must(t.player, "initiative", { sides: ["party"] }, { d10: [1] }),
    () => t.must(t.gm, "initiative", {}, { d10: [9] }),
    () => t.must(t.player, "attack", BLOW, HIT),
    () => t.move(t.player, "hero", [[2, 0]]),
    () => t.must(t.gm, "react", { who: "orc", attack: true }, HIT),
    () => t.must(t.player, "endTurn", { who: "hero" }),
    () => t.must(t.gm, "endTurn", { who: "orc" }),
  ];
  const view = async (seat) => [await t.fight(seat), await t.creature("hero", seat), await t.creature("orc", seat)];
  for (const step of steps) {
    await step();
    const seen = await view(t.gm);
    await t.gm.reload();
    await other.reload();
    for (const seat of [t.gm, t.player, other]) expect(await view(seat)).toEqual(seen);
  }
  expect(await view(t.gm)).toMatchObject([{ round: 2, phase: "declare" }, { hp: 7, at: [2, 0] }, { hp: 7 }]);
});

describe("tested only as GM", () => {
  test("a player rolls only the party's die, and cannot type one", async () => {
    const t = await openFight();
    await t.must(t.gm, "start");
    expect(await t.send(t.player, "initiative", { sides: ["foes"] })).toMatchObject({ reason: "notYourSide" });
    expect(await t.send(t.player, "initiative", { faces: { party: 1 } })).toMatchObject({ reason: "gmOnly" });
    await t.on(t.player, "void await game.combat.rollAll()", { d10: [4] });
    expect((await t.fight()).sides.map(({ die }) => die)).toEqual([4, null]);
  });

  test("two simultaneous clicks give one die, and one blow", async () => {
    const t = await openFight();
    await t.must(t.gm, "start");
    const both = (...order) => Promise.all([t.send(t.player, ...order), t.send(t.gm, ...order)]);
    const rolls = await both("initiative", { sides: ["party"] }, { d10: [1] });
    expect(rolls.map(({ ok }) => ok).sort()).toEqual([false, true]);
    await t.must(t.gm, "initiative", { faces: { foes: 9 } });
    const blows = await both("attack", BLOW, HIT);
    expect(blows.map(({ ok }) => ok).sort()).toEqual([false, true]);
    expect((await t.creature("orc")).hp).toBe(7);
  });

  test("a double click on the next round ends one round", async () => {
    const t = await openFight();
    await t.begin();
    await t.on(t.gm, "void await Promise.all([game.combat.nextRound(), game.combat.nextRound()])");
    expect(await t.on(t.gm, "[game.system.api.fight().round, game.time.worldTime]")).toEqual([2, 60]);
  });
});

describe.each([
  ["two GMs", "Assistant"],
  ["one GM in two tabs", "Gamemaster"],
])("automation that is not idempotent: %s", (_, name) => {
  test("each roll, hit, lapse and round happens once", async () => {
    const t = await openFight();
    const second = await t.table.join(name);
    await t.must(second, "start");
    await t.must(t.player, "initiative", { sides: ["party"] }, { d10: [1] });
    await Promise.all([t.gm, second].map((seat) => t.send(seat, "initiative", {}, { d10: [9] })));
    await t.must(t.player, "attack", BLOW, HIT);
    await t.move(t.player, "hero", [[2, 0]]);
    await t.table.advanceClock(31_000);
    expect(await t.creature("hero")).toMatchObject({ at: [2, 0], moved: 1 });
    await t.must(t.player, "endTurn", { who: "hero" });
    await Promise.all([t.gm, second].map((seat) => t.send(seat, "endTurn", { who: "orc" })));

    const cards = await t.cards();
    expect([count(cards, "initiative"), count(cards, "attack")]).toEqual([2, 1]);
    expect((await t.creature("orc")).hp).toBe(7);
    expect(await t.on(t.player, "game.time.worldTime")).toBe(60);
    expect(told(t.player)).toEqual([]);
  });

  test("a death by hand, an expiry and the end of the fight happen once, with no complaint", async () => {
    const t = await openFight();
    const second = await t.table.join(name);
    await t.begin();
    await t.edit("orc", { "system.hp.value": 0 }, second);
    await t.on(t.gm, "void await game.combat.delete()");
    const effect = `{ name: "Nap", statuses: ["asleep"], system: { startedAt: 0, endsAt: 60 } }`;
    await t.on(t.gm, `void await token("hero").actor.createEmbeddedDocuments("ActiveEffect", [${effect}])`);
    await t.on(t.gm, "void await game.time.advance(60)");
    expect(await t.creature("hero")).toMatchObject({ conditions: [] });
    expect(await t.on(t.gm, `token("orc").actor.effects.size`)).toBe(1);
    expect(count(await t.cards(), "review")).toBe(2);
    expect([...told(t.gm), ...told(second)]).toEqual([]);
  });
});

describe("a query that goes astray", () => {
  test.each(["repeat", "drop", "drop-answer", "hold"])("%s: the blow lands once", async (fault) => {
    const t = await openFight();
    await t.begin();
    const release = t.table.disturbQuery(fault);
    const blow = t.send(t.player, "attack", BLOW, HIT);
    await t.table.advanceClock(10_000);
    expect(await blow).toMatchObject({ ok: true });
    release();
    await t.table.idle();
    expect((await t.creature("orc")).hp).toBe(7);
    expect(count(await t.cards(), "attack")).toBe(1);
  });

  test("lost twice, it says so and changes nothing", async () => {
    const t = await openFight();
    await t.begin();
    t.table.disturbQuery("drop");
    t.table.disturbQuery("drop");
    const blow = t.send(t.player, "attack", BLOW, HIT);
    await t.table.advanceClock(20_100);
    expect(await blow).toMatchObject({ reason: "noAnswer" });
    expect((await t.creature("orc")).hp).toBe(10);
  });

  test("held until the next round, it does not end a turn in that one", async () => {
    const t = await openFight();
    await t.begin();
    const release = t.table.disturbQuery("hold");
    const late = t.send(t.player, "endTurn", { who: "hero" });
    await t.table.idle();
    await t.must(t.gm, "endRound");
    await t.must(t.gm, "initiative", { faces: { party: 1, foes: 9 } });
    release();
    expect(await late).toMatchObject({ reason: "tableChanged" });
    expect((await t.fight()).acting).toEqual(["hero"]);
  });
});

describe("writes from a client without rights", () => {
  test("a player acts for their own creatures only, and bystanders hear nothing", async () => {
    const t = await openFight();
    const other = await t.table.join("Player Two");
    await t.begin();
    const card = await t.must(t.player, "attack", BLOW, HIT);
    expect(told(other)).toEqual([]);
    expect(await t.send(other, "endTurn", { who: "hero" })).toMatchObject({ reason: "notYours" });
    for (const [command, details] of [
      ["undo", { card }],
      ["damage", { who: "orc", formula: "5" }],
      ["attack", { ...BLOW, override: true }],
    ])
      expect(await t.send(t.player, command, details)).toMatchObject({ reason: "gmOnly" });
    expect((await t.creature("orc", other)).hp).toBe(7);
  });

  test("with no GM online, a blow is refused plainly, and a roll or one's own sheet still works", async () => {
    const t = await openFight();
    await t.begin();
    await t.gm.leave();
    const before = t.table.batches.length;
    expect(await t.send(t.player, "attack", BLOW, HIT)).toMatchObject({ reason: "noGM" });
    expect(t.table.batches).toHaveLength(before);
    await t.must(t.player, "check", { who: "hero", check: { kind: "save", save: "spell" } });
    await t.edit("hero", { "system.hp.value": 0 }, t.player);
    expect(told(t.player)).toEqual(["That needs a GM to be online. Nothing has changed."]);
    await t.gm.reload();
    expect(await t.creature("hero")).toMatchObject({ hp: 0, dead: true });
  });

  test("damage that awaits approval holds the count until the GM applies it", async () => {
    const t = await openFight(DUEL, { settings: { damage: "approval" } });
    await t.begin();
    const card = await t.must(t.player, "attack", BLOW, HIT);
    await t.must(t.player, "endTurn", { who: "hero" });
    expect(await t.send(t.player, "applyDamage", { card })).toMatchObject({ ok: false });
    expect([(await t.fight()).acting, (await t.creature("orc")).hp]).toEqual([[], 10]);
    await t.on(t.gm, "void await game.combat.nextTurn()");
    expect([(await t.fight()).acting, (await t.creature("orc")).hp]).toEqual([["orc"], 7]);
  });

  test("clearing the chat log while damage awaits approval lets the round go on", async () => {
    const t = await openFight(DUEL, { settings: { damage: "approval" } });
    await t.begin();
    await t.must(t.player, "attack", BLOW, HIT);
    await t.must(t.player, "endTurn", { who: "hero" });
    await t.on(t.gm, "void await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))");
    expect([(await t.fight()).acting, (await t.creature("orc")).hp]).toEqual([["orc"], 10]);
  });
});

test("a malformed API call is refused with a reason, and writes nothing", async () => {
  const t = await openFight();
  await t.begin();
  const before = t.table.batches.length;
  const hero = `token("hero").uuid`;
  const calls = [
    "attack()",
    "attack(null)",
    `attack("hero")`,
    `attack({ who: token("hero"), targets: [] })`,
    `attack({ who: ${hero}, targets: game.user.targets })`,
    `attack({ who: ${hero}, targets: ["Scene.gone.Token.gone"] })`,
    `attack({ who: ${hero}, targets: [token("orc").uuid], modifier: NaN })`,
    `attack({ who: ${hero}, targets: [token("orc").uuid], advantage: true })`,
    `cast({ who: ${hero}, item: "constructor" })`,
    `damage({ who: ${hero}, formula: "1d" })`,
    `damage({ who: "Compendium.speed-factor.monsters.Actor.abc", formula: "1" })`,
    `initiative({ faces: { party: 11 } })`,
    `editSide({ side: "__proto__" })`,
    `undo({ card: "gone" })`,
  ];
  for (const call of calls)
    expect(await t.on(t.gm, `game.system.api.${call}`), call).toMatchObject({
      ok: false,
      message: expect.stringMatching(/\w+ \w+/),
    });
  expect(await t.on(t.gm, `[undefined, 7, "", "Actor.gone"].map(game.system.api.creature)`)).toEqual(
    Array(4).fill(null),
  );
  expect(t.table.batches).toHaveLength(before);
});
