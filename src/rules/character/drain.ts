import { slay } from "../combat/dying.ts";
import type { Character, Monster } from "../creature/creature.ts";
import { parseHitDice } from "../creature/hit-dice.ts";
import type { Creature, World } from "../play/world.ts";
import { characterLevel, currentClasses } from "./classes.ts";
import { experienceFor, shares } from "./experience.ts";
import { latestClass, loseLevel } from "./levels.ts";

const BEST_MONSTER_BONUS = 15;

/** Returns whether any level is left. Experience falls to halfway up the level that remains. */
function drainCharacter(character: Character): boolean {
  const held = latestClass(character);
  if (held) loseLevel(character, held);
  for (const each of currentClasses(character).filter((each) => each === held)) {
    const [now, next] = [experienceFor(character, each, each.level), experienceFor(character, each, each.level + 1)];
    character.xp = Math.min(character.xp, Math.floor((now + next) / 2) * shares(character));
  }
  return characterLevel(character) > 0;
}

/** The monsters' table improves by two at every odd Hit Die. */
function monsterBonus(hitDice: number): number {
  return Math.min(hitDice - 1 + (hitDice % 2), BEST_MONSTER_BONUS);
}

/** Returns whether any Hit Die is left. */
function drainMonster(monster: Monster): boolean {
  const { level = 0, hitPoints } = parseHitDice(monster.hitDice) ?? {};
  if (level <= 1) return false;
  const plus = hitPoints?.count === level ? hitPoints.plus : 0;
  const lost = Math.floor(monster.hp.max / level);
  monster.hitDice = `${level - 1}${plus > 0 ? `+${plus}` : plus || ""}`;
  monster.attackBonus += monsterBonus(level - 1) - monsterBonus(level);
  monster.hp.max -= lost;
  monster.hp.value = Math.max(monster.hp.value - lost, Math.min(monster.hp.value, 1));
  return true;
}

/** A character loses its latest levels and a monster its Hit Dice. Either dies with none left. */
export function drainLevels(world: World, creature: Creature, levels: number): void {
  if (levels < 1) return;
  const { sheet } = creature;
  let [alive, count] = [true, 0];
  for (; alive && count < levels; count++)
    alive = sheet.type === "character" ? drainCharacter(sheet) : drainMonster(sheet);
  world.note("levelsDrained", { who: creature.id, data: { count } });
  if (!alive) slay(world, creature);
}
