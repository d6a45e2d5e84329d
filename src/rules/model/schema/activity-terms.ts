export const RANGE_UNITS = ["yards", "feet"] as const;
export const SHAPES = ["circle", "square", "cone", "line"] as const;

/**
 * `inside`: the effect holds on whoever is in the area. `eachRound`: those in it meet it afresh as each round ends.
 * `moving`: as `eachRound`, but only those who moved in that round, and nobody when it is cast.
 */
export const LINGERINGS = ["inside", "eachRound", "moving"] as const;
export const AFFECTED_SIDES = ["allies", "enemies"] as const;
export const SPECIALS = ["dispel", "raise", "drainLevel", "drainTwoLevels"] as const;
export const ALIGNED = ["evil", "good"] as const;
export const GRANTED_MODES = ["fly", "swim", "climb"] as const;
