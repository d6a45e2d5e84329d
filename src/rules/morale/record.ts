/** What a fight remembers for morale. Creatures are named by combatant id, and each record is flat, for undo. */
export interface MoraleRecord {
  /** The side of each who is down or fleeing. It outlasts the token, which a GM may clear away. */
  lost: Record<string, string>;
  /** Those who came into the fight dead or down, and have stayed so. They are no loss to their side. */
  alreadyLost?: Record<string, "dead" | "down">;
  /** By card id, the side that cast each spell. */
  spells?: Record<string, string>;
  /** By side: the leader that the GM chose, or the one that it had when it fell. Blank for none. */
  leaders: Record<string, string>;
  /** Keyed `<side>-<setback>`, once rolled for or dismissed. */
  answered: Record<string, true>;
  /** The checks made, keyed `<side>-<rounds elapsed>`. */
  checks: Record<string, number>;
}

export function newMoraleRecord(): MoraleRecord {
  return { lost: {}, alreadyLost: {}, spells: {}, leaders: {}, answered: {}, checks: {} };
}
