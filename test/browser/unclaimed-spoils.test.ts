import { expect } from "vitest";
import { arrange, dialog, eventually, HEDDA, inspect, shown } from "./fight-helpers.ts";
import { gm, player, sitDown, sync, test } from "./seats.ts";
import { open, showTab } from "./sheets-helpers.ts";

const unclaimed = (page) => page.locator(".sf-unclaimed");
const button = (within, name) => within.getByRole("button", { name });

async function click(within, name) {
  await button(within, name).first().click();
  await sync();
}

sitDown({ ready: true });

test("spoils that cannot be saved keep the fight open, and once saved are claimed on the party's sheet, with or without their card", async () => {
  await arrange(
    gm,
    `await api.start();
    await api.damage({ who: ["Orc 1", "Orc 2", "Orc 3"].map((name) => token(name).uuid), formula: "50" });
    globalThis.veto = Hooks.on("preUpdateActor", (_, { system }) => !system?.spoils);
    void game.combat.delete();`,
  );
  await gm.getByText("could not be saved. No keeps the fight open").waitFor();
  await gm.getByRole("button", { name: "No", exact: true }).click();
  await sync();
  expect(await gm.evaluate("game.combats.size")).toBe(1);
  await arrange(gm, `Hooks.off("preUpdateActor", globalThis.veto); await game.combat.delete();`);
  await sync();
  const party = await gm.evaluate(`game.actors.find(({ type }) => type === "party").uuid`);
  const xp = () => gm.evaluate(`game.actors.getName("${HEDDA}").system.xp`);
  const before = await xp();
  for (const page of [gm, player]) await showTab(await open(page, party), "stash");
  await shown(unclaimed(gm)).toContain("Orc ×3");
  expect(await unclaimed(player).count()).toBe(0);
  await inspect(gm, "spoils-unclaimed");

  await click(unclaimed(gm), "Dismiss these spoils");
  await eventually(() => button(gm.locator("#chat"), "Loot").count()).toBe(0);
  await button(gm.locator("#chat"), "Undo").last().click();
  await eventually(() => button(gm.locator("#chat"), "Loot").count()).toBe(1);

  await gm.evaluate("ChatMessage.deleteDocuments([], { deleteAll: true }).then(() => null)");
  await click(unclaimed(gm), "Award experience");
  await click(dialog(gm), "Award");
  // 45 among three, and a tenth for her Strength.
  expect(await xp()).toBe(before + 16);
  await click(unclaimed(gm), "Loot");
  await click(dialog(gm), "Loot");
  await eventually(() => unclaimed(gm).count()).toBe(0);
});
