import { refuse } from "../core/refusal.ts";
import type { Power } from "../model/schema/items.ts";
import { spendAction } from "../resolve/turn/action.ts";
import type { Creature, World } from "../state/draft.ts";
import type { Member } from "../state/fight.ts";
import { orderingOf } from "./order/lookup.ts";
import { fightOf } from "./roster.ts";

/** A scroll takes as long as its spell would. Where spells are not declared, that is one action. */
export function takesSeveralRounds({ options }: World, { kind, castingTime: { value, unit } }: Power): boolean {
  return kind === "scroll" && unit === "rounds" && value > 1 && orderingOf(options).declares;
}

/** Spends the action on such a scroll, unless this is its last round. A round without reading starts it again. */
export function readsOn(world: World, reader: Creature, member: Member, scroll: Power): boolean {
  if (!takesSeveralRounds(world, scroll)) return false;
  const { phase, elapsed } = fightOf(world);
  if (phase === "surprise") refuse("tooSlowForSurprise");
  const { reading } = member;
  const rounds = 1 + (reading?.item === scroll.id && reading.elapsed >= elapsed - 1 ? reading.rounds : 0);
  const left = scroll.castingTime.value - rounds;
  if (left <= 0) return false;
  spendAction(world, reader, "use");
  member.reading = { item: scroll.id, rounds, elapsed };
  world.note("readsOn", { who: reader.id, data: { name: scroll.name, rounds: left }, secret: ["name"] });
  return true;
}
