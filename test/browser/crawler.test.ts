import { expect } from "vitest";
import { PRESETS } from "../../src/rules/core/presets.ts";
import { choosing } from "../choosing.ts";
import { eventually, loadDice } from "./fight-helpers.ts";
import { gm, player, sitDown, test } from "./seats.ts";
import { ask, createActor, expectStored, inspectSheets, open, showTab } from "./sheets-helpers.ts";

sitDown();

const inspect = (name: string) => inspectSheets(player, `crawler/${name}`);

test(
  "a player makes a Shadowdark-style priest, checks against a DC and gains levels",
  { timeout: 240_000 },
  async () => {
    const uuid = await createActor(gm, { type: "character", name: "Orsolya" });
    const choose = (options) => ask(gm, uuid, choosing(options));
    await choose(PRESETS.shadowdark);
    const sheet = await open(player, uuid);
    await sheet.getByText("Load (slots)").waitFor();
    await sheet.getByRole("button", { name: "Create a character" }).click();
    const creator = player.locator(".sf-creator");
    const press = (name) => creator.getByRole("button", { name }).first().click();

    // The scores are rolled again until one is 14 or more.
    await loadDice(player, { d6: [5, 5, 5] });
    await press("Roll 3d6 in order");
    await press("Type them in");
    await creator.locator("#sf-score-con").fill("14");
    await creator.locator("#sf-score-con").blur();
    await creator.locator(".sf-tiles .sf-figure").nth(2).getByText("14 +2").waitFor();
    await press("Next: Race and class");
    await press("Elf");
    expect(await creator.locator('[data-choice="classes"] b').allInnerTexts()).toEqual([
      "Fighter",
      "Wizard",
      "Priest",
      "Thief",
    ]);
    await press("Priest");
    await creator.locator("#sf-alignment").selectOption("C");
    await creator.locator("#sf-deity").selectOption("The Hunger Below");
    await creator.locator("#sf-boon-1").selectOption("casting");
    await inspect("calling");
    await press("Next: Gear");
    await press("Crawling kit (7 gp)");
    await creator.getByText("7 slots").waitFor();
    await inspect("shop");
    await press("Next: Spells");
    await press("Choose the rest for me");
    await creator.getByText("0 of 2 left").waitFor();
    await creator.getByRole("button", { name: "Create", exact: true }).click();
    await creator.waitFor({ state: "detached" });

    await sheet.getByText("Elf · Priest 1").waitFor();
    await expectStored(gm, uuid, "system.deity", "The Hunger Below");
    await expectStored(gm, uuid, "system.talents.1.boon", "casting");
    await inspect("sheet");
    for (const tab of ["gear", "skills"]) {
      await showTab(sheet, tab);
      await inspect(tab);
    }

    await sheet.getByRole("button", { name: "Open doors" }).click({ modifiers: ["Shift"] });
    await player.locator('.sf-dialog [name="dc"]').selectOption("18");
    await player.locator('.sf-dialog button[type="submit"]').click();
    await eventually(() => ask(gm, uuid, "game.messages.contents.at(-1)?.system.report")).toContain(
      '"label":"difficulty","value":18',
    );

    const table3 = [{ upTo: 12, name: "Pilgrim", amount: 2, choices: ["wis", "cha"] }];
    await ask(
      gm,
      uuid,
      `void await doc.items.getName("Priest").update({ "system.talents": ${JSON.stringify(table3)} })`,
    );
    await ask(gm, uuid, `void await doc.update({ "system.xp": 3000, "system.abilities.cha": 9 })`);
    for (const level of [2, 3]) {
      await sheet.getByRole("button", { name: `Priest ${level}: level up` }).click();
      await player.getByRole("button", { name: "Roll hit points and level up" }).click();
      await player.locator(".sf-level-up").waitFor({ state: "detached" });
    }
    await showTab(sheet, "career");
    await inspect("career");
    await sheet.getByRole("button", { name: "+2 Charisma" }).click();
    await expectStored(gm, uuid, "system.abilities.cha", 11);

    // Constitution 14 is worth 2 a die as a modifier, and nothing in the second edition's table.
    const maximum = () => ask<number>(player, uuid, "doc.system.hp.max");
    const before = await maximum();
    await choose({ abilities: "tables" });
    await eventually(maximum).toBeLessThanOrEqual(before - 3);
    await choose({ abilities: "modifiers" });
    await eventually(maximum).toBe(before);
  },
);
