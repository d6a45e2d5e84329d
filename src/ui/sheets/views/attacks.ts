import { hasTwoGrips } from "../../../rules/campaign/party/grip.ts";
import { formatFormula, parseFormula } from "../../../rules/core/formula.ts";
import { part, total } from "../../../rules/core/parts.ts";
import { formatRate, parseRate } from "../../../rules/core/rate.ts";
import { trainingWith } from "../../../rules/model/character/proficiencies.ts";
import { GRAPPLE, UNARMED } from "../../../rules/model/inventory/bare-hands.ts";
import { inHand, weaponSpeed } from "../../../rules/model/inventory/equipment.ts";
import type { Sheet } from "../../../rules/model/schema/actor.ts";
import type { Item, Weapon } from "../../../rules/model/schema/items.ts";
import { baseRate, rateTotal } from "../../../rules/model/statistics/attack-rate.ts";
import { pace } from "../../../rules/model/statistics/conditions.ts";
import * as figures from "../../../rules/model/statistics/weapon-statistics.ts";
import { attackBonusText, explain, say, signed, terms } from "../../format.ts";

export interface AttackRow {
  id: string;
  name: string;
  /** False for bare hands, which have no item to open. */
  owned: boolean;
  drawable: boolean;
  ready: boolean;
  note: string;
  bonus: string;
  bonusTip: string;
  damage: string;
  damageTip: string;
  speed: number;
  speedTip: string;
  rate: string;
  rateTip: string;
  ammunition: string;
}

/** §12: labels for what the figures already say. They change none. */
export function weaponProperties(weapon: Weapon): string[] {
  const { missile } = weapon;
  const properties = {
    twoHanded: weapon.twoHanded && !hasTwoGrips(weapon),
    handAndAHalf: hasTwoGrips(weapon),
    thrown: figures.isThrown(weapon),
    ammunition: missile.ranges.some(({ ammunition }) => ammunition !== ""),
    finesse: weapon.finesse,
    loading: missile.kind !== "none" && (missile.loading || (parseRate(missile.rate)?.rounds ?? 1) > 1),
    reach: weapon.reach > 5,
    set: weapon.sets,
    charge: weapon.doublesOnCharge,
  };
  return Object.entries(properties).flatMap(([key, has]) => (has ? say(`Property.${key}`) : []));
}

function missileNotes(sheet: Sheet, weapon: Weapon): string[] {
  if (weapon.missile.kind === "none") return [];
  const load = figures.loadFor(sheet, weapon);
  if (!load) return [say("Sheet.noAmmunition")];
  const { distance } = weapon.missile;
  const ranges = distance ? say(`Range.${distance}`) : say("Sheet.ranges", { ...load.bands });
  if (weapon.reach === 0) {
    return [load.ammunition?.name ?? "", ranges, weapon.missile.reloads > 0 ? say("Sheet.reloading") : ""];
  }
  const blow = { weapon, missile: true };
  const bonus = signed(figures.attackTotal(sheet, blow).value);
  return [say("Sheet.thrown", { bonus, rate: formatRate(baseRate(sheet, blow)), ranges })];
}

function damageOf(sheet: Sheet, blow: figures.Blow): Pick<AttackRow, "damage" | "damageTip"> {
  const dice = [false, true].map((large) => figures.damageFormula(blow, large));
  if (!dice.some(Boolean)) return { damage: "—", damageTip: "" };
  const { value, parts } = figures.damageTotal(sheet, blow);
  const plus = (extra: number): string =>
    [...new Set(dice)]
      .map((text) => parseFormula(text))
      .map((formula) => (formula ? formatFormula({ ...formula, plus: formula.plus + extra }) : "—"))
      .join(" / ");
  return { damage: plus(value), damageTip: plus(0) + terms(parts) };
}

function rateText(sheet: Sheet, blow: figures.Blow): string {
  const [rate, speed] = [formatRate(baseRate(sheet, blow)), pace(sheet)];
  return speed === 1 ? rate : `${rate} ×${speed}`;
}

function rateTip(sheet: Sheet, blow: figures.Blow): string {
  const [{ value, parts }, speed] = [rateTotal(sheet, blow), pace(sheet)];
  return explain(total([...parts, part(speed > 1 ? "hasted" : "slowed", value * (speed - 1))]));
}

function ammunitionLeft({ weapon, missile, ammunition }: figures.Blow): string {
  if (ammunition) return String(ammunition.quantity);
  if (figures.isThrown(weapon)) return String(weapon.quantity);
  return missile && weapon.missile.ranges.every((bands) => bands.ammunition !== "") ? "0" : "";
}

function attackRow(sheet: Sheet, weapon: Weapon): AttackRow {
  const blow = figures.usualBlow(sheet, weapon);
  const toHit = figures.attackTotal(sheet, blow);
  const speed = weaponSpeed(weapon);
  const owned = weapon.id in sheet.items;
  const training = sheet.type === "character" ? trainingWith(sheet, weapon) : "proficient";
  const notes = [
    training === "proficient" ? "" : say(`Training.${training}`),
    sheet.items[weapon.rider]?.name ?? "",
    ...missileNotes(sheet, weapon),
  ];
  return {
    id: weapon.id,
    name: owned ? weapon.name : say(`Sheet.${weapon.id}`),
    owned,
    drawable: owned && !weapon.natural,
    ready: owned && (weapon.natural || inHand(weapon)),
    note: notes.filter(Boolean).join(" · "),
    bonus: attackBonusText(toHit.value),
    bonusTip: explain(toHit),
    ...damageOf(sheet, blow),
    speed,
    speedTip: weapon.natural ? "" : explain(total([part("weapon", weapon.speed), part("magic", speed - weapon.speed)])),
    rate: rateText(sheet, blow),
    rateTip: rateTip(sheet, blow),
    ammunition: ammunitionLeft(blow),
  };
}

export function attackRows(sheet: Sheet, items: Item[]): AttackRow[] {
  const weapons = items.filter((item) => item.type === "weapon").filter((w) => w.natural || w.carry !== "stored");
  return [...weapons, UNARMED, GRAPPLE].map((weapon) => attackRow(sheet, weapon));
}
