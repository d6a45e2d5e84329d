import type { Data } from "./changes.ts";

/**
 * One step from a stored format to the next. Each function changes its argument in place, and the types that it once
 * had are gone, so it is plain data. See docs/upgrades.md.
 */
export interface Migration {
  /** An actor's `system`, or the part of it that an unlinked token overrides: convert only what is there. */
  actor?(system: Data): void;
  /** An item's `system`, or a copy of it kept by a lingering area or a fight. */
  item?(system: Data, type: string): void;
  effect?(system: Data): void;
  fight?(fight: Data): void;
  /** A card's report, so that it can still be shown. */
  report?(report: Data): void;
  /** The rules chosen for the world or kept by a fight. An option that is left out is the house rule. */
  rules?(options: Data): void;
}

/** Oldest first: the first leads from format 1 to format 2. Once released, a step is never changed or removed. */
export const MIGRATIONS: Migration[] = [
  {
    // A scroll's list was only in its description.
    item(system: Data, type: string): void {
      const list = /^A (wizard|priest)'s scroll/.exec(String(system.description))?.[1];
      if (type === "power" && system.kind === "scroll" && list) system.list = list;
    },
    // A sustained spell's first round was known by the clock.
    fight({ members }: Data): void {
      for (const { turn } of Object.values(members as Record<string, { turn: Data }>)) {
        const { state, name } = (turn.declaration ?? {}) as Data;
        if (state === "cast") turn.newlySustained = name;
      }
    },
  },
];
