import { beforeEach, expect } from "vitest";
import { choosing } from "../choosing.ts";
import {
  arrange,
  dialog,
  eventually,
  HEDDA,
  inspect,
  lastCard,
  loadDice,
  mainButton,
  monsterSupply,
  PIM,
  press,
  roundFor,
  row,
  setHitPoints,
  shown,
  status,
  target,
  tool,
  tracker,
} from "./fight-helpers.ts";
import { tokenPoint } from "./practice-table.ts";
import { gm, part, player, sitDown, story, sync, test } from "./seats.ts";

const hitPoints = (name) => eventually(async () => (await status(player, name)).hp);

sitDown({ ready: true });
beforeEach(() => setHitPoints(gm, { "Orc 1": 20, "Orc 4": 20 }));

story("a mob of eight orcs", async () => {
  await part("the GM drags four more orcs from the compendium into the fight", async () => {
    const place = await monsterSupply(gm, "Orc");
    for (const [index, [right, down]] of [
      [1, -1],
      [1, 0],
      [1, 1],
      [0, 1],
    ].entries()) {
      const { x, y } = await tokenPoint(gm, HEDDA, right, down);
      await place({ x, y });
      await gm.mouse.click(x, y, { button: "right" });
      await gm.getByRole("button", { name: "In the encounter" }).click();
      await eventually(() => tracker(player).locator(".combatant").count()).toBe(9 + index);
      await gm.keyboard.press("Escape");
    }
    await gm.click('#drawer [data-tab="compendium"]');
    expect(new Set(await tracker(player).locator(".name").allInnerTexts()).size).toBe(12);
  });

  await part("eight orcs attack on one card, and one click ends their turns", async () => {
    await arrange(
      gm,
      `for (const [n, x, y] of [[1, 800, 500], [2, 700, 500], [3, 700, 600], [4, 700, 700]])
      await token("Orc " + n).move({ x, y, action: "displace" });`,
    );
    await roundFor(gm, "Orc 1", { party: 10, foes: 1 });
    await target(gm, HEDDA);
    await loadDice(gm, { d20: [19, 2, 3, 4, 5, 6, 7, 18], d8: [2, 3] });
    await tracker(gm).getByRole("button", { name: "All attack" }).click();
    await eventually(() => lastCard(player).locator(".sf-line-attack").count()).toBe(8);
    await hitPoints(HEDDA).toBe(24 - 2 - 3);
    await tracker(gm).getByRole("button", { name: "All attack" }).waitFor({ state: "detached" });
    await inspect(gm, "cards-eight-orcs");
    await shown(mainButton(gm)).toBe("End 8 turns");
    await mainButton(gm).click();
    await shown(mainButton(player)).toMatch(/^End/);
  });
});

story("Hedda strikes an orc twice", async () => {
  await arrange(gm, `await token("Orc 1").move({ x: 800, y: 500, action: "displace" });`);

  await part("Shift-click opens the options, and a refusal keeps what was chosen", async () => {
    await roundFor(gm, HEDDA);
    await sync();
    await press(player, HEDDA, "Attack", { modifiers: ["Shift"] });
    await dialog(player).getByRole("button", { name: "Roll" }).click();
    await shown(dialog(player).getByRole("alert")).toContain("Target a token first");
    await arrange(player, `token("Orc 1").object.setTarget(true);`);
    await dialog(player).getByLabel("Dice").selectOption("advantage");
    await dialog(player).getByLabel("Modifier").fill("2");
    await dialog(player).getByLabel("Backstab").check();
    await dialog(player).getByRole("button", { name: "Roll" }).click();
    await shown(dialog(player).getByRole("alert")).toBe("Only a thief can backstab.");
    await inspect(player, "cards-options");
    await dialog(player).getByLabel("Backstab").uncheck();
    await loadDice(player, { d20: [3, 15], d8: [5] });
    await dialog(player).getByRole("button", { name: "Roll" }).click();
    await shown(lastCard(player)).toMatch(/Kept 15 of \(3, 15\).*\+ 2 /);
    await hitPoints("Orc 1").toBe(14);
    await lastCard(gm).getByRole("button", { name: "Half" }).click();
    await hitPoints("Orc 1").toBe(17);
  });

  await part("damage that awaits approval holds the count, and the main button applies it", async () => {
    await arrange(gm, choosing({ damage: "approval" }));
    await roundFor(gm, HEDDA);
    await sync();
    await loadDice(player, { d20: [15], d8: [5] });
    await press(player, HEDDA, "Attack");
    await shown(lastCard(player)).toContain("Not applied yet");
    expect(await lastCard(player).getByRole("button").count()).toBe(0);
    await mainButton(player).click();
    await shown(mainButton(gm)).toBe("Apply the waiting damage");
    await inspect(gm, "cards-approval");
    await mainButton(gm).click();
    await hitPoints("Orc 1").toBe(11);
    await shown(mainButton(player)).toContain(PIM);
  });
});

test("the GM asks the party for a blind roll, and rolls for whoever is slow", async () => {
  await tool(gm, "Ask the party").click();
  await dialog(gm).locator('[name="check"]').selectOption({ label: "Wisdom" });
  await dialog(gm).getByLabel("Blind").check();
  await inspect(gm, "cards-ask");
  await dialog(gm).getByRole("button", { name: "Ask", exact: true }).click();
  const asking = (page) => page.locator(".sf-card", { hasText: "The GM asks for a roll" });
  await loadDice(player, { d20: [7] });
  await asking(player).getByRole("button", { name: "Roll" }).first().click();
  await shown(lastCard(gm)).toMatch(/Rolled 7[^]*success/i);
  await inspect(player, "cards-asked");
  await asking(gm).getByRole("button", { name: "Roll for the rest" }).click();
  await eventually(() => asking(player).getByRole("button").count()).toBe(0);
  expect(await player.locator("#chat .sf-line-test").count()).toBe(0);
});

test("markup in a name stays text in the tracker, cards, dialogs and notices", async () => {
  await roundFor(gm, PIM);
  const name = `<u class="bad">'&`;
  await arrange(
    gm,
    `const name = ${JSON.stringify(name)};
    await token("${PIM}").actor.items.find((item) => item.name === "Short Bow").update({ name });
    await token("${PIM}").actor.items.find((item) => item.name === "Dagger").update({ name });
    await token("Orc 4").update({ name });`,
  );
  await shown(row(player, PIM)).toContain("Attack");
  await target(player, name);
  await press(player, PIM, "Attack");
  await shown(lastCard(player)).toContain(`${name}: ${name}`);
  await press(player, PIM, "More…");
  await shown(row(player, PIM)).toContain(`Draw ${name}`);
  await tool(gm, "New side").click();
  await shown(dialog(gm)).toContain(name);
  await arrange(gm, `await api.damage({ who: token("Wolf").uuid, formula: ${JSON.stringify(name)} });`);
  await shown(gm.locator("#notifications")).toContain(name);
  for (const page of [gm, player]) expect(await page.locator("u.bad").count()).toBe(0);
});
