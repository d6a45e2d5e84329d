import { option } from "../data/settings.ts";
import { combatOf, tokenOf } from "../documents/creatures.ts";
import { glance } from "../documents/game-view.ts";
import type { RuleOptions } from "../rules/core/options.ts";
import { moverOf, type Mover } from "../rules/resolve/movement/assess.ts";
import type { Surroundings } from "../rules/resolve/movement/path.ts";
import { survey } from "../rules/resolve/movement/surroundings.ts";

/** What a token's moves are judged against. */
export interface Outlook {
  combat: Combat.Implementation;
  options: RuleOptions;
  mover: Mover;
  surroundings: Surroundings;
  canWithdraw: boolean;
}

/**
 * Null where movement is not the system's business: outside a fight, or with enforcement off. Allies in `company` are
 * moving too, so the squares that they stand on now are not in the way.
 */
export function outlookOf(token: TokenDocument, company: string[] = []): Outlook | null {
  const combat = option("movement") === "off" ? null : combatOf([token.uuid]);
  if (!combat) return null;
  const world = glance(combat);
  const creature = world.find(token.uuid);
  const mover = creature && moverOf(world, creature);
  if (!mover) return null;
  const canWithdraw = mover.after === "nothing" && !world.member(creature.id)?.turn.provoked;
  const around = survey(world, creature);
  const neighbors = around.neighbors.filter(({ id, bars }) => bars || !company.includes(id));
  return { combat, options: world.options, mover, surroundings: { ...around, neighbors }, canWithdraw };
}

const seen = new Map<string, Outlook | null>();

/** As `outlookOf`, with only those whom this user can see. It is kept between the updates of a drag. */
export function visibleOutlook(token: TokenDocument): Outlook | null {
  if (!seen.has(token.uuid)) {
    const selected = canvas.tokens?.controlled.map(({ document }) => document.uuid);
    const outlook = outlookOf(token, selected);
    const neighbors =
      outlook?.surroundings.neighbors.filter(
        ({ id }) => tokenOf(id)?.object?.isVisible && (game.user.isGM || !tokenOf(id)?.hasStatusEffect("invisible")),
      ) ?? [];
    seen.set(token.uuid, outlook && { ...outlook, surroundings: { ...outlook.surroundings, neighbors } });
  }
  return seen.get(token.uuid) ?? null;
}

export function forgetOutlooks(): void {
  seen.clear();
}
