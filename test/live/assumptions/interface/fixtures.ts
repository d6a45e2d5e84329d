/// <reference types="fvtt-types" />
import type { Page } from "playwright-core";
import type { InterfaceAssumption } from "../../../../tools/host/browser/assumptions.ts";
import { OWN_NAME } from "../../../../tools/live/world.ts";

interface Seats {
  gm: Page;
  player: Page;
}

export interface Check {
  id: InterfaceAssumption;
  check: (seats: Seats) => Promise<void>;
}

/** A character that the player may only observe, with one item. Returns its id. */
function createActor(gm: Page): Promise<string> {
  return gm.evaluate(async (name) => {
    const data = { name, type: "character", ownership: { default: 2 }, items: [{ name, type: "weapon" }] };
    return (await Actor.implementation.create(data)).id;
  }, OWN_NAME);
}

/** Opens a new character's sheet. Returns the window's selector and the actor's id. */
export async function openSheet(gm: Page, viewer: Page): Promise<{ sheet: string; id: string }> {
  const id = await createActor(gm);
  await viewer.waitForFunction((id) => game.actors.has(id), id);
  const sheet = await viewer.evaluate(async (id) => (await game.actors.get(id).sheet.render({ force: true })).id, id);
  return { sheet: `#${sheet}`, id };
}

/** Shows a new scene with one token. Returns its center and a square's size on the GM's screen. */
export async function showToken(gm: Page): Promise<{ x: number; y: number; square: number }> {
  const scene = await gm.evaluate(
    async ({ name, actorId }) => {
      const scene = await Scene.implementation.create({
        name,
        width: 1000,
        height: 1000,
        padding: 0,
        tokenVision: false,
      });
      await scene.createEmbeddedDocuments("Token", [{ name, actorId, x: 300, y: 400 }]);
      return (await scene.activate()).id;
    },
    { name: OWN_NAME, actorId: await createActor(gm) },
  );
  await gm.waitForFunction((id) => canvas.ready && canvas.scene?.id === id, scene);
  return gm.evaluate(() => {
    // A standing notice, such as the one about hardware acceleration, would take the clicks meant for the map.
    ui.notifications.clear();
    const { x, y } = canvas.clientCoordinatesFromCanvas({ x: 350, y: 450 });
    return { x, y, square: canvas.clientCoordinatesFromCanvas({ x: 450, y: 450 }).x - x };
  });
}

/** Starts to wait for the next move, and gives a way to read it afterwards. */
export async function watchMove(page: Page): Promise<() => Promise<unknown>> {
  const watch = await page.evaluateHandle(() => ({
    move: new Promise((resolve) => {
      Hooks.once("moveToken", (_token, { method, passed }) => {
        const { x, explicit, checkpoint } = passed.waypoints.at(-1);
        resolve({ method, x, explicit, checkpoint });
      });
    }),
  }));
  return () => watch.evaluate(({ move }) => move);
}

export async function whileDragging(gm: Page, use: () => Promise<void>): Promise<void> {
  const { x, y, square } = await showToken(gm);
  await gm.mouse.move(x, y);
  await gm.mouse.down();
  await gm.mouse.move(x + 3 * square, y, { steps: 12 });
  try {
    await use();
  } finally {
    await gm.mouse.up();
  }
  await gm.waitForFunction(() => canvas.tokens.placeables[0].document.x === 600);
}

/** Runs with a dialog open, whose content is given as a string. */
export async function withDialog(page: Page, content: string, use: () => Promise<void>): Promise<void> {
  const dialog = await page.evaluateHandle((content) => {
    const options = { id: "assumed", window: { title: "Assumed" }, content, buttons: [{ action: "ok", label: "OK" }] };
    return new foundry.applications.api.DialogV2(options).render({ force: true });
  }, content);
  try {
    await use();
  } finally {
    await dialog.evaluate(async (dialog) => void (await dialog.close()));
  }
}
