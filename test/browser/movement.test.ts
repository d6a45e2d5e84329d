import { beforeEach, expect } from "vitest";
import { choosing } from "../choosing.ts";
import {
  arrange,
  eventually,
  HEDDA,
  inspect,
  lastCard,
  loadDice,
  roundFor,
  row,
  shown,
  status,
  target,
  tool,
  tracker,
} from "./fight-helpers.ts";
import { dragToken, screenshot, tokenPoint } from "./practice-table.ts";
import { gm, part, player, sitDown, story, sync, test } from "./seats.ts";

const label = (page) => page.locator(".sf-waypoint").last();
const state = (name) => eventually(() => status(player, name));

/** Reads the ruler's label at the end of a drag, and gives the drag up. */
async function ruler(page, name, right, down, picture) {
  let text;
  await dragToken(page, name, right, down, async () => {
    await page.evaluate("new Promise(requestAnimationFrame)");
    text = await label(page).innerText();
    if (picture) await screenshot(page, picture);
    await page.keyboard.press("Escape");
  });
  return text;
}

sitDown({ ready: true });

// Hedda stands at the west edge with a clear run to the east, and Orc 1 behind her.
beforeEach(async () => {
  await arrange(
    gm,
    `await token("${HEDDA}").move({ x: 100, y: 1200, action: "displace" });
    await token("Orc 1").move({ x: 0, y: 1200, action: "displace" });`,
  );
  await roundFor(gm, HEDDA);
  await sync();
});

story("what the ruler says", async () => {
  await part("the ruler names each band and whom a step provokes, and a drop too far says why not", async () => {
    expect(await ruler(player, HEDDA, 6, 0)).toMatch(/6 sq: can still act\s+Provokes Orc 1\s+Withdraw first/);
    expect(await ruler(player, HEDDA, 7, 0)).toContain("7 sq: Full Move, no action");
    expect(await ruler(player, HEDDA, 13, 0, "movement-too-far")).toContain("13 squares, 12 left");
    await dragToken(player, HEDDA, 13, 0);
    await shown(player.locator("#notifications")).toContain("13 squares, 12 left even with a Full Move.");
    await state(HEDDA).toMatchObject({ at: [1, 12], moved: 0 });
  });

  await part("the ruler says nothing of a hidden foe", async () => {
    await arrange(gm, `await token("Orc 1").update({ hidden: true });`);
    await row(player, "Orc 1").waitFor({ state: "detached" });
    expect((await ruler(player, HEDDA, 3, 0)).trim()).toBe("3 sq: can still act");
  });

  await part("the ruler judges the squares that the grid picks, whichever way it breaks a tie", async () => {
    await arrange(
      gm,
      `await token("Orc 1").update({ hidden: false });
    await token("Orc 1").move({ x: 200, y: 1200, action: "displace" });`,
    );
    await sync();
    await player.evaluate(() => {
      const grid = Object.getPrototypeOf(canvas.scene.grid);
      const { getDirectPath } = grid;
      // A knight's move goes diagonally first, and so passes north of the orc.
      grid.getDirectPath = function (points) {
        const path = getDirectPath.call(this, points);
        return path.length === 3 ? path.with(1, { ...path[1], i: path[2].i }) : path;
      };
    });
    const text = await ruler(player, HEDDA, 2, -1);
    expect(text.trim()).toBe("2 sq: can still act");
  });
});

test("Withdraw is one click on the token; then the keyboard moves it, and Ctrl+Z refunds a step", async () => {
  const { x, y } = await tokenPoint(player, HEDDA);
  await player.mouse.click(x, y, { button: "right" });
  await screenshot(player, "movement-token-menu");
  await player.locator("#token-hud").getByRole("button", { name: "Withdraw" }).click();
  await shown(row(gm, HEDDA)).toContain("Withdrawing");
  await player.keyboard.press("Escape");
  await player.mouse.click(x, y);
  for (let step = 0; step < 3; step++) await player.keyboard.press("ArrowRight");
  await state(HEDDA).toMatchObject({ at: [4, 12], moved: 3 });
  await player.keyboard.press("Control+z");
  await state(HEDDA).toMatchObject({ at: [3, 12], moved: 2 });
});

