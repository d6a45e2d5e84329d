import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, lastCard, loadDice, mainButton, settled, shown, status } from "./fight-helpers.ts";
import { openPractice, screenshot } from "./practice-table.ts";
import { ask, closeSheets, open, seriousFindings, setTheme, showTab } from "./sheets-helpers.ts";

// A player's morning, from the spellbook to the first round. Each test goes on from where the one before it stopped.

const [OSWIN, HEDDA] = ["Oswin Quell", "Hedda Varrow"];
let table, gm, player, oswin;

const memory = (page = player) => page.locator(".sf-memory");
const choice = (name, page = player) => memory(page).locator(`.sf-spell[data-value$=":${name.toLowerCase()}"]`);
const named = (within, name) => within.getByRole("button", { name, exact: true });
const slot = (number) => player.locator(`#hotbar [data-slot="${number}"]`);
const hotbar = () => player.evaluate("game.user.getHotbarMacros(1).flatMap(({ macro }) => macro?.name ?? [])");
const tokenNamed = (name) => `canvas.tokens.placeables.find(({ name }) => name === ${JSON.stringify(name)})`;
const select = (name) => player.evaluate(name ? `${tokenNamed(name)}.control()` : "canvas.tokens.releaseAll()");
const spells = async () => (await status(player, OSWIN)).spells.sort();
const light = (page) => page.evaluate(`${tokenNamed(OSWIN)}.document.light.bright`);

async function spellsPage(page, uuid) {
  const sheet = await open(page, uuid);
  await showTab(sheet, "spells");
  return sheet;
}

async function inBothThemes(page, name) {
  await page.mouse.move(0, 0);
  for (const theme of ["light", "dark"]) {
    await setTheme(page, theme);
    await screenshot(page, `magic-${name}-${theme}`);
    // The audit is slow, and the spellbook has every kind of control.
    if (name === "spellbook") expect(await seriousFindings(page)).toEqual([]);
  }
}

async function expectRefusal(act, reason) {
  await player.evaluate(`globalThis.refused = null; Hooks.once("speed-factor.refused", (why) => refused = why.reason)`);
  await act();
  await eventually(() => player.evaluate("refused")).toBe(reason);
}

beforeAll(async () => {
  table = await openPractice({ ready: true, dist: process.env.SF_DIST });
  ({ gm, player } = table);
  oswin = await player.evaluate(`game.actors.getName("${OSWIN}").uuid`);
});
afterAll(() => table?.close());

test("a wizard learns one spell and fails another", async () => {
  await named(await spellsPage(player, oswin), "Memorize spells").click();
  await named(memory(), "Learn").click();
  await loadDice(player, { d100: [70, 71] });
  await choice("Enlarge").click();
  await shown(lastCard(gm)).toContain("writes Enlarge into the spellbook");
  await choice("Enlarge").waitFor({ state: "detached" });
  await choice("Armor").click();
  await shown(choice("Armor")).toContain("Failed");
  await inBothThemes(player, "learn");
});

test("one click a spell fills the slots, and one card tells the time that it takes", async () => {
  await named(memory(), "Spellbook").click();
  for (const name of ["Reduce", "Sleep", "Wisplight", "Scribe's Mark", "Murmur"]) await choice(name).click();
  await shown(memory().locator(".sf-message")).toContain("make room for Murmur");
  expect(await memory().locator(".sf-pools").innerText()).toMatch(/2 base \+ 2 Intelligence\s+4 \/ 4/);
  await memory().getByRole("textbox").fill("<b>Dungeon</b>");
  // Detaching a window renders none of its parts again. foundryvtt/foundryvtt#14417
  await memory().evaluate(async ({ id }) => void (await foundry.applications.instances.get(id).render({ parts: [] })));
  const saves = await memory().evaluateHandle((element) => {
    const clicks = [];
    element.querySelector('[data-action="save"]').addEventListener("click", (click) => clicks.push(click));
    return clicks;
  });
  await memory().getByRole("textbox").press("Enter");
  await named(memory(), "<b>Dungeon</b>").waitFor();
  expect(await saves.evaluate(({ length }) => length)).toBe(1);
  await inBothThemes(player, "spellbook");

  await named(memory(), "Memorize").click();
  await memory().waitFor({ state: "detached" });
  await shown(lastCard(gm)).toContain("It takes 30 minutes.");
  const day = ["Magic Missile", "Magic Missile", "Reduce", "Scribe's Mark", "Sleep", "Sleep", "Wisplight"];
  expect(await spells()).toEqual(day);
});

