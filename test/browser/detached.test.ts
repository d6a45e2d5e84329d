import { afterAll, beforeAll, expect, test } from "vitest";
import { openPractice, type PracticeTable } from "./practice-table.ts";
import { createActor, open } from "./sheets-helpers.ts";

let table: PracticeTable;

beforeAll(async () => {
  table = await openPractice();
});
afterAll(() => table.close());

// Foundry can move any window into a browser window of its own. foundryvtt/foundryvtt#13128
test("Shift opens a roll's options from a sheet in a detached window", async () => {
  const { gm } = table;
  const sheet = await open(gm, await createActor(gm, { type: "character" }));
  const [detached] = await Promise.all([
    gm.waitForEvent("popup"),
    sheet.evaluate((element) => {
      window.open().document.body.append(element);
    }),
  ]);

  await detached
    .locator('[data-action="check"]')
    .first()
    .click({ modifiers: ["Shift"] });

  await gm.waitForSelector(".sf-dialog");
  expect(await gm.evaluate(() => game.messages.size)).toBe(0);
});