test("the toggle and the key let the GM move anything, at no cost and provoking nobody", async () => {
  await dragToken(gm, "Orc 1", 0, -3);
  await shown(gm.locator("#notifications")).toContain("This creature's count has not come yet.");
  await tool(gm, "Free move").click();
  await eventually(() => tool(gm, "Free move").getAttribute("aria-pressed")).toBe("true");
  await dragToken(gm, "Orc 1", 0, -3);
  await state("Orc 1").toMatchObject({ at: [0, 9], moved: 0 });
  await tool(gm, "Free move").click();
  await eventually(() => tool(gm, "Free move").getAttribute("aria-pressed")).toBe("false");

  await gm.keyboard.down("g");
  await dragToken(gm, HEDDA, 15, 0);
  await state(HEDDA).toMatchObject({ at: [16, 12], moved: 0 });
  await gm.keyboard.up("g");
  await dragToken(gm, HEDDA, 1, 0);
  await state(HEDDA).toMatchObject({ at: [17, 12], moved: 1 });
});

test("a player's prompt comes back after a reload, and the GM can answer it from the tracker", async () => {
  await roundFor(gm, "Orc 1", { party: 10, foes: 1 });
  await arrange(gm, choosing({ promptSeconds: 120 }));
  await sync();
  await dragToken(gm, "Orc 1", 0, -3);
  const prompt = player.locator("#speed-factor-reaction");
  await shown(prompt).toContain("Strike with Long Sword?");
  await player.reload();
  await shown(prompt).toContain("Strike with Long Sword?");
  await inspect(player, "movement-prompt");
  expect(await gm.locator("#speed-factor-reaction").count()).toBe(0);
  await loadDice(gm, { d20: [2] });
  await tracker(gm).locator(".sf-prompt").getByRole("button", { name: "Attack" }).click();
  await shown(lastCard(player)).toContain("Opportunity attack");
  await state("Orc 1").toMatchObject({ at: [0, 9], moved: 3 });
  await prompt.waitFor({ state: "detached" });
});

test("a straight run that ends beside a foe is marked as a Charge, and the row then offers one", async () => {
  await arrange(
    gm,
    `await token("Orc 1").move({ x: 1500, y: 1200, action: "displace" });
    await token("Orc 1").actor.update({ "system.hp": { value: 50, max: 50 } });`,
  );
  await sync();
  expect(await ruler(player, HEDDA, 13, 0, "movement-charge")).toContain("13 sq: only as a Charge");
  await dragToken(player, HEDDA, 13, 0);
  await state(HEDDA).toMatchObject({ at: [14, 12], moved: 13 });
  await target(player, "Orc 1");
  await loadDice(player, { d20: [10] });
  await row(player, HEDDA).getByRole("button", { name: "Charge" }).click();
  await shown(lastCard(player)).toContain("+ 2 charge");
});

test("a reactor with several attacks picks one, and a name kept for its owners stays off the player's screen", async () => {
  await arrange(
    gm,
    `const orc = token("Orc 1");
    await orc.update({ displayName: CONST.TOKEN_DISPLAY_MODES.OWNER });
    await orc.actor.createEmbeddedDocuments("Item", [{ name: "Tusks", type: "weapon", system: { natural: true, damage: { medium: "1d2" } } }]);`,
  );
  await row(player, "Someone").waitFor();
  expect(await ruler(player, HEDDA, 2, 0)).toContain("Provokes Someone");
  await dragToken(player, HEDDA, 2, 0);
  await loadDice(gm, { d20: [2] });
  const instead = tracker(gm).getByRole("button", { name: "Strike with Tusks instead" });
  await instead.waitFor();
  await screenshot(gm, "movement-choice");
  await instead.click();
  await shown(lastCard(gm)).toContain(`Orc 1 → ${HEDDA}: Tusks`);
  await shown(lastCard(player)).toContain(`Someone → ${HEDDA}: Tusks`);
  expect(await player.locator("#chat .chat-message").last().innerHTML()).not.toContain("Orc 1");
  expect(await tracker(player).innerHTML()).not.toContain("Orc 1");
});
