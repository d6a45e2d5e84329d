import { expect } from "vitest";
import { button, eventually, loadDice, shown } from "./fight-helpers.ts";
import { gm, player, seatPlayer, sitDown, step, test } from "./seats.ts";
import { ask, createActor, drop, embed, fromPack, inspectSheets, open, showTab } from "./sheets-helpers.ts";

sitDown({ alone: true });

const memory = (page) => page.locator(".sf-memory");
const copies = (uuid) => ask(gm, uuid, 'doc.items.getName("Sleep").system.memorized');
const spellNames = (uuid) => ask(gm, uuid, 'doc.items.filter(({ type }) => type === "spell").map(({ name }) => name)');

/** Of level 1, with Intelligence 12 and so one slot, which holds Sleep. */
async function newMage() {
  const items = [
    await fromPack(gm, "classes", "Mage", { level: 1 }),
    { name: "Sleep", type: "spell", system: { memorized: 1 } },
  ];
  const system = { abilities: { int: 12 }, hp: { value: 4, max: 4 } };
  return createActor(gm, { name: "Ysolde", type: "character", system, items });
}

async function spellsPage(page, uuid) {
  const sheet = await open(page, uuid);
  await showTab(sheet, "spells");
  return sheet;
}

async function refusalOf(page, act) {
  await page.evaluate(`globalThis.refused = null; Hooks.once("speed-factor.refused", (why) => refused = why.reason)`);
  await act();
  await page.waitForFunction("refused !== null");
  return page.evaluate("refused");
}

test("after casting, no button refills the slot without the GM's leave", async () => {
  await seatPlayer();
  const mage = await newMage();
  const sheet = await spellsPage(player, mage);
  await step(sheet.locator('[data-action="cast"]:visible').first().click());
  await eventually(() => copies(mage)).toBe(0);
  expect(await sheet.locator('[data-action="fillSlot"][data-value="wizard:sleep"]').count()).toBe(0);
  expect(await refusalOf(player, () => button(sheet, "Same as yesterday").click())).toBe("slotsSpent");

  expect(await sheet.locator('[name$="memorized"]').count()).toBe(0);
  await inspectSheets(player, "slot-sheet");

  await button(sheet, "Memorize spells").click();
  await shown(memory(player).locator(".sf-pools")).toContain("Spent on Sleep, until a rest");
  await inspectSheets(player, "slot-spent");
  await memory(player).locator('.sf-spell[data-value="wizard:sleep"]').click();
  await shown(memory(player).locator(".sf-message")).toContain("stays empty until a rest");
  await inspectSheets(player, "slot-unrested");

  await button(await spellsPage(gm, mage), "Same as yesterday").click({ modifiers: ["Alt"] });
  await eventually(() => copies(mage)).toBe(1);
});

test("only the GM sees the slots and the score that an unidentified item gives", async () => {
  await seatPlayer();
  const mage = await newMage();
  const effects = [{ name: "Wits", system: { changes: [{ key: "system.abilities.int", type: "add", value: 5 }] } }];
  await step(
    embed(gm, mage, "Item", { name: "Circlet", type: "gear", system: { trueName: "Circlet of Wits" }, effects }),
  );
  const seen = [];
  for (const page of [player, gm]) {
    const sheet = await spellsPage(page, mage);
    const fills = await sheet.locator('[data-action="fillSlot"][data-value="wizard:sleep"]').count();
    await button(sheet, "Memorize spells").click();
    seen.push([fills, (await memory(page).locator(".sf-pools").innerText()).includes("2 Intelligence")]);
  }
  expect(seen).toEqual([
    [0, false],
    [1, true],
  ]);

  await step(ask(player, mage, 'game.system.api.check({ who: doc.uuid, check: { kind: "ability", ability: "int" } })'));
  const card = (page) => page.locator(".chat-message").last();
  await shown(card(gm)).toContain("17 or");
  await shown(card(player)).toContain("Intelligence");
  expect(await card(player).innerText()).not.toContain("17 or");
});

test("a dropped spell arrives once, unmemorized, and not after a failure to learn it", async () => {
  await seatPlayer();
  const mage = await newMage();
  const source = (name) =>
    gm.evaluate(
      `CONFIG.Item.documentClass.create({ name: "${name}", type: "spell", system: { memorized: 3 }, ownership: { default: 2 } }).then(({ uuid }) => uuid)`,
    );
  const [light, armor] = [await source("Light"), await source("Armor")];
  const sheet = await spellsPage(player, mage);
  await step(drop(sheet, light));
  await eventually(() => ask(gm, mage, 'doc.items.getName("Light")?.system.memorized')).toBe(0);
  expect(await refusalOf(player, () => drop(sheet, light))).toBe("alreadyKnown");

  await button(sheet, "Memorize spells").click();
  await button(memory(player), "Learn").click();
  await loadDice(player, { d100: [100] });
  const choice = memory(player).locator('.sf-spell[data-value="wizard:armor"]');
  await choice.click();
  await shown(choice).toContain("Failed");
  expect(await refusalOf(player, () => drop(sheet, armor))).toBe("failedToLearn");
  await step(drop(await spellsPage(gm, mage), armor, { altKey: true }));
  await eventually(() => spellNames(mage)).toEqual(["Sleep", "Light", "Armor"]);
});

test("an identified potion has its own picture back", async () => {
  const potion = { name: "Potion of Flying", type: "power", img: "icons/svg/wing.svg", system: { kind: "potion" } };
  const uuid = await embed(gm, await newMage(), "Item", potion);
  const sheet = await open(gm, uuid);
  for (const img of ["icons/svg/item-bag.svg", potion.img]) {
    await sheet.locator('[data-action="identify"]').click();
    await eventually(() => ask(gm, uuid, "doc.img")).toBe(img);
  }
});