test("a dragged save becomes a button, and the minor magic goes around it, once", async () => {
  const sheet = await open(player, oswin);
  await sheet.evaluate((element) => globalThis.foundry.applications.instances.get(element.id).setPosition({ top: 40 }));
  await showTab(sheet, "fight");
  await sheet.locator(".sf-saves button").last().dragTo(slot(2));
  await eventually(hotbar).toHaveLength(1);
  const [save] = await hotbar();
  await showTab(sheet, "spells");
  await named(sheet, "Minor magic to hotbar").click();
  await eventually(hotbar).toEqual(["Scribe's Mark", save, "Wisplight"]);
  await named(sheet, "Minor magic to hotbar").click();
  await player.getByText("on the hotbar already").waitFor();
  await sheet.locator('[data-tab="spells"] .draggable', { hasText: "Sleep" }).locator("small").first().dragTo(slot(4));
  await eventually(hotbar).toEqual(["Scribe's Mark", save, "Wisplight", "Sleep"]);
  await inBothThemes(player, "sheet");
  await closeSheets(player);
});

test("a button says why it cannot act", async () => {
  await select(null);
  await ask(gm, oswin, `game.users.getName("Player").update({ character: null }).then(() => null)`);
  await eventually(() => player.evaluate("game.user.character?.name")).toBeUndefined();
  await expectRefusal(() => slot(3).click(), "nobodySelected");
  await select(HEDDA);
  await expectRefusal(() => slot(3).click(), "notPrepared");
  await expectRefusal(() => player.evaluate("game.system.api.press('Sleep')"), "badButton");
  await slot(2).click();
  await shown(lastCard(gm)).toContain(HEDDA);
});

test("the cantrip's button lights the user's character for an hour, and is not spent", async () => {
  await select(null);
  await ask(player, oswin, "game.user.update({ character: doc.id }).then(() => null)");
  await slot(3).click();
  for (const page of [player, gm]) await eventually(() => light(page)).toBe(15);
  await player.locator(`.token[data-name="${OSWIN}"] .glow`).waitFor();
  expect(await spells()).toContain("Wisplight");

  await player.evaluate(`game.packs.get("speed-factor.macros").getDocuments({ name: "Prepared Minor Magic" })
    .then(([picker]) => picker.execute())`);
  await player.locator(".sf-picker").waitFor();
  await inBothThemes(player, "lit");
  await player.locator(".sf-picker").getByRole("button", { name: "Scribe's Mark" }).click();
  await shown(lastCard(gm)).toContain("casts Scribe's Mark");

  await gm.evaluate("game.time.advance(3599)");
  await settled(gm, player);
  expect(await light(player)).toBe(15);
  await gm.evaluate("game.time.advance(1)");
  await eventually(() => light(player)).toBe(0);
});

test("yesterday's spells come back in one click", async () => {
  const day = await spells();
  await ask(player, oswin, `doc.items.getName("Sleep").update({ "system.memorized": 0 }).then(() => null)`);
  await ask(player, oswin, `doc.items.getName("Reduce").delete().then(() => null)`);
  await named(await spellsPage(player, oswin), "Same as yesterday").click();
  await eventually(spells).toEqual(day);
  await closeSheets(player);
});

test("a loadout that no longer fits is shown as such and refused", async () => {
  await ask(gm, oswin, `doc.update({ "system.abilities.int": 12 }).then(() => null)`);
  await named(await spellsPage(player, oswin), "Memorize spells").click();
  await named(memory(), "Clear").click();
  await shown(memory().locator(".sf-level").first()).toContain("0 / 2");
  await named(memory(), "<b>Dungeon</b>").click();
  await eventually(() => memory().locator(".sf-misfits li").count()).toBe(2);
  await expectRefusal(() => named(memory(), "Memorize").click(), "noSlot");
  await inBothThemes(player, "misfits");
  await ask(gm, oswin, `doc.update({ "system.abilities.int": 16 }).then(() => null)`);
  await memory().locator(".sf-misfits").waitFor({ state: "detached" });
  await closeSheets(player);
});

test("a weapon's button finds it, whatever it is called", async () => {
  const name = '"}); <b>Old Faithful';
  await ask(player, oswin, `doc.items.getName("Quarterstaff").update({ name: '${name}' }).then(() => null)`);
  const sheet = await open(player, oswin);
  await showTab(sheet, "fight");
  await sheet.locator(".sf-strike").first().dragTo(slot(5));
  await eventually(hotbar).toContain(name);
  await closeSheets(player);
  await expectRefusal(() => slot(5).click(), "noTarget");
});

