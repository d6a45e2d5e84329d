import { characterOf } from "../../documents/creatures.ts";
import { nonweaponSlots, weaponSlots } from "../../rules/character/proficiencies.ts";
import { skillPointBudget } from "../../rules/character/skill-points.ts";
import { asKnown } from "../../rules/character/unidentified.ts";
import { isBlank } from "../character/save.ts";
import { CHARACTER_ACTIONS } from "./character-actions.ts";
import { dropOnCharacter } from "./character-drops.ts";
import { onePart, tabs } from "./core-sheet.ts";
import { formSheet } from "./form-sheet.ts";
import { sections } from "./form/sections.ts";
import { CHARACTER_DETAILS } from "./layouts.ts";
import { budgetView, careerView, levelsDue, openTalent } from "./views/career.ts";
import { abilityViews, ancestry, loadView } from "./views/character.ts";
import { featButtons, thiefSkillRows } from "./views/checks.ts";
import { creatureView } from "./views/creature.ts";
import { inventoryView } from "./views/inventory.ts";

export class CharacterSheet extends formSheet<Actor.Implementation>(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS = { position: { width: 720, height: 740 }, actions: CHARACTER_ACTIONS };
  static override PARTS = onePart("character");
  static override TABS = { primary: tabs("fight", "gear", "skills", "spells", "effects", "career", "details") };

  protected override describe(): object {
    const { document: actor, editor } = this;
    const whole = characterOf(actor);
    if (!whole) return {};
    const character = game.user.isGM ? whole : asKnown(whole);
    const field = editor.fieldsOf(actor);
    return {
      ...creatureView(actor, character, editor),
      subtitle: ancestry(character),
      blank: isBlank(character),
      due: levelsDue(character),
      openTalent: openTalent(character),
      abilities: abilityViews(character, field),
      load: { ...loadView(character), other: field("system.otherLoad") },
      inventory: inventoryView(actor, character, editor),
      weaponSkills: field("system.weaponSkills"),
      budgets: {
        weapon: budgetView(weaponSlots(character)),
        nonweapon: budgetView(nonweaponSlots(character)),
        points: budgetView(skillPointBudget(character)),
      },
      thiefSkills: thiefSkillRows(character, field),
      feats: featButtons(character),
      career: { ...careerView(character), xp: field("system.xp") },
      details: sections(CHARACTER_DETAILS, field),
    };
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const handled = dropOnCharacter(event, this.document, item);
    return handled ? handled.then(() => null) : super._onDropItem(event, item);
  }
}
