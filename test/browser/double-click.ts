import { settled } from "./fight-helpers.ts";

const sessions = new WeakMap();

/** The page's own line to Chromium, by which an event can be given its time. */
export function sessionOf(page) {
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page));
  return sessions.get(page);
}

/**
 * Clicks twice in one place, as the browser would report two single clicks `gap` ms apart. The page is let finish
 * `between` them, so the second lands on whatever the first has put there, however slow this machine is.
 */
export async function clickTwice(page, { x, y }, { gap = 150, between = () => settled(page) } = {}) {
  await page.mouse.move(0, 0);
  await page.mouse.move(x, y);
  const session = await sessionOf(page);
  const start = Date.now();
  for (const at of [start, start + gap]) {
    for (const type of ["mousePressed", "mouseReleased"])
      await session.send("Input.dispatchMouseEvent", {
        type,
        x,
        y,
        button: "left",
        clickCount: 1,
        timestamp: at / 1000,
      });
    await (at === start ? between() : page.evaluate("game.system.api.idle()"));
  }
}

export async function centerOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses a key twice, `gap` ms apart by the browser's account. A key that is `held` repeats without coming up. */
export async function strikeTwice(page, key, { gap = 150, held = false } = {}) {
  const session = await sessionOf(page);
  const [start, code] = [Date.now(), key === "Enter" ? key : `Digit${key}`];
  const send = (type, at, more = {}) =>
    session.send("Input.dispatchKeyEvent", { type, key, code, timestamp: at / 1000, ...more });
  for (const at of [start, start + gap]) {
    await send("keyDown", at, { text: key === "Enter" ? "\r" : key, autoRepeat: held && at > start });
    if (!held || at > start) await send("keyUp", at);
    await settled(page);
  }
}

/** Makes a party of all the characters, and gives its UUID. */
export function newParty(gm) {
  return gm.evaluate(`(async () => {
    const { uuid } = await CONFIG.Actor.documentClass.create({ name: "Company", type: "party", ownership: { default: 2 } });
    const actors = game.actors.filter(({ type }) => type === "character").map((actor) => actor.uuid);
    await game.system.api.joinParty({ party: uuid, actors });
    return uuid;
  })()`);
}
