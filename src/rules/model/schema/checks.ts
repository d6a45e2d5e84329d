import * as v from "valibot";
import { fields, optionalDC, optionalModifier, text } from "../../core/schemas.ts";
import { ABILITIES } from "./abilities.ts";
import { SAVES, THREATS } from "./saves.ts";
import { THIEF_SKILLS } from "./thief-skills.ts";

const STRENGTH_FEATS = ["openDoors", "openLockedDoors", "bendBars"] as const;
export const FEATS = [...STRENGTH_FEATS, "morale", "systemShock"] as const;

/** `dc` counts where checks are made against a difficulty. */
export const Check = v.variant("kind", [
  fields({ kind: v.literal("save"), save: v.picklist(SAVES), threat: v.optional(v.picklist(THREATS)), dc: optionalDC }),
  fields({ kind: v.literal("ability"), ability: v.picklist(ABILITIES), dc: optionalDC }),
  // The creature's own proficiency of that name; failing that, an untrained attempt with the given figures.
  fields({
    kind: v.literal("proficiency"),
    name: text,
    ability: v.optional(v.picklist(ABILITIES)),
    modifier: optionalModifier,
    dc: optionalDC,
  }),
  fields({ kind: v.literal("skill"), skill: v.picklist(THIEF_SKILLS), dc: optionalDC }),
  fields({ kind: v.literal("morale"), dc: optionalDC }),
  fields({ kind: v.literal("systemShock"), dc: optionalDC }),
  fields({ kind: v.picklist(STRENGTH_FEATS), dc: optionalDC }),
]);
export type Check = v.InferOutput<typeof Check>;
