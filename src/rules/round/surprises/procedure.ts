import type { Requests } from "../../commands/requests.ts";
import type { Procedure } from "../../core/roll.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import type { World } from "../../state/draft.ts";
import type { Fight } from "../../state/fight.ts";
import type { SideLine } from "../../state/report.ts";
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
