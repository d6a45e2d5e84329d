import { part } from "../core/parts.ts";
import { rollFormula, type Procedure } from "../core/roll.ts";
import { rollUnder } from "../resolve/checks/rolls.ts";
import { slay } from "../resolve/damage/vitality.ts";
import type { Creature, World } from "../state/draft.ts";
import { plainSum } from "../state/report.ts";

/** Percent, by Constitution from 1. */
const SURVIVAL = [25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 88, 90, 95, 97, 99, 99, 99, 99, 99, 99, 99, 100];

/** A monster has no Constitution written down, so one is rolled for the occasion. */
function* constitutionOf(world: World, { id, sheet }: Creature): Procedure<number> {
  if (sheet.type === "character") return sheet.abilities.con;
  const rolled = yield* rollFormula({ count: 3, faces: 6, plus: 0 });
  world.note("rollsConstitution", { who: id, sum: plainSum(rolled), gmOnly: true });
  return rolled.value;
}

/** Magic that ages a creature can kill it, where the table plays that. True if it lives. */
export function* survivesAging(world: World, creature: Creature): Procedure<boolean> {
  if (!world.options.hasteShock) return true;
  const chance = part("constitution", SURVIVAL[(yield* constitutionOf(world, creature)) - 1] ?? 100);
  const lives = yield* rollUnder(world, creature, { kind: "systemShock" }, 100, [chance]);
  if (!lives) slay(world, creature);
  return lives;
}
