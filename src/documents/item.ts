import type { Item as RulesItem } from "../rules/creature/items.ts";
import { ITEM_MODELS } from "../data/items.ts";

const PICTURES: Record<keyof typeof ITEM_MODELS, string> = {
  weapon: "icons/svg/sword.svg",
  ammunition: "icons/svg/target.svg",
  armor: "icons/svg/holy-shield.svg",
  spell: "icons/svg/book.svg",
  power: "icons/svg/aura.svg",
  proficiency: "icons/svg/dice-target.svg",
  gear: "icons/svg/item-bag.svg",
  race: "icons/svg/mystery-man.svg",
  class: "icons/svg/upgrade.svg",
};

function isOurs(type: unknown): type is keyof typeof ITEM_MODELS {
  return typeof type === "string" && Object.hasOwn(ITEM_MODELS, type);
}

export class SpeedFactorItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return isOurs(data?.type) ? { img: PICTURES[data.type] } : super.getDefaultArtwork(data);
  }

  /** A fresh copy of what the rules read, or null for a type that a module has added. */
  toRules(): RulesItem | null {
    const { type, id, name, img } = this;
    if (!isOurs(type)) return null;
    const system = this.system as unknown as InstanceType<(typeof ITEM_MODELS)[keyof typeof ITEM_MODELS]>;
    // No rule reads these two, but they go along when a rule hands the item to someone else.
    const luggage = {
      ...(this.effects.size > 0 && { effects: this.effects.map((effect) => effect.toObject()) }),
      ...(Object.keys(this.flags).length > 0 && { flags: foundry.utils.deepClone(this._source.flags) }),
    };
    // Undo compares an item with the record that a rule made it from, which has no version.
    const own = { schemaVersion: undefined, type, id: id ?? "", name, img: img ?? "" };
    return Object.assign(system.plain(), luggage, own) as RulesItem;
  }
}
