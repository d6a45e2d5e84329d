import { readFile } from "node:fs/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openPractice, screenshot } from "./practice-table.ts";
import { seriousFindings, setTheme } from "./sheets-helpers.ts";

let table;
beforeAll(async () => {
  table = await openPractice({ ready: true });
});
afterAll(() => table.close());

async function openPage(seat) {
  await seat.locator('[data-tab="settings"]').first().click();
  await seat.getByRole("button", { name: "Rules and presets" }).click();
  return seat.locator(".sf-rules");
}

const stored = (seat) => seat.evaluate(`game.settings.get("speed-factor", "rules")`);
const save = (page) => page.getByRole("button", { name: "Save" });
const status = (page) => page.getByRole("status").textContent();
const upload = (page, buffer) =>
  page.locator('[type="file"]').setInputFiles({ name: "rules.json", mimeType: "application/json", buffer });

test("the GM picks a preset, mixes it, exports it and imports it; a player only reads", async () => {
  const { gm, player } = table;
  const page = await openPage(gm);
  await page.getByRole("button", { name: "Shadowdark-style" }).click();
  await expect.poll(() => page.getByLabel("Initiative").inputValue()).toBe("individual");

  await page.getByLabel("Declaring").selectOption("everyone");
  await expect.poll(() => page.locator(".sf-option .sf-clash").count()).toBe(2);
  expect(await save(page).isDisabled()).toBe(true);
  await setTheme(gm, "dark");
  await screenshot(gm, "rules-clash-dark");
  await page.getByLabel("Declaring").selectOption("casters");
  await page.getByLabel("Rear and flank").selectOption("true");
  await page.getByText("a mixture of your own").waitFor();

  const [download] = await Promise.all([gm.waitForEvent("download"), page.getByText("Export").click()]);
  const exported = await readFile(await download.path());
  await page.getByRole("button", { name: "First edition" }).click();
  await page.getByRole("button", { name: "First edition", pressed: true }).waitFor();
  await setTheme(gm, "light");
  await page.screenshot({ path: "test-results/rules-page.png" });
  await upload(page, Buffer.from("<b>{"));
  await expect.poll(() => status(page)).toContain("not JSON");
  await upload(page, Buffer.alloc(100_001, " "));
  await expect.poll(() => status(page)).toContain("over 100 kB");
  expect(await page.getByLabel("Initiative").inputValue()).toBe("phases");
  expect(await seriousFindings(gm)).toEqual([]);

  // As Notepad saves it.
  await upload(page, Buffer.concat([Buffer.from("\uFEFF"), exported]));
  await expect.poll(() => page.getByLabel("Initiative").inputValue()).toBe("individual");
  expect(await stored(gm)).toEqual({});
  await save(page).click();
  await expect.poll(() => stored(player)).toMatchObject({ initiative: "individual", facing: true });

  const read = await openPage(player);
  expect(await read.getByLabel("Initiative").isDisabled()).toBe(true);
  expect(await save(read).count()).toBe(0);
});
