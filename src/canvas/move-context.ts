import { option } from "../data/settings.ts";
import { combatOf, tokenOf } from "../documents/creatures.ts";
import { readState } from "../documents/game-view.ts";
import type { RuleOptions } from "../rules/core/options.ts";
import { moverOf, type Mover } from "../rules/resolve/movement/assess.ts";
import type { Surroundings } from "../rules/resolve/movement/path.ts";
import { surroundingsOf } from "../rules/resolve/movement/surroundings.ts";

/** What a token's moves are judged against. */
export interface MoveContext {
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
export function moveContextOf(token: TokenDocument, company: string[] = []): MoveContext | null {
  const combat = option("movement") === "off" ? null : combatOf([token.uuid]);
  if (!combat) return null;
  const draft = readState(combat);
  const creature = draft.find(token.uuid);
  const mover = creature && moverOf(draft, creature);
  if (!mover) return null;
  const canWithdraw = mover.after === "nothing" && !draft.combatant(creature.id)?.turn.provoked;
  const around = surroundingsOf(draft, creature);
  const neighbors = around.neighbors.filter(({ id, bars }) => bars || !company.includes(id));
  return { combat, options: draft.options, mover, surroundings: { ...around, neighbors }, canWithdraw };
}

const seen = new Map<string, MoveContext | null>();

/** As `outlookOf`, with only those whom this user can see. It is kept between the updates of a drag. */
export function visibleMoveContext(token: TokenDocument): MoveContext | null {
  if (!seen.has(token.uuid)) {
    const selected = canvas.tokens?.controlled.map(({ document }) => document.uuid);
    const moveContext = moveContextOf(token, selected);
    const neighbors =
      moveContext?.surroundings.neighbors.filter(
        ({ id }) => tokenOf(id)?.object?.isVisible && (game.user.isGM || !tokenOf(id)?.hasStatusEffect("invisible")),
      ) ?? [];
    seen.set(token.uuid, moveContext && { ...moveContext, surroundings: { ...moveContext.surroundings, neighbors } });
  }
  return seen.get(token.uuid) ?? null;
}

export function forgetMoveContexts(): void {
  seen.clear();
}
