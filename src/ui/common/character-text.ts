import type { RuleOptions } from "../../rules/core/options.ts";
import type { Obstacle } from "../../rules/model/character/requirements.ts";
import type { Boon } from "../../rules/model/schema/boons.ts";
import { asChange, COINS } from "../../rules/model/schema/coins.ts";
import type { Possession } from "../../rules/model/schema/items.ts";
import { loadMethodOf } from "../../rules/model/statistics/load.ts";
import { numberText, say, signed } from "./format.ts";

/** "15 lb" or "2 slots". */
export function loadText(amount: number, options: RuleOptions): string {
  const { unit } = loadMethodOf(options);
  return say(`LoadUnit.${unit}.${amount === 1 ? "one" : "many"}`, { amount: numberText(amount) });
}

/** What a whole stack adds to the load; blank for nothing. */
export function burdenText(item: Possession, options: RuleOptions): string {
  const amount = loadMethodOf(options).burden(item);
  return amount > 0 ? loadText(amount, options) : "";
}

/** "+2 Strength". */
export function boonText(boon: Boon, amount: number): string {
  return `${signed(amount)} ${say(`Boon.${boon}`)}`;
}

/** "12 gp 5 sp". */
export function moneyText(copper: number): string {
  const purse = asChange(Math.abs(copper));
  const coins = COINS.flatMap((coin) =>
    purse[coin] > 0 ? say(`Money.${coin}`, { count: thousandsText(purse[coin]) }) : [],
  );
  return (copper < 0 ? "−" : "") + (coins.join(" ") || say("Money.gp", { count: 0 }));
}

/** "12,500". */
export function thousandsText(value: number): string {
  return value.toLocaleString(game.i18n.lang);
}

/** "Str 12+, Cha 17+". */
export function obstaclesText(obstacles: Obstacle[]): string {
  const text = (obstacle: Obstacle): string =>
    say(
      `Obstacle.${obstacle.kind}`,
      "ability" in obstacle ? { name: say(`AbilityShort.${obstacle.ability}`), score: obstacle.score } : undefined,
    );
  return obstacles.map(text).join(", ");
}
