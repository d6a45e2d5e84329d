import type { Ability } from "./abilities.ts";
import type { Activity } from "./activity.ts";
import type { ClassData, ProficiencyGroup } from "./class.ts";
import type { RaceData } from "./race.ts";
import type { Supplies } from "./supplies.ts";

export const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"] as const;
export type Size = (typeof SIZES)[number];

/** `ready` is in hand for a weapon, worn for armor, and first choice for ammunition. `stored` is left behind. */
export const CARRIES = ["ready", "carried", "stored"] as const;
const PHYSICAL_DAMAGE = ["slashing", "piercing", "bludgeoning"] as const;
export const DAMAGE_TYPES = [...PHYSICAL_DAMAGE, "fire", "cold", "lightning", "acid", "poison", "force"] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];
export const MATERIALS = ["ordinary", "silver", "coldIron"] as const;
export type Material = (typeof MATERIALS)[number];
/** `learned` goes by the wielder's weapon proficiencies; the others overrule them. */
export const TRAININGS = ["learned", "proficient", "notProficient", "specialist"] as const;

/** The kinds that the tables for specialists' rates of fire and for Strength tell apart. */
export const MISSILE_KINDS = [
  "none",
  "thrown",
  "dagger",
  "dart",
  "bow",
  "sling",
  "handCrossbow",
  "lightCrossbow",
  "heavyCrossbow",
  "blowgun",
  "firearm",
] as const;
export type MissileKind = (typeof MISSILE_KINDS)[number];

/** `near` is 30 feet, and `far` is as far as can be seen. */
export const DISTANCES = ["near", "far"] as const;

/** Why a spell that is cast by a roll cannot be tried: until a rest, or until the GM says. */
export const LAPSES = ["lost", "penance"] as const;

export const ARMOR_KINDS = ["armor", "shield", "helmet", "protection"] as const;

/** The columns of the thief's armor table; `heavy` armor allows no skill at all. */
export const BULKS = ["none", "leather", "elvenChain", "studded", "chain", "heavy"] as const;
export type Bulk = (typeof BULKS)[number];

export const SPELL_LISTS = ["wizard", "priest"] as const;
export const CASTING_UNITS = ["count", "rounds"] as const;
export const POWER_KINDS = [
  "potion",
  "scroll",
  "wand",
  "rod",
  "staff",
  "ring",
  "miscellaneous",
  "innate",
  "breath",
  "onHit",
] as const;
export type PowerKind = (typeof POWER_KINDS)[number];

/** The rows of the item saving throw table. */
export const SUBSTANCES = [
  "bone",
  "cloth",
  "glass",
  "leather",
  "metal",
  "oil",
  "paper",
  "potion",
  "pottery",
  "rock",
  "rope",
  "thickWood",
  "thinWood",
] as const;
export type Substance = (typeof SUBSTANCES)[number];

export interface Gear {
  carry: (typeof CARRIES)[number];
  quantity: number;
  /** Pounds, for one. */
  weight: number;
  /** The gear slots that a stack fills, and how many make a stack. Either is worked out where it is not given. */
  gearSlots?: number | null;
  perSlot?: number | null;
  /** Copper pieces, for one. */
  cost: number;
  /** The id of the container that it is packed in. */
  container: string;
  /** Blank unless the item is unidentified, and going by another name. */
  trueName: string;
  /** The picture that it had before it was given a plain one. */
  trueImg?: string;
  /** Blank for what its kind is usually made of. */
  substance?: Substance | "";
}

export interface EquipmentData extends Gear, Supplies {
  /** Taken up while it is ready; 0 for something that is worn. */
  hands: number;
  /** Pounds; 0 for anything but a container. */
  capacity: number;
  /** What it holds adds nothing to the load. */
  weightless: boolean;
  /** A gem or an art object, which sells for its whole cost. */
  valuable: boolean;
}

/** What a weapon or a piece of ammunition does to what it strikes. */
export interface WeaponDamage {
  /** Formulas against Small or Medium and against Large targets; blank where the ammunition decides. */
  damage: { medium: string; large: string };
  damageTypes: DamageType[];
  material: Material;
  magic: {
    bonus: number;
    /** Totals, not additions: +1, +3 against trolls is `{ kind: "troll", bonus: 3 }`. */
    foes: { kind: string; bonus: number }[];
  };
}

/** The far edge of each band, in yards. A short range of 0 means that the weapon cannot hit nearer than half its medium. */
export interface RangeBands {
  /** The `kind` of ammunition that these ranges are for; blank when the weapon needs none. */
  ammunition: string;
  short: number;
  medium: number;
  long: number;
}

