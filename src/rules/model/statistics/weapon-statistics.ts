import { part, total, type Part, type Total } from "../../core/parts.ts";
import { abilityReading, type Exertion } from "../character/ability-methods.ts";
import { hasKnack, notProficientPenalty } from "../character/classes.ts";
import { trainingWith } from "../character/proficiencies.ts";
import { raceOf, racialAttackBonus } from "../character/race.ts";
import { swornEnemyPart } from "../character/sworn-enemies.ts";
import { talentParts } from "../character/talents.ts";
import { itemsOf, readyWeapons, sameWord, wornArmor } from "../inventory/equipment.ts";
import { isMagical, owedTo } from "../inventory/unidentified.ts";
import type { Character, Sheet } from "../schema/actor.ts";
import type { Trait } from "../schema/effect.ts";
import type { Ammunition, RangeBands, Strike, Weapon } from "../schema/items.ts";
import { modifiersTo } from "./conditions.ts";
import { loadOf } from "./load.ts";
import { attackBonus } from "./statistics.ts";

/** One way of attacking with one weapon. */
export interface Blow {
  weapon: Weapon;
  missile: boolean;
  ammunition?: Ammunition;
  /** Struck in melee at a foe of less than one Hit Die. */
  lowly?: boolean;
}

export function isThrown({ missile }: Weapon): boolean {
  return missile.kind === "thrown" || missile.kind === "dagger" || missile.kind === "dart";
}

const NO_BANDS: RangeBands = { ammunition: "", short: 0, medium: 0, long: 0 };

/** What is ready goes first. Of the rest, plain goes before silver and silver before magic, and loose before packed. */
function byShootingOrder(a: Ammunition, b: Ammunition): number {
  const later = (test: (each: Ammunition) => boolean): number => Number(test(a)) - Number(test(b));
  return (
    later(({ carry }) => carry !== "ready") ||
    later(isMagical) ||
    later(({ material }) => material !== "ordinary") ||
    later(({ container }) => container !== "") ||
    a.magic.bonus - b.magic.bonus
  );
}

/** The ranges that apply, with the ammunition that is shot next. Null with nothing to shoot. */
export function loadFor(sheet: Sheet, weapon: Weapon): { bands: RangeBands; ammunition?: Ammunition } | null {
  const stock = itemsOf(sheet, "ammunition")
    .filter(({ quantity, carry }) => quantity > 0 && carry !== "stored")
    .sort(byShootingOrder);
  for (const ammunition of stock) {
    const bands = weapon.missile.ranges.find(
      (each) => each.ammunition !== "" && sameWord(each.ammunition, ammunition.kind),
    );
    if (bands) return { bands, ammunition };
  }
  const bands = weapon.missile.ranges.find(({ ammunition }) => ammunition === "");
  // A weapon that goes by distance needs a row only to name its ammunition.
  if (weapon.missile.distance && weapon.missile.ranges.length === 0) return { bands: NO_BANDS };
  return bands ? { bands } : null;
}

/** A weapon's usual use: in melee if it has reach. */
export function usualBlow(sheet: Sheet, weapon: Weapon): Blow {
  return weapon.reach > 0
    ? { weapon, missile: false }
    : { weapon, missile: true, ammunition: loadFor(sheet, weapon)?.ammunition };
}

/** One weapon's or missile's bonus, at its best against a foe of these kinds. */
export function bonusAgainst({ magic }: Strike, kinds: string[]): number {
  const named = magic.foes.filter(({ kind }) => kinds.some((each) => sameWord(each, kind)));
  return named.length > 0 ? Math.max(...named.map(({ bonus }) => bonus)) : magic.bonus;
}

/** A launcher's bonus adds to its ammunition's. */
export function magicBonus({ weapon, ammunition }: Blow, kinds: string[]): number {
  return bonusAgainst(weapon, kinds) + (ammunition ? bonusAgainst(ammunition, kinds) : 0);
}

function magicPart(blow: Blow, kinds: string[]): Part {
  return owedTo([blow.weapon, blow.ammunition], part("magic", magicBonus(blow, kinds)));
}

/** Which hand holds the weapon, for a character fighting with two. */
export function handOf(sheet: Sheet, weapon: Weapon): "mainHand" | "offHand" | null {
  const [main, off] = readyWeapons(sheet).filter(({ reach }) => reach > 0);
  if (sheet.type !== "character" || !main || !off) return null;
  return weapon.id === main.id ? "mainHand" : weapon.id === off.id ? "offHand" : null;
}

