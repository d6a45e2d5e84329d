import { busyWith } from "../../commands/busy.ts";
import { nonweaponSlots, weaponSlots } from "../../rules/model/character/proficiencies.ts";
import { skillPointBudget } from "../../rules/model/character/thief-skills.ts";
import { CHARACTER } from "../../rules/model/schema/actor.ts";
import { isBlank } from "../character/save.ts";
import { onePart, tabs } from "../common/core-sheet.ts";
import { actorAsSeen } from "../common/identifying.ts";
import { formSheet } from "../forms/form-sheet.ts";
import { sections } from "../forms/sections.ts";
import { FreeSlots } from "../magic/free-slots.ts";
import { budgetView, careerView, levelsDue, openTalent } from "../views/career.ts";
import { abilityViews, ancestry, loadView } from "../views/character.ts";
import { classButtons, featButtons, thiefSkillRows } from "../views/checks.ts";
import { creatureView } from "../views/creature.ts";
import { inventoryView } from "../views/inventory.ts";
import { CHARACTER_ACTIONS } from "./character-actions.ts";
import { dropOnCharacter } from "./character-drops.ts";
import { CHARACTER_DETAILS } from "./layouts.ts";

function fillSlot(this: CharacterSheet, event: Event, { dataset }: HTMLElement): Promise<unknown> {
  return busyWith(this.freeSlots.fill(event, dataset.value ?? ""));
}

export class CharacterSheet extends formSheet<Actor.Implementation>(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    position: { width: 720, height: 740 },
    actions: { ...CHARACTER_ACTIONS, fillSlot },
  };
  static override PARTS = onePart("character");
  static override TABS = { primary: tabs("fight", "gear", "skills", "spells", "effects", "career", "details") };

  freeSlots = new FreeSlots(this.document);

  protected override async _prepareContext(options: object): Promise<object> {
    const freeSlots = this.isEditable && !this.document.pack && (await this.freeSlots.view());
    return { ...(await super._prepareContext(options)), freeSlots };
  }

  protected override describe(): object {
    const { document: actor, editor } = this;
    const character = actorAsSeen(actor);
    if (character?.type !== "character") return {};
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
      weaponSkills: { ...field("system.weaponSkills"), headed: true },
      budgets: {
        weapon: budgetView(weaponSlots(character)),
        nonweapon: budgetView(nonweaponSlots(character)),
        points: budgetView(skillPointBudget(character)),
      },
      classSkills: classButtons(character),
      thiefSkills: thiefSkillRows(character, field),
      feats: featButtons(character),
      career: { ...careerView(character), xp: field("system.xp") },
      details: sections(CHARACTER, CHARACTER_DETAILS, field),
    };
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const handled = dropOnCharacter(event, this.document, item);
    return handled ? handled.then(() => null) : super._onDropItem(event, item);
  }

  /** Forgets the library, to which the GM may add spells. */
  protected override _onClose(options: object): void {
    super._onClose(options);
    this.freeSlots = new FreeSlots(this.document);
  }
}