test("a cleric/illusionist prays straight from the pack, and the GM's undo takes it back", async () => {
  const uuid = await gm.evaluate(`(async () => {
    const entry = async (pack, name, system) => {
      const [item] = await game.packs.get("speed-factor." + pack).getDocuments({ name });
      return foundry.utils.mergeObject(item.toObject(), { system });
    };
    const items = [await entry("classes", "Cleric", { level: 4 }), await entry("classes", "Illusionist", { level: 3 })];
    const system = { abilities: { wis: 17, int: 16 }, hp: { value: 9, max: 9 } };
    return (await Actor.implementation.create({ name: "Nib Fennick", type: "character", system, items })).uuid;
  })()`);
  const held = () => ask(gm, uuid, `doc.items.filter(({ type }) => type === "spell").map(({ name }) => name).sort()`);
  await named(await spellsPage(gm, uuid), "Memorize spells").click();
  await named(memory(gm), "Learn").click();
  await choice("Color Spray", gm).click({ modifiers: ["Alt"] });
  await eventually(held).toEqual(["Color Spray"]);
  await inBothThemes(gm, "specialist");

  await named(memory(gm), "Prayers").click();
  for (const name of ["Bless", "Cause Light Wounds", "Hold Person", "Votive Glow"]) await choice(name, gm).click();
  expect(await choice("Entangle", gm).count()).toBe(0);
  await memory(gm).getByRole("searchbox").fill("healing");
  await choice("Bless", gm).waitFor({ state: "hidden" });
  await memory(gm).getByRole("searchbox").fill("");
  await inBothThemes(gm, "prayers");
  await named(memory(gm), "Memorize").click();
  await eventually(held).toEqual(["Bless", "Cause Light Wounds", "Color Spray", "Hold Person", "Votive Glow"]);
  await closeSheets(gm);
  await lastCard(gm).getByRole("button", { name: "Undo" }).click();
  await eventually(held).toEqual(["Color Spray"]);
});

test("a full hotbar is left as it is, and a player who may not run scripts is told so", async () => {
  await gm.evaluate(`(async () => {
    const { id } = await Macro.implementation.create({ name: "Mine", type: "script" });
    await game.user.update({ hotbar: Object.fromEntries(Array.from({ length: 49 }, (_, index) => [index + 1, id])) });
    await game.users.getName("Player").update({ permissions: { MACRO_SCRIPT: false } });
  })()`);
  await named(await spellsPage(gm, oswin), "Minor magic to hotbar").click();
  await gm.getByText("no free slot for Wisplight").waitFor();
  const names = await gm.evaluate("Object.values(game.user.hotbar).map((id) => game.macros.get(id).name)");
  expect(names).toEqual([...Array(49).fill("Mine"), "Scribe's Mark"]);

  const allowed = () => player.evaluate('game.user.can("MACRO_SCRIPT")');
  await eventually(allowed).toBe(false);
  await expectRefusal(async () => named(await spellsPage(player, oswin), "Minor magic to hotbar").click(), "noScripts");
  await gm.evaluate('game.users.getName("Player").update({ "permissions.MACRO_SCRIPT": true }).then(() => null)');
  await eventually(allowed).toBe(true);
  for (const page of [gm, player]) await closeSheets(page);
});

test("in a fight a button declares, waits for the count and casts, and there is no memorizing", async () => {
  await loadDice(gm, { d10: [9, 9] });
  await mainButton(gm).click();
  await gm.getByRole("button", { name: "Begin" }).click();
  await eventually(() => player.evaluate("game.system.api.fight()?.phase")).toBe("declare");
  await expectRefusal(async () => named(await spellsPage(player, oswin), "Same as yesterday").click(), "studyInFight");
  await closeSheets(player);

  await player.keyboard.press("3");
  await eventually(async () => (await status(player, OSWIN)).casting).toBe("Wisplight");
  await gm.evaluate(`game.system.api.initiative({
    faces: Object.fromEntries(game.system.api.fight().sides.map(({ id }) => [id, id === "party" ? 1 : 10])),
  })`);
  await settled(gm, player);
  await expectRefusal(() => slot(4).click(), "notDeclared");
  await slot(3).click();
  await eventually(() => light(gm)).toBe(15);
});
