const ACTIONS = [
  "attack",
  "withdraw",
  "cast",
  "use",
  "ready",
  "set",
  "sustain",
  "tend",
  "help",
  "parry",
  "reload",
  "escape",
  "interact",
  "other",
] as const;
export type Action = (typeof ACTIONS)[number];
