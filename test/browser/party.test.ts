import type { Locator, Page } from "playwright-core";
import { beforeEach, expect } from "vitest";
import { eventually } from "./fight-helpers.ts";
import { screenshot } from "./practice-table.ts";
import { gm, part, player, sitDown, story } from "./seats.ts";
import * as sheets from "./sheets-helpers.ts";

let hero: string;
let [forGM, forPlayer]: Locator[] = [];

async function openParty(page: Page): Promise<Locator> {
  await page.locator('#drawer [data-tab="actors"]').click();
  await page.locator(".sf-open-party").click();
  return page.locator(".sf-party");
}

const row = (sheet: Locator, name: string) =>
  sheet.locator("[data-member]", { has: sheet.page().getByText(name, { exact: true }) });
const cell = (sheet: Locator, name: string, column: string) => row(sheet, name).locator(`[data-column="${column}"]`);
const order = (sheet: Locator) => sheet.locator("[data-member] th :is(.sf-link, b)").allInnerTexts();
const submit = (page: Page) => page.locator('.sf-dialog button[type="submit"]').click();
const field = (page: Page, name: string) => page.locator(`.sf-dialog [name="${name}"]`);

sitDown();
beforeEach(async () => {
  const items = [
    await sheets.fromPack(gm, "gear", "Torch", { quantity: 3 }),
    await sheets.fromPack(gm, "gear", "Dry Rations (1 week)"),
  ];
  const system = { hp: { value: 4, max: 9 }, coins: { gp: 30 }, otherLoad: 40 };
  hero = await sheets.createActor(gm, { name: "Wren", type: "character", items, system });
  [forGM, forPlayer] = [await openParty(gm), await openParty(player)];
});

story("a party is filled, ordered, lit and paid for", async () => {
  await part("the GM fills the party, and a player sees it without the secrets", async () => {
    await forGM.locator('[data-action="recruit"]').click();
    await field(gm, "name").fill("Odo");
    await gm.getByRole("radio", { name: "Player", exact: true }).check();
    await submit(gm);
    await row(forGM, "Odo").waitFor();
    await forGM.locator('[data-action="hire"]').click();
    await field(gm, "count").fill("2");
    await field(gm, "employer").selectOption({ label: "Wren" });
    await submit(gm);

    await eventually(() => order(forPlayer)).toEqual(["Wren", "Odo", "Torchbearer", "Torchbearer 2"]);
    expect(await cell(forGM, "Torchbearer", "loyalty").innerText()).toBe("9");
    expect(await cell(forGM, "Torchbearer", "food").innerText()).toBe("7 days");
    expect(await cell(forPlayer, "Wren", "hp").innerText()).toMatch(/4\s+\/ 9/);
    expect(await row(forPlayer, "Torchbearer").locator("[data-column]").allInnerTexts()).toEqual(Array(7).fill(""));
    expect(
      await forPlayer.locator('.sf-encounter, [data-column="loyalty"], [data-action="removeMember"]').count(),
    ).toBe(0);
  });

  await part("the marching order follows a player's keys and the GM's drag", async () => {
    await row(forPlayer, "Wren").getByRole("button", { name: "Move Wren back" }).press("Enter");
    await eventually(() => order(forPlayer)).toEqual(["Odo", "Wren", "Torchbearer", "Torchbearer 2"]);
    await player.keyboard.press("Enter");
    await eventually(() => order(forGM)).toEqual(["Odo", "Torchbearer", "Wren", "Torchbearer 2"]);
    await row(forGM, "Torchbearer 2").locator(".sf-order b").dragTo(row(forGM, "Odo"));
    await eventually(() => order(forPlayer)).toEqual(["Torchbearer 2", "Odo", "Torchbearer", "Wren"]);
  });

  await part("one click lights a torch, one burns a turn of it, and the GM corrects it", async () => {
    const light = () => forPlayer.locator('[data-vital="light"] .sf-figure').innerText();
    await row(forPlayer, "Wren").getByRole("button", { name: "Light Torch" }).click();
    await eventually(light).toBe("30 min");
    await forGM.locator('[data-action="passTurn"]').click();
    await eventually(light).toBe("20 min");
    await row(forGM, "Wren").locator('[data-action="correctLight"]').click();
    await field(gm, "minutes").fill("7");
    await submit(gm);
    await eventually(light).toBe("7 min");

    const own = await sheets.open(player, hero);
    await sheets.showTab(own, "gear");
    await screenshot(player, "party-inventory");
    await own.getByRole("button", { name: "Put out Torch" }).click();
    await eventually(light).toBe("Unlit");
    await sheets.ask(player, hero, "void await doc.sheet.close()");
    await row(forGM, "Torchbearer").getByRole("button", { name: "Light Torch" }).click();
    await eventually(light).toBe("30 min");
  });

  await part("a secret save for everyone takes two clicks", async () => {
    await forGM.getByRole("button", { name: "Roll in secret" }).click();
    await forGM.locator('[data-action="groupCheck"]').first().click();
    const last =
      "(({ card, isContentVisible }) => [card.report.lines.filter(({ kind }) => kind === 'test').length, isContentVisible])(game.messages.contents.at(-1))";
    await eventually(() => player.evaluate(last)).toEqual([4, false]);
  });

  await part("the sheet is legible in both themes", async () => {
    await sheets.inspectSheets(gm, "party-gm");
    await sheets.inspectSheets(player, "party-player");
  });

  await part("a player pays into the purse, and is refused more than they have", async () => {
    await sheets.showTab(forPlayer, "stash");
    await forPlayer.locator('[data-action="payIn"]').click();
    await player.getByRole("radio", { name: "Wren" }).check();
    await field(player, "gp").fill("31");
    await submit(player);
    await player.locator(".sf-dialog .sf-refusal", { hasText: "not that many coins" }).waitFor();
    await field(player, "gp").fill("12");
    await submit(player);
    await sheets.expectStored(gm, hero, "system.coins.gp", 18);
    await eventually(() => sheets.control(forGM, "system.coins.gp").inputValue()).toBe("12");
    await sheets.showTab(forGM, "stash");
    await screenshot(player, "party-purse-player");
    await screenshot(gm, "party-purse-gm");
  });

  await part("the stash tells namesakes apart, and lets a lone taker have one of a stack", async () => {
    const party = await gm.evaluate<string>(`game.actors.find(({ type }) => type === "party").uuid`);
    const candles = await sheets.embed(gm, party, "Item", await sheets.fromPack(gm, "gear", "Candle", { quantity: 5 }));
    const takers = (sheet: Locator) => () => sheet.locator(".sf-takers button").allInnerTexts();
    await eventually(takers(forGM)).toEqual(["Torchbearer 2", "Odo", "Torchbearer", "Wren"]);

    await sheets.showTab(forGM, "members");
    await forGM.getByRole("button", { name: "Take Odo out of the party" }).click();
    await eventually(takers(forPlayer)).toEqual(["Take 1", "Take all"]);
    await forPlayer.getByRole("button", { name: "Take 1" }).click();
    await sheets.expectStored(gm, candles, "system.quantity", 4);
    expect(await sheets.ask(gm, hero, `doc.items.getName("Candle").system.quantity`)).toBe(1);
  });
});