export interface WeaponData extends Gear, WeaponDamage {
  /** Claws and teeth are always ready, and add nothing to initiative. */
  natural: boolean;
  /** How many times a natural attack strikes in the routine. */
  routine: number;
  size: Size;
  speed: number;
  /** Feet; 0 for a weapon that cannot be used in melee. */
  reach: number;
  twoHanded: boolean;
  /** The figures of the grip that is not in use; blank damage for a weapon with only one. */
  otherGrip: { speed: number; damage: WeaponDamage["damage"]; againstArmor: string };
  /** Added to hit in melee against armor types 2 to 10, such as `-2/-1/0/0/0/0/0/1/2`. Blank for none. */
  againstArmor: string;
  /** Strikes with the better of Strength and Dexterity, where abilities give modifiers. */
  finesse: boolean;
  /** The proficiency that covers it; blank for one of its own name. */
  family: string;
  /** Doubles its damage in a charge, as a lance does. */
  doublesOnCharge: boolean;
  /** Can be set against a charge. */
  sets: boolean;
  training: (typeof TRAININGS)[number];
  missile: {
    kind: MissileKind;
    /** Shots over rounds, such as `2/1` or `1/2`. */
    rate: string;
    ranges: RangeBands[];
    /** Reload actions still needed before the next shot. */
    reloads: number;
    /** Is reloaded by not moving on a turn. */
    loading: boolean;
    /** Takes the place of the range bands, and has no penalty. */
    distance: (typeof DISTANCES)[number] | "";
    againstArmor: string;
  };
  /** The id of one of the wielder's powers, which strikes with every hit. */
  rider: string;
}

export interface AmmunitionData extends Gear, WeaponDamage {
  kind: string;
}

export interface ArmorData extends Gear {
  kind: (typeof ARMOR_KINDS)[number];
  /** What it adds to the unarmored 10, before magic. */
  bonus: number;
  magicBonus: number;
  bulk: Bulk;
  metal: boolean;
  mithral?: boolean;
}

export interface CastingTime {
  value: number;
  /** `count` adds to initiative; `rounds` resolves at the end of the last one. */
  unit: (typeof CASTING_UNITS)[number];
}

export interface SpellData {
  school: string;
  sphere: string;
  /** The name of its reversed form. */
  reverse: string;
  list: (typeof SPELL_LISTS)[number];
  /** 0 for a cantrip or minor blessing, which is never expended. */
  level: number;
  components: { verbal: boolean; somatic: boolean; material: boolean };
  castingTime: CastingTime;
  /** Copies in memory. */
  memorized: number;
  /** Copies cast or lost since a character's last rest, whose slots stay empty until the next. */
  spent?: number;
  /** These two count only where spells are cast by a roll. A shared spell is open to both lists. */
  lapse: (typeof LAPSES)[number] | "";
  shared: boolean;
  activity: Activity;
}

/** A magic item that is used, or a creature's own power. */
export interface PowerData extends Gear {
  kind: PowerKind;
  /** Null for a power without limit. Potions and scrolls spend their quantity instead. */
  charges: number | null;
  /** What a rest brings its charges back up to. */
  daily?: number;
  casterLevel: number;
  /** These two count for a scroll only. Anyone can read one that is of neither list. */
  castingTime: CastingTime;
  list?: SpellData["list"] | "";
  activity: Activity;
}

export interface ProficiencyData {
  /** Blank for a proficiency that is never checked. */
  ability: Ability | "";
  description: string;
  modifier: number;
  slots: number;
  /** The class groups that learn it at that cost; empty for all. */
  groups: ProficiencyGroup[];
  extraSlots: number;
}

interface Owned<Type extends string> {
  type: Type;
  id: string;
  name: string;
  img: string;
}

export type Weapon = Owned<"weapon"> & WeaponData;
export type Ammunition = Owned<"ammunition"> & AmmunitionData;
export type Armor = Owned<"armor"> & ArmorData;
export type Spell = Owned<"spell"> & SpellData;
export type Power = Owned<"power"> & PowerData;
export type Proficiency = Owned<"proficiency"> & ProficiencyData;
export type Equipment = Owned<"gear"> & EquipmentData;
export type Race = Owned<"race"> & RaceData;
export type CharacterClass = Owned<"class"> & ClassData;

/** Whatever can be carried. */
export type Possession = Weapon | Ammunition | Armor | Power | Equipment;
export type Item = Possession | Spell | Proficiency | Race | CharacterClass;
