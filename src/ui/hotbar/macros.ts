import { showRefusal, warn } from "../../commands/result.ts";
import { preparedMinorMagic } from "../../rules/campaign/memorization/study.ts";
import { buttonFor, commandFor, type Button } from "../../rules/commands/hotbar-button.ts";
import { refusal } from "../../rules/core/refusal.ts";
import { say } from "../common/format.ts";

export interface LabelledButton {
  button: Button;
  name: string;
  img: string;
}

const PAGES = 5;

function mayScript(): boolean {
  const allowed = game.user.can("MACRO_SCRIPT");
  if (!allowed) showRefusal(refusal("noScripts"));
  return allowed;
}

/** One that does the same already is used again, so that the world's macros do not pile up. */
async function macroFor({ button, name, img }: LabelledButton): Promise<Macro.Stored | undefined> {
  const command = commandFor(button);
  // Someone else's could later be edited to do anything.
  const own = game.macros.find((macro) => macro.command === command && macro.isAuthor && macro.canExecute);
  return own ?? (await Macro.implementation.create({ name, img, command, type: "script", scope: "global" }));
}

async function assign(labelled: LabelledButton, slot: number): Promise<boolean> {
  const macro = await macroFor(labelled);
  if (macro) await game.user.assignHotbarMacro(macro, slot);
  return macro !== undefined;
}

export async function putOnHotbar(labelled: LabelledButton, slot: number): Promise<void> {
  if (mayScript()) await assign(labelled, slot);
}

/** Every slot, beginning with the page on show. */
export function hotbarSlots(): { slot: number; macro: Macro.Implementation | null }[] {
  const first = ui.hotbar.page;
  const pages = Array.from({ length: PAGES }, (_, index) => ((first - 1 + index) % PAGES) + 1);
  return pages.flatMap((page) => game.user.getHotbarMacros(page));
}

/** Gives each prepared cantrip and blessing a free slot, unless it has one. */
export async function addMinorMagic(actor: Actor.Implementation): Promise<void> {
  if (!mayScript()) return;
  const present = new Set(hotbarSlots().map(({ macro }) => macro?.command));
  const absent = preparedMinorMagic(actor.toRules()).filter((spell) => !present.has(commandFor(buttonFor(spell))));
  const left: string[] = [];
  for (const spell of absent) {
    const free = hotbarSlots().find(({ macro }) => !macro);
    const placed = free && (await assign({ button: buttonFor(spell), name: spell.name, img: spell.img }, free.slot));
    if (!placed) left.push(spell.name);
  }
  if (left.length > 0) warn(say("Hotbar.noRoom", { names: left.join(", ") }));
  else ui.notifications.info(say(absent.length > 0 ? "Hotbar.added" : "Hotbar.alreadyThere", { count: absent.length }));
}
