import { refusal, type Refusal } from "../../core/refusal.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import type { Spell } from "../../model/schema/items.ts";
import { hasTrait } from "../../model/statistics/conditions.ts";
import type { Creature, World } from "../../state/draft.ts";
import { isCasting, isOnOpenCount, type Member } from "../../state/fight.ts";
import { asCountOpened } from "../../state/ties.ts";
import { castingOf } from "./casting-methods.ts";

export function whyCannotCast(sheet: Sheet, { components }: Spell): Refusal | null {
  if (hasTrait(sheet, "noActions")) return refusal("cannotAct");
  if (components.verbal && hasTrait(sheet, "noSpeech")) return refusal("cannotSpeak");
  if (components.somatic && hasTrait(sheet, "noGestures")) return refusal("cannotGesture");
  return null;
}

export function interrupt(world: World, { id, sheet }: Creature, { turn }: Member, key: string): void {
  if (!turn.declaration) return;
  const spell = sheet.items[turn.declaration.spell];
  if (spell?.type === "spell") castingOf(world.options).spoil(spell, sheet);
  turn.declaration.state = "lost";
  turn.action = "cast";
  world.note(key, { who: id, data: { name: turn.declaration.name }, secret: ["name"] });
}

/** §6.3: what spoils a spell must come before it, so nothing done on the caster's own count does. */
export function spoilableCaster(world: World, { id }: Creature): Member | null {
  const member = world.member(id);
  return member && isCasting(member) && !(world.onCount !== null && isOnOpenCount(world.fight, member)) ? member : null;
}

export function interruptByDamage(world: World, creature: Creature): void {
  const member = spoilableCaster(world, creature);
  if (member) interrupt(world, creature, member, "spoiledByDamage");
}

/** A hit or a failed save spoils a spell even where it does no damage, if the table plays that. */
export function interruptByHit(world: World, creature: Creature): void {
  const member = world.options.spoiling === "anyHit" ? spoilableCaster(world, creature) : null;
  if (member) interrupt(world, creature, member, "spoiledByHit");
}

export function interruptByCondition(world: World, creature: Creature, member: Member): void {
  const { declaration } = member.turn;
  if (declaration?.state !== "pending") return;
  const sheet = isOnOpenCount(world.fight, member) ? asCountOpened(world, creature) : creature.sheet;
  const spell = sheet.items[declaration.spell];
  if (spell?.type !== "spell") member.turn.declaration = null;
  else if (whyCannotCast(sheet, spell)) interrupt(world, creature, member, "spoiledByCondition");
}
