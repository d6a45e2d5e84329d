import { beforeEach, expect } from "vitest";
import {
  button,
  dialog,
  eventually,
  HEDDA,
  inspect,
  lastCard,
  loadDice,
  PIM,
  row,
  shown,
  tracker,
} from "./fight-helpers.ts";
import { tokenPoint } from "./practice-table.ts";
import { gm, part, player, seatPlayer, sitDown, step, story, sync, table, test } from "./seats.ts";
import { closeSheets, open } from "./sheets-helpers.ts";

let party, sheet;
const offer = (page, name) => button(lastCard(page), name);
const goblins = () =>
  gm.evaluate(() => canvas.scene.tokens.map(({ name }) => name).filter((name) => /^Goblin/.test(name)));
const warning = (page) => shown(page.locator("#notifications"));

async function drawFrom(results, more = {}) {
  const uuid = await gm.evaluate(
    async (data) => (await RollTable.create({ name: "Own", formula: "1d1", ...data })).uuid,
    { results: results.map((result) => ({ range: [1, 1], ...result })), ...more },
  );
  await gm.evaluate(
    ([id, chosen]) =>
      fromUuidSync(id)
        .update({ "system.wandering.table": chosen })
        .then(() => {}),
    [party, uuid],
  );
  await step(sheet.locator('[data-action="rollEncounter"]').click());
}

sitDown({ ready: true, alone: true });
beforeEach(async () => {
  party = await gm.evaluate(async () => {
    await game.combat.delete();
    const members = game.actors.filter(({ type }) => type === "character").map(({ uuid }) => ({ actor: uuid }));
    return (await Actor.create({ name: "The Company", type: "party", ownership: { default: 3 }, system: { members } }))
      .uuid;
  });
  await sync();
});

test("a GM's own tables: text, an inline link, a broken link, a circle and none at all", async () => {
  sheet = await open(gm, party);
  await drawFrom([{ description: "<p>A bell &amp; a scream.</p>" }]);
  await shown(lastCard(gm)).toContain("A bell & a scream.");
  const wolf = await gm.evaluate(() => game.actors.getName("Wolf").uuid);
  await drawFrom([{ description: `<p>3 @UUID[${wolf}]{wolves}</p>` }], { formula: "" });
  await shown(lastCard(gm)).toMatch(/Number appearing: Wolf\s+3[^]*Fight/);
  await drawFrom([{ type: "document", name: "Lost Horror", documentUuid: "Actor.aaaaaaaaaaaaaaaa" }]);
  await warning(gm).toContain("no longer exists");
  await drawFrom([]);
  await warning(gm).toContain("has no result");
  await gm.evaluate(async () => {
    const [_id, documentUuid] = ["circle0000000000", "RollTable.circle0000000000"];
    const results = [{ type: "document", documentUuid, range: [1, 1] }];
    await RollTable.create({ _id, name: "Circle", formula: "1d1", results }, { keepId: true });
  });
  await drawFrom([{ type: "document", documentUuid: "RollTable.circle0000000000" }]);
  await warning(gm).toContain("leads only to more tables");
});

