import type { Locator, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openPractice, screenshot, type PracticeTable } from "./practice-table.ts";
import * as sheets from "./sheets-helpers.ts";

let table: PracticeTable;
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

beforeAll(async () => {
  table = await openPractice();
  const items = [
    await sheets.fromPack(table.gm, "gear", "Torch", { quantity: 3 }),
    await sheets.fromPack(table.gm, "gear", "Dry Rations (1 week)"),
  ];
  const system = { hp: { value: 4, max: 9 }, coins: { gp: 30 }, otherLoad: 40 };
  hero = await sheets.createActor(table.gm, { name: "Wren", type: "character", items, system });
  [forGM, forPlayer] = [await openParty(table.gm), await openParty(table.player)];
});
afterAll(() => table.close());

test("the GM fills the party, and a player sees it without the secrets", async () => {
  const { gm } = table;
  await forGM.locator('[data-action="recruit"]').click();
  await field(gm, "name").fill("Odo");
  await gm.getByRole("radio", { name: "Player", exact: true }).check();
  await submit(gm);
  await row(forGM, "Odo").waitFor();
  await forGM.locator('[data-action="hire"]').click();
  await field(gm, "count").fill("2");
  await field(gm, "employer").selectOption({ label: "Wren" });
  await submit(gm);

  await expect.poll(() => order(forPlayer)).toEqual(["Wren", "Odo", "Torchbearer", "Torchbearer 2"]);
  expect(await cell(forGM, "Torchbearer", "loyalty").innerText()).toBe("9");
  expect(await cell(forGM, "Torchbearer", "food").innerText()).toBe("7 days");
  expect(await cell(forPlayer, "Wren", "hp").innerText()).toMatch(/4\s+\/ 9/);
  expect(await row(forPlayer, "Torchbearer").locator("[data-column]").allInnerTexts()).toEqual(Array(7).fill(""));
  expect(await forPlayer.locator('.sf-encounter, [data-column="loyalty"], [data-action="removeMember"]').count()).toBe(
    0,
  );
});

test("the marching order follows a player's keys and the GM's drag", async () => {
  await row(forPlayer, "Wren").getByRole("button", { name: "Move Wren back" }).press("Enter");
  await expect.poll(() => order(forPlayer)).toEqual(["Odo", "Wren", "Torchbearer", "Torchbearer 2"]);
  await table.player.keyboard.press("Enter");
  await expect.poll(() => order(forGM)).toEqual(["Odo", "Torchbearer", "Wren", "Torchbearer 2"]);
  await row(forGM, "Torchbearer 2").locator(".sf-order b").dragTo(row(forGM, "Odo"));
  await expect.poll(() => order(forPlayer)).toEqual(["Torchbearer 2", "Odo", "Torchbearer", "Wren"]);
});

test("one click lights a torch, one burns a turn of it, and the GM corrects it", async () => {
  const light = () => forPlayer.locator('[data-vital="light"] .sf-figure').innerText();
  await row(forPlayer, "Wren").getByRole("button", { name: "Light Torch" }).click();
  await expect.poll(light).toBe("30 min");
  await forGM.locator('[data-action="passTurn"]').click();
  await expect.poll(light).toBe("20 min");
  await row(forGM, "Wren").locator('[data-action="correctLight"]').click();
  await field(table.gm, "minutes").fill("7");
  await submit(table.gm);
  await expect.poll(light).toBe("7 min");

  const own = await sheets.open(table.player, hero);
  await sheets.showTab(own, "gear");
  await screenshot(table.player, "party-inventory");
  await own.getByRole("button", { name: "Put out Torch" }).click();
  await expect.poll(light).toBe("Unlit");
  await sheets.ask(table.player, hero, "void await doc.sheet.close()");
  await row(forGM, "Torchbearer").getByRole("button", { name: "Light Torch" }).click();
  await expect.poll(light).toBe("30 min");
});

test("a secret save for everyone takes two clicks", async () => {
  await forGM.getByRole("button", { name: "Roll in secret" }).click();
  await forGM.locator('[data-action="groupCheck"]').first().click();
  const last =
    "(({ card, isContentVisible }) => [card.report.lines.filter(({ kind }) => kind === 'test').length, isContentVisible])(game.messages.contents.at(-1))";
  await expect.poll(() => table.player.evaluate(last)).toEqual([4, false]);
});

test("the sheet is legible in both themes", async () => {
  for (const [name, page] of [
    ["gm", table.gm],
    ["player", table.player],
  ] as const) {
    for (const theme of ["light", "dark"] as const) {
      await sheets.setTheme(page, theme);
      await screenshot(page, `party-${name}-${theme}`);
      expect(await sheets.seriousFindings(page)).toEqual([]);
    }
  }
});

test("a player pays into the purse, and is refused more than they have", async () => {
  const { player } = table;
  await sheets.showTab(forPlayer, "stash");
  await forPlayer.locator('[data-action="payIn"]').click();
  await player.getByRole("radio", { name: "Wren" }).check();
  await field(player, "gp").fill("31");
  await submit(player);
  await player.locator(".sf-dialog .sf-refusal", { hasText: "not that many coins" }).waitFor();
  await field(player, "gp").fill("12");
  await submit(player);
  await sheets.expectStored(table.gm, hero, "system.coins.gp", 18);
  await expect.poll(() => sheets.control(forGM, "system.coins.gp").inputValue()).toBe("12");
  await sheets.showTab(forGM, "stash");
  await screenshot(player, "party-purse-player");
  await screenshot(table.gm, "party-purse-gm");
});
