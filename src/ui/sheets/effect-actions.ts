import { ALWAYS_SHOW_ICON } from "../../data/version-14.ts";
import { timeOf } from "../../documents/clock.ts";
import { confirmDelete } from "../common/confirm.ts";
import { openSheet, type CoreSheet } from "../common/core-sheet.ts";
import { say } from "../common/format.ts";
import { effectsOn, type Bearer } from "../views/effects.ts";

function effectAt(bearer: Bearer, target: HTMLElement): ActiveEffect.Implementation | undefined {
  const uuid = target.closest<HTMLElement>("[data-effect]")?.dataset.effect;
  return effectsOn(bearer).find((effect) => effect.uuid === uuid);
}

export const EFFECT_ACTIONS = {
  async addEffect(this: CoreSheet<Bearer>): Promise<void> {
    const data = {
      name: say("Sheet.New.effect"),
      img: "icons/svg/aura.svg",
      showIcon: ALWAYS_SHOW_ICON,
      system: { startedAt: timeOf(this.document instanceof Item ? this.document.actor : this.document) },
    };
    const created = await (this.document as Actor.Implementation).createEmbeddedDocuments("ActiveEffect", [data]);
    await openSheet(created[0]);
  },
  openEffect(this: CoreSheet<Bearer>, _event: Event, target: HTMLElement): Promise<void> {
    return openSheet(effectAt(this.document, target));
  },
  deleteEffect(this: CoreSheet<Bearer>, _event: Event, target: HTMLElement): Promise<void> {
    return confirmDelete(effectAt(this.document, target));
  },
};
