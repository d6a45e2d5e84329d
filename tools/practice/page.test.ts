import { expect } from "vitest";
import { dragToken, tokenPoint } from "../../test/browser/practice-table.ts";
import { gm, part, player, sitDown, story, test } from "../../test/browser/seats.ts";
import { checks } from "../../test/live/assumptions/interface.ts";
import { ASSUMPTIONS } from "../host/browser/assumptions.ts";
import { tidily } from "../live/world.ts";

const HERO = "Hero <b>";

sitDown();

story("the stand-in does what it assumes of Foundry", async () => {
  expect(checks.map(({ id }) => id)).toEqual(ASSUMPTIONS.map(({ id }) => id));
  const seats = { gm, player };
  for (const { id, check } of checks) await part(id, () => tidily(seats, () => check(seats)));
});

story("the map", async () => {
  const heroAt = () => gm.evaluate("(({ x, y }) => [x, y])(canvas.scene.tokens.contents[0])");

  await gm.evaluate(`(async () => {
      const hero = await Actor.implementation.create({ name: "${HERO}", type: "character", ownership: { default: 3 } });
      const foe = await Actor.implementation.create({ name: "Foe", type: "monster" });
      await canvas.scene.createEmbeddedDocuments("Token", [
        { name: hero.name, actorId: hero.id, actorLink: true, x: 800, y: 800 },
        { name: "Foe", actorId: foe.id, x: 1400, y: 200 },
        { name: "Lurker", actorId: foe.id, x: 1400, y: 400, hidden: true },
      ]);
    })()`);
  await player.waitForSelector('.token[data-name="Foe"]');

  await part("shows names as text, and hidden tokens to the GM alone", async () => {
    expect(await player.locator(".token-names text").allTextContents()).toEqual([HERO, "Foe"]);
    expect(await gm.locator(".token").count()).toBe(3);
  });

  await part("a player can target a foe, but not drag it", async () => {
    await dragToken(player, "Foe", -1, 0);
    const { x, y } = await tokenPoint(player, "Foe");
    await player.mouse.dblclick(x, y, { button: "right" });
    expect(await player.evaluate("[...game.user.targets].map(({ name, x }) => [name, x])")).toEqual([["Foe", 1400]]);
  });

  await part("Ctrl adds a waypoint to a drag", async () => {
    const end = await tokenPoint(player, HERO, 2, 2);
    await dragToken(player, HERO, 2, 0, () => player.keyboard.down("Control"));
    await player.keyboard.up("Control");
    await player.mouse.move(end.x, end.y);
    await expect.poll(() => player.locator(".waypoint-label").last().textContent()).toContain("20");
    await player.mouse.click(end.x, end.y);
    await expect.poll(heroAt).toEqual([1000, 1000]);
  });

  await part("Escape gives up a drag", async () => {
    await dragToken(player, HERO, -3, 0, () => player.keyboard.press("Escape"));
    await player.keyboard.press("ArrowUp");
    await expect.poll(heroAt).toEqual([1000, 900]);
  });

  await part("an actor dragged from the list becomes a token, which Delete removes", async () => {
    await gm.click('#drawer [data-tab="actors"]');
    await gm
      .locator("#actors .directory-item", { hasText: "Foe" })
      .dragTo(gm.locator("#board"), { targetPosition: { x: 400, y: 700 } });
    await gm.locator(".token").nth(3).click();
    await gm.keyboard.press("Delete");
    await expect.poll(() => gm.locator(".token").count()).toBe(3);
  });
});

test("a link to a page of another journal opens that journal at the page", async () => {
  await gm.evaluate(async () => {
    const pages = ["First", "Second"].map((name, sort) => ({ name, sort }));
    const other = await JournalEntry.create({ name: "Other", pages });
    const content = `@UUID[${other.pages.getName("Second").uuid}]{onward}`;
    const linking = await JournalEntry.create({ name: "Linking", pages: [{ name: "Link", text: { content } }] });
    await linking.sheet.render({ force: true });
  });
  await gm.click(".content-link");
  const headings = () => gm.locator(".journal-sheet article h1").allTextContents();
  await expect.poll(headings, { timeout: 10_000 }).toEqual(["Link", "Second"]);
});

test("a reset reloads every seat into a new world", async () => {
  await gm.evaluate('void Actor.implementation.create({ name: "Passing", type: "monster" })');
  await player.waitForFunction("game.actors.size > 0");
  await gm.click('#practice-bar [name="reset"]');
  await gm.click('dialog [data-action="yes"]');
  await player.waitForFunction("globalThis.game?.ready && game.actors.size === 0");
});
