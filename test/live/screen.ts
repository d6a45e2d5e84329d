/**
 * Foundry's own part of the screen. The selectors and calls are in its type definitions, or in the browser tests of
 * foundryvtt-dcc/dcc (browser-tests/e2e/fixtures.js and chat-context-menu.spec.js).
 */
import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";

/** Closes every window, and waits for the map to show the active scene. */
export async function clearScreen(page: Page): Promise<void> {
  await page.evaluate(async () => {
    // A new user is met by a tour, which the practice table does not have.
    if ("nue" in foundry) foundry.nue.Tour.activeTour?.exit();
    // Its lists, unlike Foundry's, open over the middle of the map.
    document.querySelector('#drawer [aria-expanded="true"]')?.click();
    const windows = [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame);
    await Promise.all(windows.map((app) => app.close({ animate: false })));
  });
  await page.waitForFunction(
    () => {
      const { active } = game.scenes;
      // Foundry ignores a change of scene while it is drawing another, so it may need asking again.
      if (canvas.scene !== active) void active.view();
      return canvas.ready && canvas.scene === active;
    },
    undefined,
    { polling: 100 },
  );
  // A standing notice, such as the one about hardware acceleration, takes the clicks meant for what lies under it.
  await page.evaluate(() => ui.notifications.clear());
}

export async function sidebarTab(page: Page, name: "actors" | "chat" | "combat"): Promise<Locator> {
  // The practice table's sidebar does not fold away.
  await page.evaluate(() => void ("sidebar" in ui && ui.sidebar.expand()));
  const tab = page.locator(`#${name}`);
  if (!(await tab.isVisible())) await page.locator(`button[data-tab="${name}"]`).click();
  await tab.waitFor();
  return tab;
}

/** What the directories do on a click. An entry in a closed folder cannot be clicked. */
export async function sheetOf(page: Page, uuid: string): Promise<Locator> {
  await page.waitForFunction((uuid) => Boolean(fromUuidSync(uuid)), uuid);
  const id = await page.evaluate(async (uuid) => {
    const { sheet, name } = await fromUuid(uuid);
    await sheet?.render({ force: true });
    if (!sheet?.rendered) throw new Error(`The sheet of ${name} did not open for ${game.user.name}`);
    return sheet.id;
  }, uuid);
  return page.locator(`[id="${id}"]`);
}

/** Fails on a key or a placeholder in the place of words, shown or not, and if our styles have not reached the element. */
export async function inspect(element: Locator): Promise<void> {
  const faults = await element.evaluate((root) => {
    const words = [...root.querySelectorAll("*")].flatMap((each) => {
      const tooltip = each.getAttribute("data-tooltip");
      return [
        ...[...each.childNodes].flatMap((node) => (node.nodeType === Node.TEXT_NODE ? node.textContent : [])),
        ...["aria-label", "placeholder", "alt", "title", "data-tooltip-text"].map((name) => each.getAttribute(name)),
        // Foundry localizes this one as it shows it.
        tooltip && !game.i18n.has(tooltip) ? tooltip : "",
      ];
    });
    const raw = words.join(" ").match(/\b(SF|TYPES)\.\w[\w.]*|\{\w+\}|\bundefined\b|\bNaN\b|\[object \w+\]/g) ?? [];
    const styled = getComputedStyle(root).getPropertyValue("--sf-ink") !== "";
    return [...new Set(raw), ...(styled ? [] : ["none of our styles"])];
  });
  assert.ok(faults.length === 0, `it shows ${faults.join(", ")}`);
}
