import { showRefusal } from "../../commands/result.ts";
import { preparedMinorMagic } from "../../rules/campaign/memorization/study.ts";
import { refusal } from "../../rules/core/refusal.ts";
import { say } from "../common/format.ts";
import { TEMPLATES } from "../common/window.ts";
import { cast } from "../controls/controls.ts";
import { solePerformer } from "../hotbar/performer.ts";
import { spellView } from "../spell-views/spell.ts";
import { ActorWindow, showOnce } from "./actor-window.ts";

class Picker extends ActorWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["speed-factor", "sf-picker"],
    position: { width: 300 },
    actions: {
      async cast(this: Picker, event: Event, { dataset }: HTMLElement): Promise<void> {
        await Promise.all([this.close(), cast(event, this.actor, dataset.value ?? "")]);
      },
    },
  };

  static override PARTS = {
    picker: { template: `${TEMPLATES}/magic/picker.hbs`, templates: [`${TEMPLATES}/magic/spell.hbs`] },
  };

  protected override _prepareContext(): Promise<object> {
    const spells = preparedMinorMagic(this.actor.toRules());
    const views = spells.map((spell) => ({ ...spellView(spell), key: spell.id, action: "cast" }));
    return Promise.resolve({ id: this.id, spells: views });
  }
}

/** Offers the cantrips and blessings that are prepared, and casts the one that is picked. */
export async function pickMinorMagic(): Promise<void> {
  const actor = solePerformer();
  if (!actor) return;
  if (preparedMinorMagic(actor.toRules()).length === 0) {
    showRefusal(refusal("nothingPrepared", { who: actor.name }));
    return;
  }
  const title = say("Hotbar.pickerTitle", { name: actor.name });
  await showOnce("picker", actor, (id) => new Picker(actor, { id, window: { title } }));
}
