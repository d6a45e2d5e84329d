import type { Sheet } from "../../creature/creature.ts";
import type { Procedure } from "../../dice/roll.ts";
import type { SideLine } from "../../play/card.ts";
import type { Requests } from "../../play/requests.ts";
import type { World } from "../../play/world.ts";
import type { Fight } from "../fight.ts";
import type { Fighter } from "../roster.ts";

export type Watch = NonNullable<Requests["start"]["sides"]>[number];

/** A procedure for surprise. */
export interface Surprise {
  /** What a circumstance is worth on its die. */
  weigh(factor: number): number;
  /** One side's roll. `lost` is how long it is surprised for, or 0. */
  roll(
    world: World,
    sheets: Sheet[],
    watch: Watch,
  ): Procedure<Pick<SideLine, "die" | "modifiers" | "chance"> & { lost: number }>;
  /** Surprises one member of a side that has lost so long. False if it is too quick to be. */
  catchOut(world: World, fight: Fight, fighter: Fighter, lost: number): boolean;
}
