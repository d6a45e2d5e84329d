import { afterAll, beforeAll, expect, test } from "vitest";
import { PRESETS } from "../../src/rules/presets.ts";
import * as helpers from "./fight-helpers.ts";
import { dragToken, openPractice } from "./practice-table.ts";

const { arrange, dialog, eventually, HEDDA, inspect, loadDice, mainButton, OSWIN, PIM, press, row, settled } = helpers;
const { shown, status, target, tracker } = helpers;

// One fight, which changes its rules after the first round.

let table, gm, player;
const sync = () => settled(gm, player);
const choose = (preset) => arrange(gm, `await game.settings.set("speed-factor", "rules", ${JSON.stringify(preset)})`);
const heading = (page) => shown(tracker(page).locator(".sf-heading"));
const current = (page) => shown(tracker(page).locator(".sf-current"));

async function next(page) {
  await mainButton(page).click();
  await sync();
}

beforeAll(async () => {
  table = await openPractice({ ready: true });
  ({ gm, player } = table);
});
afterAll(() => table?.close());

test("first edition: a segment of surprise, everyone's declarations, and the phases", async () => {
  await choose(PRESETS.firstEdition);
  await mainButton(gm).click();
  await dialog(gm).locator('[name="awareness-party"]').selectOption("normal");
  await loadDice(gm, { d6: [1, 3] });
  await dialog(gm).getByRole("button", { name: "Begin" }).click();
  await heading(player).toContain("Surprise segment 1");
  await shown(row(player, HEDDA)).toContain("segments left: 1");
  await shown(row(player, PIM)).toContain("No longer surprised");
  await sync();
  await next(gm);

  await press(player, OSWIN, "Magic Missile");
  await press(player, HEDDA, "Charge");
  await press(player, PIM, "Other");
  await tracker(gm).getByRole("group", { name: "Declaration of Foes" }).getByRole("button", { name: "Melee" }).click();
  await sync();
  expect((await tracker(player).innerText()).match(/Declared: \w+/g)).toEqual(["Declared: Charge", "Declared: Other"]);
  await inspect(gm, "first-edition-declaring");
  await loadDice(player, { d6: [5, 2] });
  await next(player);
  await next(gm);

  await current(player).toMatch(/5: Missiles and spells[^]*Die 5: a spell/i);
  await target(player, "Orc 1");
  await press(player, OSWIN, "Magic Missile");
  await eventually(async () => (await status(gm, OSWIN)).casting).toBe(null);
  await sync();
  await next(player);
  await current(player).toMatch(/5: Close and strike[^]*1″ and attack/i);
  await inspect(player, "first-edition-phases");

  await choose(PRESETS.shadowdark);
  await next(player);
  await current(gm).toMatch(/3: Close and strike/i);
  while ((await gm.evaluate("game.combat.round")) === 2) await next(gm);
});

test("Shadowdark-style: own dice, a fixed order that the GM can change, and near moves", async () => {
  await heading(player).toContain("Roll for initiative");
  await loadDice(player, { d20: [20, 1, 1] });
  await next(player);
  await inspect(gm, "shadowdark-rolling");
  await next(gm);
  await current(player).toMatch(/21 = 20 \+ Dexterity 1: the highest roll[^]*30 ft and act, or 60 ft/);
  await dragToken(player, HEDDA, 0, -2, () => shown(player.locator(".sf-waypoint")).toContain("10 ft: near"));
  await press(gm, OSWIN, "Move earlier");
  await sync();
  await inspect(gm, "shadowdark-order");
  expect(await gm.evaluate("game.combat.turns.slice(0, 3).map(({ name }) => name)")).toEqual([HEDDA, OSWIN, PIM]);
  await next(player);
  await shown(row(player, OSWIN)).toContain("Magic Missile");

  await helpers.tool(gm, "End the round now").click();
  await heading(player).toContain("Round 3");
  await current(player).toContain(HEDDA);
});