function twoWeaponParts(character: Character, weapon: Weapon): Part[] {
  const hand = handOf(character, weapon);
  const bulk = wornArmor(character)?.bulk;
  if (!hand || (hasKnack(character, "twoWeapons") && bulk !== "chain" && bulk !== "heavy")) return [];
  return [part(hand, Math.min((hand === "mainHand" ? -2 : -4) + abilityReading(character).quickness(character), 0))];
}

/** Muscle drives melee and thrown weapons. A bow or sling passes on only a weak arm's penalty. */
function exertionOf({ weapon, missile }: Blow): Exertion {
  const drawn = weapon.missile.kind === "bow" || weapon.missile.kind === "sling";
  return { missile, finesse: weapon.finesse, muscle: !missile || isThrown(weapon) ? "full" : drawn ? "weak" : "none" };
}

/** §12: only a fighter specializes. Anyone else who is handed a specialist's weapon is merely proficient. */
export function isSpecialist(sheet: Sheet, weapon: Weapon): boolean {
  return sheet.type === "character" && trainingWith(sheet, weapon) === "specialist" && hasKnack(sheet, "specializes");
}

function wieldsAsSpecialist(sheet: Sheet, { weapon, missile }: Blow): boolean {
  return isSpecialist(sheet, weapon) && (!missile || weapon.reach > 0);
}

/** What any attack of this creature adds to the d20, a spell's included. */
export function basicAttackParts(sheet: Sheet, exertion: Exertion): Part[] {
  const parts = [part("attackBonus", attackBonus(sheet)), ...modifiersTo(sheet, "attack")];
  if (sheet.type === "monster") return parts;
  return [
    ...parts,
    ...abilityReading(sheet).attack(sheet, exertion),
    ...talentParts(sheet, exertion.missile ? "missileAttack" : "meleeAttack"),
    part("load", loadOf(sheet).attack),
  ];
}

/** All that the attacker brings to the roll, before range, cover and conditions. */
export function attackTotal(sheet: Sheet, blow: Blow, kinds: string[] = []): Total {
  const parts = [...basicAttackParts(sheet, exertionOf(blow)), magicPart(blow, kinds)];
  if (sheet.type === "character") {
    parts.push(
      part("specialist", wieldsAsSpecialist(sheet, blow) ? 1 : 0),
      part("notProficient", trainingWith(sheet, blow.weapon) === "notProficient" ? notProficientPenalty(sheet) : 0),
      part("race", racialAttackBonus(raceOf(sheet), blow.weapon, blow.missile && isThrown(blow.weapon), kinds)),
      swornEnemyPart(sheet, kinds),
      ...twoWeaponParts(sheet, blow.weapon),
    );
  }
  return total(parts);
}

/** What is added once to the dice, however they are multiplied. */
export function damageTotal(sheet: Sheet, blow: Blow, kinds: string[] = []): Total {
  const { weapon, missile } = blow;
  const muscle =
    sheet.type === "character"
      ? abilityReading(sheet).damage(sheet, exertionOf(blow))
      : [part("monster", weapon.natural || (missile && !isThrown(weapon)) ? 0 : sheet.damageBonus)];
  const talents = talentParts(sheet, missile ? "missileDamage" : "meleeDamage");
  const specialist = part("specialist", wieldsAsSpecialist(sheet, blow) ? 2 : 0);
  return total([...muscle, ...talents, specialist, magicPart(blow, kinds), ...modifiersTo(sheet, "damage")]);
}

/** Blank for a weapon that does no damage. Ammunition without dice of its own takes the launcher's. */
export function damageFormula({ weapon, ammunition }: Blow, large: boolean): string {
  const { damage } = ammunition?.damage.medium ? ammunition : weapon;
  return (large && damage.large) || damage.medium;
}

/** In tenths: nothing shrinks to less than one. */
const MOST_SHRUNK = -9;

/** A blow's dice gain or lose a tenth for each caster level of a change of size, rounded up. The two changes offset. */
export function sizeParts({ effects }: Sheet, rolled: number): Part[] {
  const levelOf = (trait: Trait): number =>
    Math.max(0, ...Object.values(effects).map(({ system }) => (system.adds.includes(trait) ? system.level : 0)));
  const tenths = Math.max(levelOf("enlarged") - levelOf("reduced"), MOST_SHRUNK);
  return total([part("size", Math.ceil((rolled * tenths) / 10))]).parts;
}
