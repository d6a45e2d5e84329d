import { beforeEach, expect } from "vitest";
import { choosing } from "../choosing.ts";
import {
  button,
  dialog,
  eventually,
  HEDDA,
  inspect,
  lastCard,
  loadDice,
  OSWIN,
  PIM,
  shown,
  status,
} from "./fight-helpers.ts";
import { screenshot } from "./practice-table.ts";
import { gm, player, sitDown, step, sync, test } from "./seats.ts";
import { ask, closeSheets, createActor, embed, open } from "./sheets-helpers.ts";

let party, sheet, start;

const passed = async () => (await player.evaluate("game.time.worldTime")) - start;
const uuidOf = (name) => gm.evaluate(`game.actors.getName("${name}").uuid`);
const cards = () => gm.evaluate("game.messages.size");
const hurt = async (name, value) =>
  ask(gm, await uuidOf(name), `void await doc.update({ "system.hp.value": ${value} })`);

sitDown({ ready: true });
beforeEach(async () => {
  await gm.evaluate("Promise.all(game.combats.map((combat) => combat.delete())).then(() => null)");
  const members = await Promise.all([HEDDA, PIM, OSWIN].map(async (name) => ({ actor: await uuidOf(name) })));
  party = await createActor(gm, { name: "The Company", type: "party", system: { members } }, "observer");
  await embed(gm, party, "Item", { name: "Food", type: "gear", system: { supply: { kind: "rations", days: 7 } } });
  start = await gm.evaluate("game.time.worldTime");
  sheet = await open(gm, party);
});

test("one click passes a turn and ends an effect, on one card that can be undone", async () => {
  const hedda = await uuidOf(HEDDA);
  await embed(gm, hedda, "ActiveEffect", { name: "Bless", system: { endsAt: start + 360 } });
  await sync();
  const before = await cards();
  await step(button(sheet, "Pass a turn").click());
  expect([await passed(), (await cards()) - before]).toEqual([600, 1]);
  await shown(lastCard(player)).toContain("Bless ends");
  expect(await lastCard(player).innerText()).not.toMatch(/wandering/i);

  const theirs = (await open(player, party)).locator(".sf-clock");
  await shown(theirs).toContain("Turn 2 of 6");
  expect(await theirs.getByRole("button").count()).toBe(0);

  await lastCard(gm).getByRole("button", { name: /undo/i }).click();
  await sync();
  expect([await passed(), await ask(gm, hedda, "doc.effects.map(({ name }) => name)")]).toEqual([0, ["Bless"]]);
});

test("a rest takes two clicks, and is resumed from its card after monsters come", async () => {
  await hurt(HEDDA, 2);
  await ask(
    gm,
    await uuidOf(OSWIN),
    `void await doc.update({ "system.lastMemorized": [{ list: "wizard", name: "Sleep", copies: 2 }] })`,
  );
  await ask(gm, party, `void await doc.update({ "system.wandering.table": "RollTable.anyTableWillDo00" })`);
  await sync();
  await loadDice(gm, { d1000: [150, 1000] });
  await step(button(sheet, "Rest…").click());
  await inspect(gm, "clock-rest");
  await step(button(dialog(gm), "Rest").click());
  await eventually(passed).toBe(2 * 3600);
  expect(await lastCard(player).innerText()).not.toMatch(/wandering|broken|resume/i);

  await step(button(lastCard(gm), "Resume the rest").click());
  await eventually(passed).toBe(8 * 3600 + 10 * 60);
  expect((await status(player, HEDDA)).hp).toBe(3);
  expect((await status(player, OSWIN)).spells).toEqual(["Sleep", "Sleep"]);
});

test("hit points typed in start a death timer, which the clock waits for until the GM says otherwise", async () => {
  await gm.evaluate(`(async () => ${choosing({ dying: "timer" })})()`);
  await loadDice(gm, { d4: [4], d20: [1, ...Array(9).fill(5)] });
  await hurt(PIM, -12);
  await shown(sheet.locator(".sf-clock")).toContain("is dying");
  await step(button(sheet, `${OSWIN} tends ${PIM}`).click());
  await shown(lastCard(player)).toMatch(/Intelligence[^]*Fail/i);
  await step(button(sheet, "Skip…").click());
  await step(button(dialog(gm), "Let it pass").click());
  await shown(dialog(gm).locator(".sf-refusal")).toContain("is dying");
  await screenshot(gm, "clock-refused");

  await closeSheets(gm);
  await shown((await open(gm, await uuidOf(PIM))).locator(".sf-death-timer")).toMatch(/Dies in \d rounds/);
  await closeSheets(gm);
  await dialog(gm).locator('[name="regardless"]').check();
  await step(button(dialog(gm), "Let it pass").click());
  await eventually(async () => (await status(player, PIM)).conditions).toContain("dead");
});

test("a fight that holds the clock is named, and the GM can end it from there", async () => {
  await gm.evaluate(async () => {
    const scene = await Scene.create({ name: "The Crypt" });
    const actorId = game.actors.find(({ type }) => type === "monster").id;
    const [token] = await scene.createEmbeddedDocuments("Token", [{ name: "Lurker", actorId }]);
    const combatants = [{ tokenId: token.id, sceneId: scene.id, actorId }];
    await (await CONFIG.Combat.documentClass.create({ scene: scene.id, combatants })).startCombat();
  });
  await sync();
  await shown(sheet.locator(".sf-clock")).toContain("The fight on The Crypt has not been ended");
  expect(await (await open(player, party)).locator(".sf-clock").innerText()).not.toContain("Crypt");
  await button(sheet, "End the fight on The Crypt").click();
  await step(button(gm.locator("dialog"), "Yes").click());
  await step(button(sheet, "Pass a turn").click());
  expect(await passed()).toBe(600);
});
