import { spellPools } from "../../rules/character/spell-slots.ts";
import { castingOf } from "../../rules/magic/casting/lookup.ts";
import { preparedMinorMagic } from "../../rules/memory/study.ts";
import { makeRollsDraggable } from "../hotbar/dragging.ts";
import { addMinorMagic } from "../hotbar/macros.ts";
import { offerFreeSlots } from "./free-slots.ts";
import { openMemory } from "./memory-window.ts";
import { repeatYesterday } from "./study.ts";

/** Shows and connects those of the spells page's `data-magic` buttons that this creature has a use for. */
export function attachToSheet(actor: Actor.Implementation, element: HTMLElement): void {
  const sheet = actor.isOwner && !actor.pack ? actor.toSheet() : null;
  if (!sheet) return;
  const connect = (name: string, useful: boolean, run: (event: MouseEvent) => Promise<void>): void => {
    const button = element.querySelector<HTMLElement>(`[data-magic="${name}"]`);
    if (!button) return;
    button.hidden = !useful;
    button.onclick = (event) => {
      // The second click of a double click would repeat the first.
      if (event.detail < 2) void run(event);
    };
  };
  const casts = sheet.type === "character" && spellPools(sheet).length > 0;
  const studies = casts && castingOf(sheet.options).memorizes;
  connect("memorize", studies, () => openMemory(actor));
  connect("learn", casts && !studies, () => openMemory(actor));
  connect("yesterday", studies && sheet.lastMemorized.length > 0, (event) => repeatYesterday(event, actor));
  connect("hotbar", preparedMinorMagic(sheet).length > 0, () => addMinorMagic(actor));
  if (studies) void offerFreeSlots(actor, sheet, element);
  makeRollsDraggable(actor, element);
}