story("from a wandering check to a rout", async () => {
  await seatPlayer();
  sheet = await open(gm, party);

  await part("a turn brings monsters, and one click rolls the encounter in secret", async () => {
    await sheet.locator('[data-setting="table"]').selectOption({ label: "Dungeon Level 1" });
    for (const [setting, value] of [
      ["chance", "11"],
      ["every", "1"],
    ]) {
      await sync();
      await sheet.locator(`[data-setting="${setting}"]`).fill(value);
      await sheet.locator(`[data-setting="${setting}"]`).blur();
    }
    await warning(gm).toContain("from 0 to 10");
    await sync();
    await loadDice(gm, { d10: [1, 7, 7], d8: [5], d12: [6], d4: [2, 3], d6: [1, 2] });
    await step(sheet.locator('[data-action="passTurn"]').click());
    const cards = () => gm.locator("#chat .sf-card").count();
    const before = await cards();
    await step(offer(gm, "Roll the encounter").dblclick());
    expect(await cards()).toBe(before + 1);
    await shown(lastCard(gm)).toMatch(new RegExp(`Goblin[^]*5[^]*30[^]*${PIM} speaks[^]*12[^]*Cautious`));
    expect(await player.locator("#chat").innerText()).not.toMatch(/Goblin|Wandering|Encounter/);
    expect(await (await open(player, party)).locator(".sf-encounter").count()).toBe(0);
    await Promise.all([closeSheets(gm), closeSheets(player)]);

    await step(offer(gm, "Change the approach…").click());
    await dialog(gm).locator('[name="stance"]').selectOption("hostile");
    await dialog(gm).locator('[name="speaker"]').selectOption({ label: HEDDA });
    await inspect(gm, "encounter-parley");
    await loadDice(gm, { d10: [10, 10] });
    await step(dialog(gm).getByRole("button", { name: "Roll" }).click());
    await shown(lastCard(gm)).toContain("Hostile: they attack");
  });

  await part("two GM tabs that press Fight together make one fight, and undo takes it off the map", async () => {
    const twin = await table.join("Gamemaster");
    await offer(twin, "Fight").waitFor();
    await Promise.all([gm, twin].map((page) => offer(page, "Fight").dispatchEvent("click")));
    await shown(lastCard(gm)).toContain("Into the fight: Goblin ×5");
    await sync();
    await table.leave(twin);
    const counts = () =>
      gm.evaluate(() => [
        game.combats.map((each) => each.combatants.size),
        game.actors.filter(({ name }) => name === "Goblin").length,
      ]);
    expect([await goblins(), await counts()]).toEqual([[1, 2, 3, 4, 5].map((n) => `Goblin (${n})`), [[8], 1]]);

    await step(lastCard(gm).locator(".sf-undo").click());
    await eventually(goblins).toEqual([]);
    await step(gm.locator("#chat .sf-card").getByRole("button", { name: "Fight", exact: true }).last().click());
    await dialog(gm).getByRole("button", { name: "Begin" }).waitFor();
    expect(await counts()).toEqual([[8], 1]);
    await step(dialog(gm).getByRole("button", { name: "Begin" }).click());
  });

  await part("losses prompt the GM alone, and one click sends the broken running until the fight ends", async () => {
    await step(tracker(gm).getByRole("button", { name: "Leaders" }).click());
    await dialog(gm).locator('[name="leader-foes"]').selectOption({ label: "Goblin (1)" });
    await step(dialog(gm).getByRole("button", { name: "Save" }).click());
    await gm.evaluate(() =>
      game.system.api.damage({ who: canvas.scene.tokens.getName("Goblin (1)").uuid, formula: "20" }),
    );
    const prompt = (page) => tracker(page).locator(".sf-morale");
    await shown(prompt(gm)).toContain("First loss. Leader lost.");
    await step(button(prompt(gm), "Roll").click({ modifiers: ["Shift"] }));
    await inspect(gm, "encounter-morale");
    expect(await prompt(player).count()).toBe(0);

    await dialog(gm).locator('[data-action="close"]').click();
    await loadDice(gm, { d10: [10, 10, 1, 1, 1, 1, 1, 1] });
    await step(prompt(gm).getByRole("button", { name: "Roll", exact: true }).click());
    await shown(lastCard(player)).toContain("Goblin (2) flees.");
    await eventually(() => row(player, "Goblin (2)").locator('img[alt="Fleeing"]').count()).toBe(1);
    await eventually(() => prompt(gm).count()).toBe(0);

    // Newcomers join the fight that is under way.
    await loadDice(gm, { d4: [1, 1], d8: [5], d12: [6] });
    await step((await open(gm, party)).locator('[data-action="rollEncounter"]').click());
    await closeSheets(gm);
    await step(offer(gm, "Fight").click());
    await shown(tracker(gm)).toContain("Goblin (7)");
    await gm.evaluate(() => game.combat.delete().then(() => {}));
    await eventually(() => gm.evaluate(() => [...canvas.scene.tokens.getName("Goblin (2)").actor.statuses])).toEqual(
      [],
    );
  });
});

test("a token on the map and a monster's sheet each begin an encounter", async () => {
  const { x, y } = await tokenPoint(gm, "Orc 4");
  await gm.mouse.click(x, y, { button: "right" });
  await step(gm.locator(".sf-meet").click());
  await shown(lastCard(gm)).toMatch(/Orc 4[^]*Distance in feet\s+15/);

  const wolf = await open(gm, await gm.evaluate(() => game.actors.getName("Wolf").uuid));
  await step(wolf.locator('[data-action="meet"]').click());
  await gm.evaluate(async () => {
    await canvas.scene.deleteEmbeddedDocuments(
      "Token",
      canvas.scene.tokens.filter(({ actorLink }) => actorLink).map(({ id }) => id),
    );
  });
  await step(offer(gm, "Fight").click());
  await warning(gm).toContain("Nobody of the party has a token on The Broken Gatehouse");
});
