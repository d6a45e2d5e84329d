import type { Character } from "../../rules/creature/creature.ts";
import { itemsOf } from "../../rules/creature/equipment.ts";
import type { Spell } from "../../rules/creature/items.ts";
import { loadLibrary } from "./catalog.ts";
import { Plan } from "./plan.ts";
import { memorize } from "./study.ts";

function connect(button: HTMLElement, actor: Actor.Implementation, plan: Plan, spell: Spell): HTMLElement {
  button.hidden = Boolean(plan.allotment.whyNot(spell)) || (spell.level === 0 && plan.count(spell) > 0);
  button.onclick = (event) => void memorize(event, actor, plan.withOneMore(spell), [spell]);
  return button;
}

/** Lets one click on the sheet fill a free slot, with a spell that is on it or with any minor magic. */
export async function offerFreeSlots(actor: Actor.Implementation, sheet: Character, page: HTMLElement): Promise<void> {
  const [held, owned] = [new Plan(sheet, [], null), itemsOf(sheet, "spell")];
  for (const spell of owned) {
    const button = page.querySelector<HTMLElement>(`[data-item-id="${spell.id}"] [data-magic="another"]`);
    if (button) connect(button, actor, held, spell);
  }

  const shelf = page.querySelector<HTMLElement>('[data-magic="minor"]');
  if (!shelf || !held.allotment.slots.some(({ level, spell }) => level === 0 && !spell)) return;
  const plan = new Plan(sheet, await loadLibrary(sheet, true), null);
  const buttons = [...plan.catalog.values()]
    .filter((spell) => spell.level === 0 && !owned.includes(spell))
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((spell) => {
      const button = Object.assign(document.createElement("button"), { type: "button", textContent: spell.name });
      return connect(button, actor, plan, spell);
    })
    .filter(({ hidden }) => !hidden);
  shelf.lastElementChild?.replaceChildren(...buttons);
  shelf.hidden = buttons.length === 0;
}
