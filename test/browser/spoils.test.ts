import { beforeEach, expect } from "vitest";
import { arrange, dialog, eventually, HEDDA, inspect, lastCard, loadDice, PIM, shown } from "./fight-helpers.ts";
import { gm, part, player, sitDown, story, sync } from "./seats.ts";
import { ask, closeSheets, drop, embed, fromPack, open, showTab } from "./sheets-helpers.ts";

const party = () => gm.evaluate(`game.actors.find(({ type }) => type === "party").uuid`);
const stash = (page) => page.locator(".sf-stash");
const find = (page, name) => stash(page).locator("li", { hasText: name }).first();
const hedda = (code) => gm.evaluate(`(({ system, items, uuid }) => ${code})(game.actors.getName("${HEDDA}"))`);

async function click(within, name) {
  await within.getByRole("button", { name }).first().click();
  await sync();
}

sitDown({ ready: true });
beforeEach(async () => {
  await arrange(
    gm,
    `await api.start();
    await game.actors.getName("${HEDDA}").update({ "system.xp": 7990 });
    await token("Orc 1").actor.update({ "system.treasure": "L, Q×3, X (C); see below" });
    await api.damage({ who: ["Orc 1", "Orc 2", "Orc 3"].map((name) => token(name).uuid), formula: "50" });
    await api.condition({ who: token("Orc 4").uuid, add: "fleeing" });
    await game.combat.delete();`,
  );
  await sync();
});

story("the spoils of the ready fight are shared out", async () => {
  await part("two clicks award the experience, and its owner is offered the level", async () => {
    await click(gm.locator("#chat"), "Award experience");
    await shown(dialog(gm)).toContain("60 XP to divide. Shares: 3.");
    await dialog(gm).locator('[name="story"]').fill("240");
    await shown(dialog(gm)).toContain(`${HEDDA}: +110, with the 10% bonus`);
    await inspect(gm, "spoils-award");
    await click(dialog(gm), "Award");
    expect(await hedda("system.xp")).toBe(8100);
    await click(lastCard(player), "Gain the level");
    await player.locator(".sf-level-up").waitFor();
    await player.locator('.sf-level-up [data-action="close"]').click();
  });

  await part("four clicks loot, sell and split", async () => {
    await loadDice(gm);
    await click(gm.locator("#chat"), "Loot");
    await shown(dialog(gm)).toContain("Orc: see below");
    await click(dialog(gm), "Loot");
    await shown(stash(gm)).toContain("Unidentified: Potion of");
    await inspect(gm, "spoils-stash");
    await click(stash(gm), "Sell valuables");
    await click(stash(gm), "Split coins");
    // Each of three orcs has 2d6 electrum, and every die shows 3.
    expect(await hedda("system.coins.ep")).toBe(6);
  });

  await part(
    "a player takes a find in one click without learning what it is, and drags things in and out",
    async () => {
      await showTab(await open(player, await party()), "stash");
      await inspect(player, "spoils-player");
      for (const place of [stash(player), player.locator("#chat")])
        expect(await place.innerHTML()).not.toContain("Potion of");
      await click(find(player, "Potion"), PIM.split(" ")[0]);
      await shown(lastCard(player)).toContain(`${PIM} takes Potion from the stash.`);

      const swords = () => hedda(`items.filter(({ name }) => name === "Two-Handed Sword").length`);
      await drop(stash(player), await hedda(`items.getName("Two-Handed Sword").uuid`));
      await shown(stash(player)).toContain("Two-Handed Sword");
      expect(await swords()).toBe(0);
      const sheet = await open(player, await hedda("uuid"));
      await drop(sheet.locator(".sf-body"), await ask(gm, await party(), `doc.items.getName("Two-Handed Sword").uuid`));
      await eventually(swords).toBe(1);
      await shown(stash(player)).not.toContain("Two-Handed Sword");
    },
  );

  await part("a player takes part of a stack, and with Shift puts part of it back", async () => {
    await closeSheets(player);
    await embed(gm, await party(), "Item", await fromPack(gm, "gear", "Candle", { quantity: 12 }));
    await showTab(await open(player, await party()), "stash");
    const candles = `items.getName("Candle")`;
    await click(stash(player), "Choose how many of Candle");
    await dialog(player).locator('[name="who"]').selectOption({ label: HEDDA });
    await dialog(player).locator('[name="quantity"]').fill("5");
    await click(dialog(player), "Take");
    await shown(find(player, "Candle")).toContain("×7");
    expect(await hedda(`${candles}.system.quantity`)).toBe(5);

    await drop(stash(player), await hedda(`${candles}.uuid`), { shiftKey: true });
    await dialog(player).locator('[name="quantity"]').fill("2");
    await click(dialog(player), "Put in");
    await shown(find(player, "Candle")).toContain("×9");
    expect(await hedda(`${candles}.system.quantity`)).toBe(3);
  });

  await part("bad letters are refused in the dialog, which keeps them", async () => {
    await click(stash(gm), "Roll treasure");
    await dialog(gm).locator('[name="letters"]').fill("H, hoard");
    await click(dialog(gm), "Roll");
    await shown(dialog(gm)).toContain("Could not read “hoard”");
    await dialog(gm).locator('[name="letters"]').fill("H, V");
    await click(dialog(gm), "Roll");
    await shown(lastCard(gm)).toContain("H · gold 55% [50]");
  });
});
