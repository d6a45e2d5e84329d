import type { Locator, Page } from "playwright-core";
import type { LiveTable } from "../../../tools/live/table.ts";
import { OWN_NAME } from "../../../tools/live/world.ts";
import { setUpReadyFight } from "../../../tools/practice/ready-fight.ts";

/** UUIDs: of the characters' actors, of an orc's token, and of their party and the torches that the fighter carries. */
export type Uuids = Record<"fighter" | "thief" | "mage" | "orc" | "party" | "torches", string>;

/** One window, and the way to it from a clear screen. */
export interface WindowRoute {
  /** A dialog is known by its key under `SF.Dialog.Title`. Anything else needs a `shows`. */
  name: string;
  /** The window's selector. */
  shows?: string;
  /** The GM, unless it is the player. */
  seat?: "player";
  open: (page: Page, uuids: Uuids, table: LiveTable) => Promise<unknown>;
}

/** Runs inside the GM's client. Adds to the ready fight whatever some window needs before it is offered. */
async function equip(name: string): Promise<Uuids> {
  const token = (name) => game.scenes.active.tokens.getName(name);
  const [fighter, thief, mage] = ["Hedda Varrow", "Pim Tallowick", "Oswin Quell"].map((name) => token(name).actor);
  const entry = async (pack, name, system) => {
    const all = await game.packs.get(`${game.system.id}.${pack}`).getDocuments();
    const source = all.find((each) => each.name === name).toObject();
    return { ...source, folder: null, system: { ...source.system, ...system } };
  };
  const torch = await entry("gear", "Torch", { quantity: 3 });
  const [torches] = await fighter.createEmbeddedDocuments("Item", [torch]);
  await mage.createEmbeddedDocuments("Item", [await entry("minor-magic", "Wisplight", { memorized: 1 })]);
  await thief.update({ "system.xp": 5000 });
  for (const actor of [fighter, thief, mage]) await actor.update({ "system.coins.gp": 10 });
  const party = await Actor.implementation.create({
    name,
    type: "party",
    items: [torch],
    system: { coins: { gp: 30 } },
  });
  const joined = await game.system.api.joinParty({
    party: party.uuid,
    actors: [fighter, thief, mage].map(({ uuid }) => uuid),
  });
  if (!joined.ok) throw new Error(joined.message);
  const uuids = { fighter, thief, mage, orc: token("Orc 1"), party, torches };
  return Object.fromEntries(Object.entries(uuids).map(([role, { uuid }]) => [role, uuid]));
}

export async function setUp({ gm, player }: LiveTable): Promise<Uuids> {
  await gm.evaluate(setUpReadyFight, await player.evaluate(() => game.user.name));
  return gm.evaluate(equip, OWN_NAME);
}

/** Clicks one of our controls, on whichever of the window's tabs has it. */
export async function press(within: Locator, selector: string, modifiers: "Shift"[] = []): Promise<void> {
  const control = within.locator(selector).filter({ visible: true }).first();
  for (const tab of await within.locator(".tabs > [data-tab]").all()) {
    if ((await control.count()) === 0) await tab.click();
  }
  await control.click({ modifiers });
}

export const action = (name: string): string => `[data-action="${name}"]`;
