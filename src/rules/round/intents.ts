import type { Requests } from "../commands/requests.ts";
import type { RuleOptions } from "../core/options.ts";
import { refusal, refuse, type Refusal } from "../core/refusal.ts";
import { orderingOf } from "../resolve/turn/order-of-play.ts";
import type { World } from "../state/draft.ts";
import { anyDieRolled, INTENTS, isCasting, type Fight, type Intent, type Member } from "../state/fight.ts";

const ASKED: Record<RuleOptions["declarations"], readonly Intent[]> = { casters: [], everyone: INTENTS };

/** What may be declared besides a spell. */
export function intentsAsked(options: RuleOptions): readonly Intent[] {
  const { declares, disrupts } = orderingOf(options);
  return declares ? ASKED[options.declarations].filter((intent) => disrupts === true || intent !== "disrupt") : [];
}

/** A GM's own sides stay open until their die falls, since a player may roll early. */
export function whyNoDeclaring({ table, options }: World, fight: Fight, { side }: Member): Refusal | null {
  if (!orderingOf(options).declares) return refusal("noDeclaring");
  if (fight.phase === "muster") return null;
  const rolled = table.sender.isGM ? fight.sides[side]?.die !== null : anyDieRolled(fight);
  return fight.phase !== "declare" || rolled ? refusal("declarationsClosed") : null;
}

export function intend(world: World, { who, intent }: Requests["intend"]): void {
  const { fight } = world;
  if (!intentsAsked(world.options).includes(intent)) refuse("noIntents");
  world.title = { key: "intend" };
  for (const id of [who].flat()) {
    const member = world.enrolled(id);
    if (!fight || !member) refuse("notInFight");
    world.uphold(whyNoDeclaring(world, fight, member));
    if (isCasting(member)) member.turn.declaration = null;
    Object.assign(member.turn, { intent, passed: true });
  }
}
