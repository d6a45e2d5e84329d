import { expect } from "vitest";
import { centerOf, clickTwice, newParty, sessionOf, strikeTwice } from "./double-click.ts";
import {
  arrange,
  button,
  dialog,
  eventually,
  HEDDA,
  lastCard,
  mainButton,
  newFight,
  OSWIN,
  roundFor,
  row,
  tool,
  tracker,
} from "./fight-helpers.ts";
import { screenshot } from "./practice-table.ts";
import { gm, part, player, seatPlayer, sitDown, step, story, sync, test } from "./seats.ts";
import { ask, closeSheets, embed, open, showTab } from "./sheets-helpers.ts";

const SAVE = `{ kind: "save", save: "spell" }`;
const checks = () => gm.evaluate(`game.messages.filter(({ card }) => card?.report.command === "check").length`);
const focused = (page) => page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.innerText.trim()");
const hedda = () => gm.evaluate(`game.actors.getName("${HEDDA}").uuid`);

async function checksMadeBy(action) {
  const before = await checks();
  await step(action());
  return (await checks()) - before;
}

/** A party whose stash holds these, open at the player's seat. */
async function stashOf(...names) {
  await arrange(gm, "await game.combat?.delete();");
  const party = await newParty(gm);
  const items = {};
  for (const name of names) items[name] = await embed(gm, party, "Item", { name, type: "gear" });
  const sheet = await open(player, party);
  await showTab(sheet, "stash");
  await sync();
  const take = (name) =>
    sheet.locator(".sf-stash li", { hasText: name }).locator('[data-action="takeFromStash"]').first();
  return { party, items, sheet, take, left: () => ask(gm, party, "doc.items.map(({ name }) => name).sort()") };
}

sitDown({ ready: true, alone: true });

story("a save that is pressed twice at once is rolled once", async () => {
  await seatPlayer();

  await part("two clicks are one act when 80 or 250 ms apart, and two acts a moment later", async () => {
    const save = (await open(player, await hedda())).locator('[data-action="check"]').first();
    const point = await centerOf(save);
    const made = [];
    for (const gap of [80, 250, 600]) made.push(await checksMadeBy(() => clickTwice(player, point, { gap })));
    expect(made).toEqual([1, 1, 2]);
  });

  await part("Enter that is held or struck twice is one act, and two a moment later", async () => {
    const save = (await open(player, await hedda())).locator('[data-action="check"]').first();
    const made = [];
    for (const how of [{ gap: 600, held: true }, { gap: 150 }, { gap: 600 }]) {
      await player.keyboard.press("Shift");
      await save.focus();
      made.push(await checksMadeBy(() => strikeTwice(player, "Enter", how)));
    }
    expect(made).toEqual([1, 1, 2]);
  });

  await part("a hotbar button acts once by mouse or by key, and a script's calls all count", async () => {
    await closeSheets(player);
    await player.evaluate(`game.user.update({ character: game.actors.getName("${HEDDA}").id }).then(() => {})`);
    const press = `game.system.api.press({ type: "check", check: ${SAVE} })`;
    await arrange(
      player,
      `const macro = await Macro.implementation.create({ name: "Save", type: "script", command: ${JSON.stringify(press)} });
    await game.user.assignHotbarMacro(macro, 1);`,
    );
    const slot = await centerOf(player.locator('#hotbar [data-slot="1"]'));
    expect(await checksMadeBy(() => clickTwice(player, slot))).toBe(1);
    await player.mouse.move(0, 0);
    expect(await checksMadeBy(() => strikeTwice(player, "1"))).toBe(1);
    expect(await checksMadeBy(() => arrange(player, `await Promise.all([${press}, ${press}]);`))).toBe(2);
  });
});

test("when the row above is taken, the row that was seen stays under the pointer", async () => {
  await seatPlayer();
  const { items, sheet, take, left, party } = await stashOf("Anvil", "Bell", "Candle");
  const point = await centerOf(take("Bell"));
  await player.mouse.move(point.x, point.y);
  await ask(gm, items.Anvil, "void (await doc.delete())");
  await take("Anvil").waitFor({ state: "detached" });
  for (const name of ["Abacus", "Adze"]) await embed(gm, party, "Item", { name, type: "gear" });
  await take("Adze").waitFor();
  expect(await centerOf(take("Bell"))).toEqual(point);
  await screenshot(player, "stash-held");
  await step(player.mouse.click(point.x, point.y));
  await eventually(left).toEqual(["Abacus", "Adze", "Candle"]);
  await take("Bell").waitFor({ state: "detached" });
  await player.mouse.move(0, 0);
  const rows = sheet.locator(".sf-stash li");
  await eventually(() => rows.count()).toBe(3);
  expect(await rows.locator(".sf-link").allInnerTexts()).toEqual(["Abacus", "Adze", "Candle"]);
});

test("a slow second click on a member's × finds a gap, and not the next member", async () => {
  await arrange(gm, "await game.combat.delete();");
  const party = await newParty(gm);
  const remove = (await open(gm, party)).locator('[data-action="removeMember"]');
  const point = await centerOf(remove.first());
  await clickTwice(gm, point, { gap: 900, between: () => eventually(() => remove.count()).toBe(2) });
  await sync();
  expect(await ask(gm, party, "doc.system.members.length")).toBe(2);
});

test("a click on a card that has just slid under the pointer does nothing, and says so", async () => {
  const wound = `await api.damage({ who: token("${HEDDA}").uuid, formula: "1" });`;
  await step(arrange(gm, wound.repeat(8)));
  const point = await centerOf(button(lastCard(gm), "Undo"));
  await gm.mouse.move(point.x, point.y);
  const before = Date.now();
  await step(arrange(gm, wound));
  await eventually(() => button(lastCard(gm), "Undo").evaluate((undo) => undo.matches(":hover"))).toBe(true);
  const session = await sessionOf(gm);
  for (const type of ["mousePressed", "mouseReleased"])
    await session.send("Input.dispatchMouseEvent", {
      type,
      ...point,
      button: "left",
      clickCount: 1,
      timestamp: before / 1000,
    });
  await gm.getByText("Another row moved under the pointer").waitFor();
  await sync();
  expect(await gm.locator("#chat .sf-undone").count()).toBe(0);
});

test("the focus stays in the tracker after Enter", async () => {
  await newFight(gm);
  await step(roundFor(gm, OSWIN));
  const enter = async (control) => {
    await gm.keyboard.press("Shift");
    await control.focus();
    await step(gm.keyboard.press("Enter"));
  };
  await enter(button(row(gm, OSWIN), "More…"));
  expect(await focused(gm)).toBe("More…");
  await enter(mainButton(gm));
  expect(await focused(gm)).toBe(`End ${HEDDA}'s turn`);
  await enter(row(gm, HEDDA).locator(".sf-end"));
  expect(await tracker(gm).locator(".active .sf-turn-actions :focus").count()).toBe(1);
  await enter(tool(gm, "End the round"));
  expect(await focused(gm)).toContain("End the round");
  await enter(row(gm, "Wolf").getByRole("button", { name: "Correct" }));
  await enter(button(dialog(gm), "Save"));
  await row(gm, "Wolf").locator('[data-action="correct"]:focus').waitFor();
});
