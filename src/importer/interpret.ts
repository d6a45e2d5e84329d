/** Understands one creature's labelled values. */
import { UNDEAD_RANKS } from "../rules/model/schema/actor.ts";
import { bonusForHitDice, parseHitDice } from "../rules/model/schema/hit-dice.ts";
import { SAVES } from "../rules/model/schema/saves.ts";
import { monsterSave } from "../rules/model/statistics/saving-throws.ts";
import {
  DEFAULTS,
  warnInto,
  type Cells,
  type Entry,
  type StatBlock,
  type StatField,
  type StatSlot,
  type Warn,
} from "./common/stat-block.ts";
import { isNil } from "./common/text.ts";
import { withoutNear } from "./layout/near.ts";
import { readArmorClass, readAttackBonus } from "./values/armor.ts";
import { readArmament, type Armament } from "./values/attacks.ts";
import { readDefenses } from "./values/defenses.ts";
import { firstInteger, within } from "./values/figure.ts";
import { averageHitPoints, readVitality } from "./values/hit-dice.ts";
import { readMovement } from "./values/movement.ts";
import { attachRiders, readPowers } from "./values/powers.ts";
import { readMagicResistance, readMorale, readSize, readXp } from "./values/traits.ts";

const said = (...texts: (string | undefined)[]): string => texts.filter((text) => text && !isNil(text)).join("; ");

/** A creature named for one of the undead is turned as one, unless its block says otherwise. */
function readNature({ name = "", kinds, turnsAs }: Cells, warn: Warn): Pick<StatBlock, "kinds" | "turnsAs"> {
  const listed = (kinds ?? "")
    .toLowerCase()
    .split(/, ?/)
    .filter((kind) => kind && kind.length <= 40);
  const stated = UNDEAD_RANKS.find((rank) => rank === turnsAs?.toLowerCase());
  if (turnsAs !== undefined && !stated && !isNil(turnsAs)) warn("turnsAs", "unread", turnsAs);
  const noun = /([a-z]+?)(?:e?s)?(?: ?[,(].*)?$/.exec(
    name.toLowerCase().replace(/ies\b/, "ie").replace("specter", "spectre"),
  )?.[1];
  const implied = UNDEAD_RANKS.find(
    (rank) => rank !== "special" && noun && [noun, `${noun}e`, noun.replace(/ie$/, "y")].includes(rank),
  );
  if (turnsAs !== undefined || !implied) return { kinds: listed, turnsAs: stated ?? "" };
  warn("turnsAs", "assumed", name, implied);
  return { kinds: [...new Set(["undead", ...listed])], turnsAs: implied };
}

function checkSaves({ saves, intelligence = "" }: Cells, hitDice: string, warn: Warn): void {
  if (!saves) return;
  const own = SAVES.map((save) => monsterSave({ hitDice, intelligence }, save)).join();
  if (saves.match(/\d+/g)?.join() !== own) warn("saves", "ownSaves", saves);
}

function readSpecials(cells: Cells, armament: Armament, warn: Warn): Pick<StatBlock, "defenses" | "powers"> {
  const { specialAttacks, specialDefenses, special } = cells;
  const { defenses, rest } = readDefenses(said(specialDefenses, special), readMagicResistance(cells, warn));
  const riders = attachRiders(armament.wording, said(specialAttacks, special), warn);
  const powers = [...readPowers(cells.powers ?? "", warn), ...riders];
  const onlyRider = riders.length > 0 && !/[,;]| and /.test(specialAttacks ?? "");
  if (said(specialAttacks) && !onlyRider) warn("specialAttacks", "leftToGm", specialAttacks);
  if (rest.length > 0) warn(specialDefenses ? "specialDefenses" : "specialAttacks", "leftToGm", rest.join("; "));
  return { defenses, powers };
}

export function interpret({ extras, source, warnings, ...entry }: Entry): StatBlock {
  const warn = warnInto(warnings);
  const cells = withoutNear(entry.cells, warn);
  const bounded = (slot: StatSlot, field: StatField, range: [number, number]): number | null => {
    const text = cells[slot];
    return text === undefined ? null : within(field, text, firstInteger(text), range, warn);
  };

  const armorClass = readArmorClass(cells, warn);
  const { known, ...vitality } = readVitality(cells, warn);
  const dice = parseHitDice(vitality.ownHitDice);
  const level = dice?.level ?? 0;
  let attackBonus = readAttackBonus(cells, warn);
  if (attackBonus === null && vitality.hitDice !== null) {
    attackBonus = bonusForHitDice(level, vitality.ownHitDice.includes("+") ? (dice?.hitPoints.plus ?? 0) : 0);
    warn("attackBonus", "fromHitDice", "", attackBonus < 0 ? attackBonus : `+${attackBonus}`);
  }
  const size = readSize(cells, warn);
  const armament = readArmament(cells, size, warn);
  const block: StatBlock = {
    name: cells.name?.slice(0, 120) || null,
    armorClass,
    attackBonus,
    ...vitality,
    ...readMovement(cells, warn),
    attacksPerRound: armament.attacksPerRound,
    attacks: armament.attacks,
    attackRate: armament.attackRate,
    damageBonus: bounded("damageBonus", "damage", [-20, 50]) ?? armament.damageBonus,
    morale: readMorale(cells, warn),
    xp: readXp(cells, warn),
    size,
    ...readSpecials(cells, armament, warn),
    ...readNature(cells, warn),
    casterLevel: bounded("casterLevel", "text", [1, 30]) ?? 1,
    cells,
    extras,
    warnings,
    source,
  };
  checkSaves(cells, vitality.ownHitDice, warn);
  // The games that give movement in feet, or saves by class, roll morale on 2d6.
  const basic = warnings.some(({ kind }) => kind === "feet" || kind === "ownSaves" || kind === "dualSum");
  if (basic && block.morale !== null && block.morale <= 12) warn("morale", "moraleScale", "", block.morale);

  const gaps: [StatField, unknown, string | number][] = [
    ["name", block.name, "—"],
    ["armorClass", armorClass, DEFAULTS.armorClass],
    ["attackBonus", attackBonus, `+${fallbackBonus(block)}`],
    ["hitDice", known || null, DEFAULTS.hitDice],
    ["hitPoints", block.hitPoints, averageHitPoints(block.ownHitDice)],
    ["move", block.move, DEFAULTS.move],
    ["attacks", block.attacksPerRound, "—"],
    ["morale", block.morale, DEFAULTS.morale],
    ["xp", block.xp, DEFAULTS.xp],
  ];
  for (const [field, value, instead] of gaps) {
    if (value === null && !warnings.some((each) => each.field === field)) warn(field, "missing", "", instead);
  }
  return block;
}

/** Without a THAC0 or Hit Dice, the actor attacks by the dice that stand in for them. */
export function fallbackBonus({ ownHitDice }: StatBlock): number {
  return bonusForHitDice(parseHitDice(ownHitDice)?.level ?? 0);
}
