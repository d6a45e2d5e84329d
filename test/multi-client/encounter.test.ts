import { expect, test } from "vitest";
import { HERO, openFight } from "./fight.ts";

/** A party of a living and a dead member, with no fight, whose every turn brings one goblin. */
async function delve() {
  const t = await openFight({ hero: HERO, fallen: { ...HERO, at: [1, 1] } }, { linked: ["hero", "fallen"] });
  await t.on(t.gm, "void await game.combat.delete()");
  await t.edit("fallen", { "system.hp.value": -10 });
  const members = `["hero", "fallen"].map((name) => ({ actor: token(name).actor.uuid }))`;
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
  await t.on(t.player, `void await game.settings.set("core", "messageMode", "self")`);
  await t.must(t.player, "drawOut", { party, who: "hero", coins: { gp: 5 } });
  expect((await t.cards()).at(-1)).toMatchObject({ command: "drawOut", whisper: [] });
});
