import { expect, test } from "vitest";
import { HERO, HUSH, openFight, ORC } from "./fight.ts";

// Both Levels lie at one elevation, so that only the Level can keep creatures apart.

const [GROUND, CELLAR] = ["groundFloor00000", "cellar0000000000"];

async function house(creatures, below) {
  const levels = [GROUND, CELLAR].map((_id) => ({ _id, name: _id }));
  const t = await openFight(creatures, { scene: { levels } });
  t.put = (name, level) => t.on(t.gm, `void await token("${name}").update({ level: "${level}" })`);
  for (const name of Object.keys(creatures)) await t.put(name, name === below ? CELLAR : GROUND);
  return t;
}

test("a foe on another Level neither bars a square nor strikes through the floor", async () => {
  const t = await house({ hero: HERO, orc: { ...ORC, at: [2, 0] }, guard: { ...ORC, at: [7, 1] } }, "orc");
  await t.begin();
  await t.move(t.player, "hero", [[11, 0]]);
  expect([(await t.creature("hero")).at, (await t.fight()).asked]).toEqual([[8, 0], "guard"]);
});

test("an area is drawn on its caster's Level, and takes only those who are on it", async () => {
  const t = await house({ hero: HERO, orc: { ...ORC, at: [10, 0] }, guard: { ...ORC, at: [10, 1] } }, "orc");
  const item = await t.give("hero", HUSH);
  await t.must(t.player, "cast", { who: "hero", item, area: { x: 10, y: 1 } });
  const silenced = () => t.on(t.gm, `["orc", "guard"].filter((name) => token(name).actor.statuses.has("silenced"))`);
  expect(await t.on(t.gm, "[...game.scenes.active.regions.contents[0].levels]")).toEqual([GROUND]);
  expect(await silenced()).toEqual(["guard"]);
  await t.put("orc", GROUND);
  await t.put("guard", CELLAR);
  expect(await silenced()).toEqual(["orc"]);
  await t.on(t.gm, `void await game.scenes.active.regions.contents[0].update({ levels: ["${CELLAR}"] })`);
  expect(await silenced()).toEqual(["guard"]);
});
