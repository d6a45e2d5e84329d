import { dexterityReaction } from "../character/abilities.ts";
import { hasTrait } from "../creature/conditions.ts";
import type { Sheet } from "../creature/creature.ts";
import { conditionEffect } from "../creature/effect.ts";
import { itemsOf } from "../creature/equipment.ts";
import { rollKept, type Circumstance } from "../dice/advantage.ts";
import type { Procedure } from "../dice/roll.ts";
import { part, total, type Part } from "../parts.ts";
import type { Requests } from "../play/requests.ts";
import type { Creature, World } from "../play/world.ts";
import { refuse } from "../refusal.ts";
import { SURPRISE_FACTORS } from "./awareness.ts";
import { newTurn, sidesInPlay, SURPRISED_EFFECT, type Fight } from "./fight.ts";
import { enterPhase, isHiddenSide } from "./phase.ts";
import { fighters, fightOf, sideOf } from "./roster.ts";
import { addEffect, removeEffect } from "./ties.ts";

const SURPRISED_ON = 3;

type Watch = NonNullable<Requests["start"]["sides"]>[number];

function dexterityPart(sheets: Sheet[]): Part {
  const reactions = sheets.map((sheet) => (sheet.type === "character" ? dexterityReaction(sheet.abilities.dex) : 0));
  return part("dexterity", Math.max(...reactions));
}

/** §7.2: the modifiers go on the die that is kept. */
function* isSurprised(
  world: World,
  fight: Fight,
  { side, awareness, factors = [], modifier = 0 }: Watch,
): Procedure<boolean> {
  const sheets = fighters(world).flatMap(({ member, creature }) => (member.side === side ? [creature.sheet] : []));
  const circumstances: Circumstance[] = [];
  if (awareness !== "normal")
    circumstances.push({
      edge: awareness === "advantage" ? awareness : "disadvantage",
      cause: `awareness.${awareness}`,
    });
  if (sheets.every((sheet) => hasTrait(sheet, "noHearing")))
    circumstances.push({ edge: "disadvantage", cause: "noHearing" });

  const die = yield* rollKept(10, "high", circumstances);
  const modifiers = total([
    ...[...new Set(factors)].map((factor) => part(factor, SURPRISE_FACTORS[factor])),
    ...(world.options.dexterityInSurprise ? [dexterityPart(sheets)] : []),
    part("situation", modifier),
  ]);
  const surprised = die.kept + modifiers.value <= SURPRISED_ON;
  const hidden = isHiddenSide(world, fight, side);
  world.lines.push({
    kind: "side",
    side,
    name: sideOf(fight, side).name,
    die,
    modifiers: modifiers.parts,
    surprised,
    hidden,
  });
  return surprised;
}

/** §7.3: if nobody is surprised, or everybody, the first round begins as usual. */
export function* start(world: World, { sides: watches = [] }: Requests["start"]): Procedure {
  const fight = fightOf(world);
  if (fight.phase !== "muster") refuse("alreadyStarted");
  const inPlay = sidesInPlay(fight);
  if (inPlay.length === 0) refuse("noCombatants");
  for (const { side } of watches) sideOf(fight, side);
  world.title = { key: "start" };
  world.adoptRules(fight);

  // A fight that was stepped back may hold what its latecomers were given.
  for (const side of Object.values(fight.sides)) Object.assign(side, { die: null, surprise: null });
  for (const member of Object.values(fight.members)) member.turn = newTurn();

  // Whatever was shot in the last fight has been loaded since.
  for (const { creature } of fighters(world))
    for (const { missile } of itemsOf(creature.sheet, "weapon")) missile.reloads = 0;

  const caught = new Map<string, Watch>();
  // A side that is listed twice still rolls once.
  for (const watch of new Map(watches.map((each) => [each.side, each])).values()) {
    if (watch.awareness !== "aware" && inPlay.includes(watch.side) && (yield* isSurprised(world, fight, watch)))
      caught.set(watch.side, watch);
  }
  if (caught.size === 0 || caught.size === inPlay.length) {
    if (caught.size > 0) world.note("surpriseCancels");
    yield* enterPhase(fight, "declare", 1);
    return;
  }

  yield* enterPhase(fight, "surprise");
  for (const [id, side] of Object.entries(fight.sides)) {
    const ambushing = side.enemies.some((enemy) => caught.get(enemy)?.awareness === "ambushed");
    side.surprise = caught.has(id) ? "caught" : ambushing ? "ambushing" : "free";
  }
  for (const { member, creature } of fighters(world)) {
    if (!caught.has(member.side)) continue;
    member.turn.done = true;
    addEffect(world, creature, conditionEffect(["surprised"]), SURPRISED_EFFECT);
  }
}

export function recoverFromSurprise(world: World, creature: Creature): void {
  removeEffect(world, creature, SURPRISED_EFFECT);
}
