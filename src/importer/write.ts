/** A monster as text, in a form that a person can read and `readStatBlocks` reads back. Its labels are always English. */
import { formatFormula, parseFormula, repeatFormula } from "../rules/core/formula.ts";
import { itemsOf } from "../rules/model/inventory/equipment.ts";
import { scaled } from "../rules/model/schema/activity.ts";
import type { Defenses, Monster } from "../rules/model/schema/actor.ts";
import type { Power, Weapon } from "../rules/model/schema/items.ts";
import { SAVES } from "../rules/model/schema/saves.ts";
import { saveNeeded } from "../rules/model/statistics/saving-throws.ts";
import { otherNotation } from "../rules/model/statistics/statistics.ts";
import { loadFor } from "../rules/model/statistics/weapon-statistics.ts";
import { spaced, titleCase } from "./common/text.ts";

type Maybe = string | false | 0 | undefined;
const list = (parts: Maybe[], separator = ", "): string => parts.filter(Boolean).join(separator);
const signed = (value: number): string => (value < 0 ? String(value) : `+${value}`);
/** A name must not hold what parts the items of its list. */
const safe = (name: string): string =>
  name
    .replace(/[,;/&]| or | and /gi, " ")
    .replace(/\s+/g, " ")
    .trim();

function attackText(monster: Monster, weapon: Weapon): string {
  const { natural, magic, quantity } = weapon;
  const shot = weapon.reach === 0 ? loadFor(monster, weapon)?.ammunition : undefined;
  const { medium, large } = shot?.damage.medium ? shot.damage : weapon.damage;
  const rider = monster.items[weapon.rider];
  const details = list([
    medium,
    large && large !== medium && `${large} against large`,
    ...weapon.damageTypes,
    `reach ${weapon.reach} ft`,
    !natural && `speed ${weapon.speed}`,
    magic.bonus && `magic ${signed(magic.bonus)}`,
    !natural && quantity !== 1 && `quantity ${quantity}`,
    !natural && weapon.carry !== "ready" && "carried",
    rider && `with ${safe(rider.name).replace(/[()]/g, "")}`,
  ]);
  return `${natural ? weapon.routine : monster.attackRate} × ${safe(weapon.name)} (${details})`;
}

function attacksText(monster: Monster): string {
  const weapons = itemsOf(monster, "weapon").filter(({ natural, carry }) => natural || carry !== "stored");
  const [claws, held] = [true, false].map((natural) =>
    weapons.filter((weapon) => weapon.natural === natural).map((weapon) => attackText(monster, weapon)),
  );
  return list([list(claws ?? []), ...(held ?? [])], " or ") || "Nil";
}

function powerText({ name, kind, charges, casterLevel, activity }: Power): string {
  const { save, hitPoints, effect, area } = activity;
  const formula = hitPoints.change === "damage" ? parseFormula(hitPoints.formula) : null;
  const dice = formula && repeatFormula(formula, scaled(hitPoints.times, casterLevel));
  const [rounds, range] = [scaled(effect.duration, casterLevel), scaled(activity.range, casterLevel)];
  const modifier = save.modifier && signed(save.modifier);
  const limited = activity.affects.only.length + activity.affects.except.length > 0 || activity.hitDice.immuneFrom;
  const unsaid =
    (hitPoints.formula && !formula) ||
    limited ||
    effect.adds.length ||
    effect.ongoing.formula ||
    Object.values(effect.modifiers).some(Boolean);
  const details = list([
    spaced(kind),
    activity.magical && "magical",
    activity.attack && "must hit",
    range && `range ${range} ${activity.rangeUnit}`,
    area.shape && `${scaled(area.size, casterLevel)} ft ${area.shape}`,
    area.shape && area.width && `${area.width} ft wide`,
    area.shape && area.fromCaster && "from itself",
    save.category && list([`save against ${save.category}`, modifier, save.success === "half" && "for half"], " "),
    dice ? formatFormula({ ...dice, plus: dice.plus + scaled(hitPoints.bonus, casterLevel) }) : "",
    hitPoints.damageType,
    ...effect.conditions,
    rounds && `${rounds} rounds`,
    effect.durationDice && `${effect.durationDice} rounds`,
    spaced(activity.special),
    charges !== null && `${charges} uses`,
    unsaid && "and more",
  ]);
  return `${safe(name).replace(/[()]/g, "")} (${details})`;
}

function defensesText({ hitOnlyBy, regeneration, immune, conditions, resists, vulnerable }: Defenses): string {
  const needed = list(
    [hitOnlyBy.material !== "ordinary" && spaced(hitOnlyBy.material), hitOnlyBy.bonus && `+${hitOnlyBy.bonus}`],
    " or ",
  );
  const clause = (words: string, keys: string[]): Maybe => keys.length && `${words} ${list(keys)}`;
  return list(
    [
      needed && `${needed} weapon to hit`,
      clause("immune to", [...immune, ...conditions]),
      clause("half damage from", resists),
      clause("double damage from", vulnerable),
      regeneration && `regenerates ${regeneration} a round`,
    ],
    "; ",
  );
}

export function writeStatBlock(name: string, monster: Monster): string {
  const { armorClass, attackBonus, defenses } = monster;
  const { walk, fly, swim, climb, burrow } = monster.movement;
  const modes = list([
    walk && String(walk),
    fly && list([`Fl ${fly}`, /^[A-E]$/.test(monster.maneuverability) && `(${monster.maneuverability})`], " "),
    swim && `Sw ${swim}`,
    climb && `Cl ${climb}`,
    burrow && `Br ${burrow}`,
  ]);
  const lines = {
    Name: name,
    Size: titleCase(monster.size),
    Kinds: list(monster.kinds),
    Alignment: monster.alignment,
    // Below 10 the larger figure is the descending one, and the pair alone would be read the other way round.
    AC: `${armorClass} [${armorClass < 10 ? "descending " : ""}${otherNotation(armorClass)}]`,
    HD: monster.hitDice,
    hp: `${monster.hp.max}${monster.rollsHitPoints ? " (each token rolls)" : ""}`,
    Attack: `${signed(attackBonus)} [THAC0 ${otherNotation(attackBonus)}]`,
    Attacks: attacksText(monster),
    "Damage Bonus": monster.damageBonus && signed(monster.damageBonus),
    "Movement Rate": walk >= 60 ? modes.replace(/^\d+/, '$&"') : modes || "0",
    Saves: list(SAVES.map((save) => `${save} ${saveNeeded(monster, save)}`)),
    Morale: String(monster.morale),
    "Magic Resistance": defenses.magicResistance && `${defenses.magicResistance}%`,
    "Special Defenses": defensesText(defenses),
    Powers: list(itemsOf(monster, "power").map(powerText), "; "),
    Spells: list(itemsOf(monster, "spell").map((spell) => spell.name)),
    "Caster Level": monster.casterLevel > 1 && String(monster.casterLevel),
    "Turns As": monster.turnsAs || "Nil",
    Intelligence: monster.intelligence,
    "No. Appearing": monster.numberAppearing,
    Treasure: monster.treasure,
    XP: String(monster.xp),
    Notes: monster.notes,
  };
  const written = Object.entries(lines).map(([label, text]) => text && `${label}: ${text.replace(/\s+/g, " ").trim()}`);
  return list(written, "\n");
}
