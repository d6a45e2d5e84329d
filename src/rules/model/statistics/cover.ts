import type { RuleOptions } from "../../core/options.ts";
import { part, type Part } from "../../core/parts.ts";

/** Percent of a creature that is hidden. */
export const COVERS = [0, 25, 50, 75, 90, 100] as const;
export type Cover = (typeof COVERS)[number];

const COVER: Record<RuleOptions["cover"], number[]> = {
  secondEdition: [0, 2, 4, 7, 10, 10],
  fifthEdition: [0, 0, 2, 5, 5, 5],
};

// Total concealment counts as being unseen instead.
const CONCEALMENT = [0, 1, 2, 3, 4, 0];

/** What cover takes from a missile attack and adds to a save against a physical blast (§8.1). */
export function coverBonus(options: RuleOptions, cover: Cover = 0): number {
  return COVER[options.cover][COVERS.indexOf(cover)] ?? 0;
}

/** Only the larger of cover and concealment counts. */
export function coverPart(options: RuleOptions, cover: Cover = 0, concealment: Cover = 0): Part {
  const [solid, soft] = [coverBonus(options, cover), CONCEALMENT[COVERS.indexOf(concealment)] ?? 0];
  return soft > solid ? part("concealment", -soft) : part("cover", 0 - solid);
}
