import { abilityReading } from "../../character/abilities/lookup.ts";
import { part, total, type Part, type Total } from "../../core/parts.ts";
import { monsterSave } from "../../creature/monster-saves.ts";
import { activeClasses, classSave, classSaveBonuses } from "../character/classes.ts";
import { isOfSchool } from "../character/schools.ts";
import { talentParts } from "../character/talents.ts";
import { wornArmor } from "../inventory/equipment.ts";
import type { Character, Sheet } from "../schema/actor.ts";
import type { Spell } from "../schema/items.ts";
import { hardinessBonus, raceOf } from "../schema/race.ts";
import type { Save } from "../schema/saves.ts";
import { grants, modifiersTo } from "./conditions.ts";
import { protectionOf } from "./protection.ts";
import { dexterityPart } from "./statistics.ts";

/** What a save is against, where that earns a bonus: the mind, something that can be dodged, or poison. */
export const THREATS = ["mental", "dodged", "poison"] as const;
export type Threat = (typeof THREATS)[number];

export function saveNeeded(sheet: Sheet, save: Save): number {
  return sheet.type === "monster" ? monsterSave(sheet, save) : classSave(sheet, save);
}

/** §7.3: surprise takes Dexterity from Armor Class alone. */
function cannotDodge({ effects }: Character): boolean {
  return Object.values(effects).some((effect) => grants(effect, "noDexterity") && !grants(effect, "offGuard"));
}

function characterParts(character: Character, save: Save, threat?: Threat): Part[] {
  const reading = abilityReading(character);
  const against = { poison: threat === "poison", magic: save === "wand" || save === "spell" };
  const hardy = raceOf(character).hardyAgainst.some((each) => against[each]);
  const parts = [
    part("race", hardy ? hardinessBonus(character.abilities.con) : 0),
    ...classSaveBonuses(character),
    ...talentParts(character, "saves"),
  ];
  if (threat === "poison" && !hardy) parts.push(part("constitution", reading.againstPoison(character)));
  if (threat === "mental") parts.push(part("wisdom", reading.willpower(character)));
  if (threat === "dodged") parts.push(dexterityPart(character, cannotDodge(character)));
  return parts;
}

function gearParts(sheet: Sheet, threat?: Threat): Part[] {
  const { ring, cloak } = protectionOf(sheet);
  const pieces = [ring, cloak, threat === "dodged" ? wornArmor(sheet) : undefined];
  return pieces.flatMap((piece) => (piece ? part("magic", piece.magicBonus, piece.name) : []));
}

export function saveBonus(sheet: Sheet, save: Save, threat?: Threat, foe?: Sheet): Total {
  const own = sheet.type === "character" ? characterParts(sheet, save, threat) : [];
  return total([...own, ...gearParts(sheet, threat), ...modifiersTo(sheet, "saves", foe)]);
}

function specializesIn(sheet: Sheet, spell: Spell): boolean {
  return sheet.type === "character" && activeClasses(sheet).some(({ casting }) => isOfSchool(spell, casting.school));
}

/** A specialist saves at +1 against the school, and the specialist's own spells of it are saved against at −1. */
export function schoolParts(sheet: Sheet, spell: Spell, caster?: Sheet): Part[] {
  const mastered = caster !== undefined && spell.list === "wizard" && specializesIn(caster, spell);
  return [part("specialist", specializesIn(sheet, spell) ? 1 : 0), part("specialistCaster", mastered ? -1 : 0)];
}
