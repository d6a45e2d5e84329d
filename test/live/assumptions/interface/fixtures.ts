/// <reference types="fvtt-types" />
import type { Page } from "playwright-core";
import type { InterfaceAssumption } from "../../../../tools/host/browser/assumptions.ts";

interface Seats {
  gm: Page;
  player: Page;
}

export interface Check {
  id: InterfaceAssumption;
  check: (seats: Seats) => Promise<void>;
}

export const NAME = "Assumption check";

/** Runs with a character in a folder of its own. The player may only observe it, and it has one item. */
async function withActor(gm: Page, use: (id: string) => Promise<void>): Promise<void> {
  const made = await gm.evaluate(async (name) => {
    const { id: folder } = await CONFIG.Folder.documentClass.create({ name, type: "Actor" });
    const data = { name, folder, type: "character", ownership: { default: 2 }, items: [{ name, type: "weapon" }] };
    return { folder, actor: (await Actor.implementation.create(data)).id };
  }, NAME);
  try {
    await use(made.actor);
  } finally {
    await gm.evaluate(async ({ folder, actor }) => {
      await game.actors.get(actor).delete();
      await game.folders.get(folder).delete();
    }, made);
  }
}

/** Runs with that character's sheet open. */
export function withSheet(gm: Page, viewer: Page, use: (sheet: string, id: string) => Promise<void>): Promise<void> {
  return withActor(gm, async (id) => {
    await viewer.waitForFunction((id) => game.actors.has(id), id);
    const sheet = await viewer.evaluate(async (id) => (await game.actors.get(id).sheet.render({ force: true })).id, id);
    await use(`#${sheet}`, id);
  });
}

/** Runs on a new empty scene with one token, given its centre and a square's size on the GM's screen. */
export function withToken(
  gm: Page,
  use: (at: { x: number; y: number; square: number }) => Promise<void>,
): Promise<void> {
  return withActor(gm, async (actorId) => {
    const made = await gm.evaluate(
      async ({ name, actorId }) => {
        const prior = game.scenes.active?.id;
        const scene = await Scene.implementation.create({
          name,
          width: 1000,
          height: 1000,
          padding: 0,
          tokenVision: false,
        });
        await scene.createEmbeddedDocuments("Token", [{ name, actorId, x: 300, y: 400 }]);
        await scene.activate();
        return { prior, scene: scene.id };
      },
      { name: NAME, actorId },
    );
    try {
      await gm.waitForFunction((id) => canvas.ready && canvas.scene?.id === id, made.scene);
      const at = await gm.evaluate(() => {
        // A standing notice, such as the one about hardware acceleration, would take the clicks meant for the map.
        ui.notifications.clear();
        const { x, y } = canvas.clientCoordinatesFromCanvas({ x: 350, y: 450 });
        return { x, y, square: canvas.clientCoordinatesFromCanvas({ x: 450, y: 450 }).x - x };
      });
      await use(at);
    } finally {
      await gm.evaluate(async ({ prior, scene }) => {
        await game.scenes.get(prior)?.activate();
        await game.scenes.get(scene).delete();
      }, made);
    }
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
  await withToken(gm, async ({ x, y, square }) => {
    await gm.mouse.move(x, y);
    await gm.mouse.down();
    await gm.mouse.move(x + 3 * square, y, { steps: 12 });
    try {
      await use();
    } finally {
      await gm.mouse.up();
    }
    await gm.waitForFunction(() => canvas.tokens.placeables[0].document.x === 600);
  });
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
