/** What a turn's one action can be spent on. */
export type Action =
  | "attack"
  | "withdraw"
  | "cast"
  | "use"
  | "ready"
  | "set"
  | "sustain"
  | "tend"
  | "help"
  | "parry"
  | "reload"
  | "escape"
  | "interact"
  | "other";
