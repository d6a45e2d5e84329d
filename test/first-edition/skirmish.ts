// The short words that tests of a first-edition round need.
import { PRESETS } from "../../src/rules/core/presets.ts";
import { arrows, linesOf, ONES, shortBow } from "../rules/arms.ts";
import { begin } from "../rules/fight.ts";

export const RULES = { options: PRESETS.firstEdition };
export const fight = (creatures, faces) => begin(creatures, faces, RULES);
export const archery = () => [shortBow(), arrows()];
export const blows = (card) => linesOf(card, "attack");
/** How many attacks the rest of its routine holds. */
export const volley = (t, who, target) => blows(t.attack(who, target, ONES, { routine: true })).length;
