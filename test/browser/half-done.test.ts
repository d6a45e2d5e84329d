import { expect } from "vitest";
import { centerOf, clickTwice, newParty } from "./double-click.ts";
import {
  arrange,
  awareness,
  button,
  dialog,
  eventually,
  HEDDA,
  loadDice,
  mainButton,
  newFight,
  shown,
} from "./fight-helpers.ts";
import { screenshot } from "./practice-table.ts";
import { gm, player, seatPlayer, sitDown, step, sync, test } from "./seats.ts";
import { ask, createActor, enter, expectStored, fromPack, open, showTab, stored } from "./sheets-helpers.ts";

sitDown({ ready: true, alone: true });

test("the creator starts from the sheet, counts every click on +, and opens again where it was closed", async () => {
  await seatPlayer();
  const uuid = await createActor(gm, { type: "character", name: "Ilsabet" });
  const sheet = await open(player, uuid);
  await enter(sheet, "system.abilities.int", "16");
  await enter(sheet, "system.hp.max", "7");
  await showTab(sheet, "career");
  await enter(sheet, "system.xp", "130,000");
  await expectStored(gm, uuid, "system.xp", 130_000);

  await button(sheet, "Create a character").click();
  const creator = player.locator(".sf-creator");
  expect(await creator.locator("#sf-score-int").inputValue()).toBe("16");
  await button(creator, "Next: Race and class").click();
  for (const name of ["Human", "Mage"])
    await creator.locator("[data-choice]", { has: player.getByText(name, { exact: true }) }).click();
  await button(creator, "Gear").click();
  const darts = creator.locator(".sf-wares li", { hasText: "Dart" }).first();
  await clickTwice(player, await centerOf(darts.locator('[data-choice="buy"]')));
  await shown(darts.locator(".sf-lots")).toBe("2");
  await creator.locator('[data-action="close"]').click();
  await showTab(sheet, "fight");
  await enter(sheet, "system.abilities.dex", "15");
  await expectStored(player, uuid, "system.abilities.dex", 15);

  await button(sheet, "Create a character").click();
  await shown(darts.locator(".sf-lots")).toBe("2");
  await screenshot(player, "creator-reopened");
  await button(creator, "Create").click();
  await creator.waitFor({ state: "detached" });
  const system = { abilities: { int: 16, dex: 15 }, xp: 130_000, hp: { value: 7, max: 7 } };
  expect(await stored(player, uuid, "system")).toMatchObject(system);
  expect(await ask(player, uuid, "doc.items.map(({ name }) => name).sort()")).toEqual([
    "Dart",
    "Human",
    "Mage",
    "Spellbook",
  ]);
});

test("a race already on the sheet stays when the new character cannot be saved, and is replaced when it can", async () => {
  const [elf, items] = [
    await fromPack(gm, "races", "Elf"),
    "doc.items.filter(({ type }) => type === 'race').map(({ name }) => name).sort()",
  ];
  const uuid = await createActor(gm, { type: "character", name: "Orla", items: [elf] });
  // With the id that it has in the pack, which the new character's race will have too.
  await ask(
    gm,
    uuid,
    `game.packs.get("speed-factor.races").getDocuments().then(async (all) => {
      const source = all.find(({ name }) => name === "Human").toObject();
      await doc.createEmbeddedDocuments("Item", [source], { keepId: true });
    })`,
  );
  await (await open(gm, uuid)).locator('[data-action="createAtRandom"]').click();
  await dialog(gm).locator('[name="race"]').selectOption({ label: "Human" });
  await dialog(gm).locator('[name="class"]').selectOption({ label: "Fighter" });
  await gm.evaluate(`void Hooks.once("preCreateItem", () => false)`);
  await dialog(gm).locator('[type="submit"]').click();
  await shown(dialog(gm).getByRole("alert")).not.toBe("");
  expect(await ask(gm, uuid, items)).toEqual(["Elf", "Human"]);
  await dialog(gm).locator('[type="submit"]').click();
  await dialog(gm).waitFor({ state: "detached" });
  expect(await ask(gm, uuid, items)).toEqual(["Human"]);
  expect(
    await ask(gm, uuid, "doc.items.filter(({ type }) => type === 'class').map(({ system }) => system.level)"),
  ).toEqual([1]);
});

test("each side's awareness outlives a reload before Begin", async () => {
  await step(newFight(gm));
  await mainButton(gm).click();
  await awareness(gm, "foes", "Ambushed").check();
  const party = dialog(gm).locator('[data-side="party"]');
  await party.locator("summary").click();
  await party.getByRole("checkbox").first().check();
  await sync();
  await gm.reload();
  await mainButton(gm).click();
  expect(await awareness(gm, "foes", "Ambushed").isChecked()).toBe(true);
  expect(await party.getByRole("checkbox").first().isChecked()).toBe(true);
  await loadDice(gm, { d10: [1] });
  await button(dialog(gm), "Begin").click();
  await shown(gm.locator("#combat")).toContain("Surprise round");
});

test("a form says which number is missing, and reads one with a comma", async () => {
  await arrange(gm, "await game.combat?.delete();");
  const sheet = await open(gm, await newParty(gm));
  await button(sheet, "Skip…").click();
  await dialog(gm).getByLabel("How many").fill("");
  await gm.keyboard.press("Enter");
  await shown(dialog(gm).getByRole("alert")).toMatch(/^How many: Enter a whole number from 1 to \d+\.$/);
  await screenshot(gm, "skip-blank");
  await dialog(gm).locator('[data-action="close"]').click();

  const xp = () => gm.evaluate(`game.actors.getName("${HEDDA}").system.xp`);
  const before = await xp();
  await showTab(sheet, "stash");
  await sheet.locator('[data-action="award"]').click();
  for (const box of await dialog(gm).locator("label:has([name=sharers])").all())
    await box.getByRole("checkbox").setChecked((await box.innerText()).includes(HEDDA));
  await dialog(gm).locator('[name="story"]').fill("1,000");
  await button(dialog(gm), "Award").click();
  // Strength 17 earns a fighter a tenth more.
  await eventually(xp).toBe(before + 1100);
});
