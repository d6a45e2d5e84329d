import { v14, type Write } from "../data/version-14.ts";
import { byCount } from "../documents/combat.ts";
import { copy, differences, type Change, type Data } from "../rules/core/changes.ts";
import { countOf } from "../rules/resolve/turn/order-of-play.ts";
import type { Fight } from "../rules/state/fight.ts";

// Foundry's round, turn and initiatives mirror the fight, for the sake of modules.

export interface Pointer {
  round: number;
  turn: number | null;
}

interface Count {
  id: string;
  was: number | null;
  initiative: number | null;
}

export function countsOf(combat: Combat.Implementation, fight: Fight): Count[] {
  return combat.combatants.map(({ id: stored, initiative: was, token }) => {
    const id = stored ?? "";
    // Foundry is about to delete one whose token has gone.
    if (!token) return { id, was, initiative: was };
    const combatant = fight.members[id];
    return { id, was, initiative: (combatant && countOf(fight, combatant)?.value) ?? null };
  });
}

/** Not part of the Combat's update, which would bring back a combatant who has just been deleted. */
export function initiativeWrites(parent: Combat.Implementation, counts: Count[]): Write[] {
  const updates = counts
    .filter(({ was, initiative }) => was !== initiative)
    .map(({ id, initiative }) => ({ _id: id, initiative }));
  return updates.length > 0
    ? [{ action: "update", documentName: "Combatant", parent, updates, turnEvents: false }]
    : [];
}

export function pointerTo(fight: Fight, counts: Count[]): Pointer {
  const acting = new Set(fight.group?.filter((id) => !fight.members[id]?.turn.done));
  const turn = counts.toSorted(byCount).findIndex(({ id }) => acting.has(id));
  return { round: fight.phase === "muster" ? 0 : fight.elapsed + 1, turn: turn < 0 ? null : turn };
}

/** All that has changed in the fight, by path. */
export function fightUpdate({ model }: Combat.Implementation, pointer: Pointer, fight: Fight): Data {
  const changed = differences(model?.fight, copy(fight), ["system", "fight"]).map(
    ({ path, after }) => [path.join("."), after === undefined ? v14._del : after] as const,
  );
  return { ...pointer, "system.revision": (model?.revision ?? 0) + 1, ...Object.fromEntries(changed) };
}

/** One write for the command's own fight, which `own` holds by its id, and for any that it has left behind in time. */
export function combatWrites(changes: Change[], own: Record<string, Data>): Write[] {
  const byId = { ...own };
  for (const {
    subject,
    path: [key, id = ""],
    after,
  } of changes) {
    if (subject === "clock" && key === "behind" && game.combats.has(id))
      byId[id] = { ...byId[id], "system.behind": after ?? 0 };
  }
  const updates = Object.entries(byId).map(([_id, update]) => ({ _id, ...update }));
  return updates.length > 0 ? [{ action: "update", documentName: "Combat", updates, turnEvents: false }] : [];
}
