import { tidyNotation } from "./formula.ts";

/** So many attacks over so many rounds. */
export interface Rate {
  attacks: number;
  rounds: number;
}

/** Reads `2`, `3/2` or `1/2`. Returns null for anything else. */
export function parseRate(text: string): Rate | null {
  const match = text.length <= 40 && /^([1-9]\d?)(?:\/([1-9]))?$/.exec(tidyNotation(text));
  return match ? { attacks: Number(match[1]), rounds: Number(match[2] ?? 1) } : null;
}

export function formatRate({ attacks, rounds }: Rate): string {
  return rounds === 1 ? String(attacks) : `${attacks}/${rounds}`;
}

/** §4.3: an uneven rate alternates, starting low. `elapsed` counts the fight's earlier rounds. */
export function attacksInRound({ attacks, rounds }: Rate, elapsed: number): number {
  return Math.floor(((elapsed + 1) * attacks) / rounds) - Math.floor((elapsed * attacks) / rounds);
}
