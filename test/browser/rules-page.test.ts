import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import { button, eventually, inspect } from "./fight-helpers.ts";
import { gm, player, sitDown, test } from "./seats.ts";

sitDown({ welcome: true });

/** The options that have been chosen, without the stamp of their format. */
const stored = (seat) =>
  seat.evaluate(`(({ schemaVersion, ...options }) => options)(game.settings.get("speed-factor", "rules"))`);
const save = (page) => page.getByRole("button", { name: "Save" });
const notice = (page) => page.getByRole("status").textContent();
const upload = (page, buffer) =>
  page.locator('[type="file"]').setInputFiles({ name: "rules.json", mimeType: "application/json", buffer });

test("the GM picks a preset, mixes it, exports it and imports it; a player only reads", async () => {
  await button(gm, "Choose the rules").click();
  const page = gm.locator(".sf-rules");
  await page.getByRole("button", { name: "Shadowdark-style" }).click();
  await eventually(() => page.getByLabel("Initiative").inputValue()).toBe("individual");

  await page.getByLabel("Declaring").selectOption("everyone");
  await eventually(() => page.locator(".sf-option .sf-clash").count()).toBe(2);
  expect(await save(page).isDisabled()).toBe(true);
  await inspect(gm, "rules-clash");
  await page.getByLabel("Declaring").selectOption("casters");
  await page.getByLabel("Rear and flank").selectOption("true");
  await page.getByText("a mixture of your own").waitFor();

  const [download] = await Promise.all([gm.waitForEvent("download"), page.getByText("Export").click()]);
  const exported = await readFile(await download.path());
  await page.getByRole("button", { name: "First edition" }).click();
  await page.getByRole("button", { name: "First edition", pressed: true }).waitFor();
  await upload(page, Buffer.from("<b>{"));
  await eventually(() => notice(page)).toContain("not JSON");
  await upload(page, Buffer.alloc(100_001, " "));
  await eventually(() => notice(page)).toContain("over 100 kB");
  expect(await page.getByLabel("Initiative").inputValue()).toBe("phases");

  // As Notepad saves it.
  await upload(page, Buffer.concat([Buffer.from("\uFEFF"), exported]));
  await eventually(() => page.getByLabel("Initiative").inputValue()).toBe("individual");
  expect(await stored(gm)).toEqual({});
  await save(page).click();
  await eventually(() => stored(player)).toMatchObject({ initiative: "individual", facing: true });

  await player.locator('[data-tab="settings"]').first().click();
  await player.getByRole("button", { name: "Rules and presets" }).click();
  const read = player.locator(".sf-rules");
  expect(await read.getByLabel("Initiative").isDisabled()).toBe(true);
  expect(await save(read).count()).toBe(0);
});
