import { expect, test } from "vitest";
import { openStarter } from "./world.ts";

// The guide promises its four lessons whoever hits or misses. The numbers in the comments are its steps.
test.each([
  ["lowest", 0],
  ["highest", 1],
])("the first fight goes as the guide says, when every die shows its %s face", async (_name, high) => {
  const { gm, player, on } = await openStarter();
  for (const seat of [gm, player])
    await on(
      seat,
      `void (foundry.dice.terms.DiceTerm.prototype.randomFace = function () { return ${high} ? this.faces : 1; })`,
    );
  const must = async (seat, code) => expect(await on(seat, code)).toMatchObject({ ok: true });
  const status = (name) => on(gm, `({ ...api.creature(id("${name}")), column: token("${name}").x / 100 })`);
  const acting = () =>
    on(gm, "[api.fight().count, ...api.fight().acting.map((uuid) => fromUuidSync(uuid).name).sort()]");
  const east = (seat, name, squares) =>
    on(seat, `token("${name}").move([{ x: token("${name}").x + ${squares * 100} }], { method: "dragging" })`);

  // 1 to 5
  await on(gm, "void await game.macros.contents[0].execute()");
  await on(gm, "void await game.macros.contents[0].execute()");
  expect(await on(gm, "game.combats.map(({ combatants }) => combatants.size)")).toEqual([8]);
  await must(gm, `api.start({ sides: [{ side: "foes", awareness: "disadvantage", modifier: -7 }] })`);
  expect((await status("Mother")).conditions).toEqual(["surprised"]);
  await east(player, "Brenna", 3);
  await must(player, `api.attack({ who: id("Brenna"), targets: [id("Snag")] })`);
  await east(player, "Corvin", 2);
  expect([(await status("Brenna")).column, (await status("Corvin")).column]).toEqual([8, 6]);
  await must(gm, "api.endTurn({ who: api.fight().acting })");

  // 6 to 8
  await must(player, `api.declare({ who: id("Corvin"), item: item("Corvin", "Magic Missile") })`);
  await must(gm, `api.declare({ who: id("Mother"), item: item("Mother", "Sleep") })`);
  await must(gm, "api.initiative({ faces: { party: 2, foes: 4 } })");
  expect(await acting()).toEqual([3, "Corvin"]);
  expect(await status("Mother")).toMatchObject({ casting: "Sleep", count: 5 });
  await must(player, `api.cast({ who: id("Corvin"), item: item("Corvin", "Magic Missile"), targets: [id("Mother")] })`);
  await must(player, `api.endTurn({ who: id("Corvin") })`);
  expect(await status("Mother")).toMatchObject({ hp: high ? 4 : 7, casting: null, spells: [] });

  // 9 and 10
  expect(await acting()).toEqual([4, "Brenna"]);
  await must(player, `api.draw({ who: id("Brenna"), weapons: [item("Brenna", "Battle Axe")] })`);
  expect(await acting()).toEqual([5, "Mother Gristle"]);
  await must(gm, `api.endTurn({ who: id("Mother") })`);

  // 11 and 12
  expect(await acting()).toEqual(high ? [7, "Pickle", "Wort"] : [7, "Pickle", "Snag", "Wort"]);
  await east(gm, "Wort", 3);
  expect(await on(gm, "api.fight().prompt")).toEqual(await on(gm, `({ mover: id("Wort"), reactor: id("Brenna") })`));
  await must(player, `api.react({ who: id("Brenna"), attack: true })`);
  expect(await status("Wort")).toMatchObject(high ? { dead: true, column: 9 } : { dead: false, column: 12 });
  expect((await status("Brenna")).reaction).toBe(false);
  await must(gm, "api.endTurn({ who: api.fight().acting })");
  expect(await acting()).toEqual([9, "Brenna", "Odile", "Tam"]);
});
