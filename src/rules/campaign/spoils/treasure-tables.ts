import { sum } from "../../core/numbers.ts";
import { refuse } from "../../core/refusal.ts";
import { rollFormula, type Rolled, type Rule } from "../../core/roll.ts";
import type { Possession } from "../../model/schema/items.ts";
import type { TreasureResult, TreasureTables } from "./records.ts";
import type { Component } from "./treasure-types.ts";

const [MAGIC, ARMOR, WEAPONS] = ["Magic Items", "Magic Armor", "Magic Weapons"];

/** The names of the roll tables that the treasure types call for. */
export const TABLE_NAMES: Partial<Record<Component, string>> = {
  gems: "Gems",
  art: "Art Objects",
  any: MAGIC,
  arms: MAGIC,
  unarmed: MAGIC,
  potion: "Potions",
  scroll: "Scrolls",
};

const DEEPEST = 5;

function allows(component: Component, { table }: TreasureResult): boolean {
  if (component === "arms") return table === ARMOR || table === WEAPONS;
  return component !== "unarmed" || table !== WEAPONS;
}

interface Drawn {
  items: Possession[];
  dice: Rolled[];
}

/** Draws `count` things with one handful of dice for each table on the way. */
export function* draw(
  tables: TreasureTables,
  component: Component,
  count: number,
  name = TABLE_NAMES[component] ?? "",
  depth = 0,
): Rule<Drawn> {
  const listed = Object.hasOwn(tables, name) ? (tables[name] ?? []) : [];
  const prizes = listed.filter((prize) => depth > 0 || allows(component, prize));
  if (prizes.length === 0 || depth > DEEPEST) refuse("badTreasureTable", { name });
  const rolled = yield* rollFormula({ count, faces: sum(prizes.map(({ weight }) => weight)), plus: 0 });
  const drawn: Drawn = { items: [], dice: [rolled] };
  let passed = 0;
  for (const { weight, item, table } of prizes) {
    const low = passed;
    passed += weight;
    const hits = rolled.faces.filter((face) => face > low && face <= low + weight).length;
    if (item) drawn.items.push(...Array<Possession>(hits).fill(item));
    else if (hits > 0) {
      const { items, dice } = yield* draw(tables, component, hits, table ?? "", depth + 1);
      drawn.items.push(...items);
      drawn.dice.push(...dice);
    }
  }
  return drawn;
}
