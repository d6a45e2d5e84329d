/** The options that pick one of several procedures. The first choice is the house rule. */
export const OPTION_CHOICES = {
  initiative: ["sides", "phases", "individual"],
  surprise: ["round", "segments"],
  declarations: ["casters", "everyone"],

  distances: ["squares", "inches", "near"],
  leaving: ["opportunity", "freeAttack", "free"],
  casterMovement: ["after", "none", "free"],
  withdraw: ["half", "third"],
  charge: ["halfAgain", "full", "double"],
  ranges: ["yards", "feet"],

  attackRoll: ["twentyThatHits", "matrices", "everyTwenty"],
  conditions: ["advantage", "numeric"],
  cover: ["secondEdition", "fifthEdition"],
  movingFire: ["full", "half"],

  casting: ["memorized", "rolled"],
  spoiling: ["damage", "anyHit"],
  magicResistance: ["flat", "byLevel"],

  creation: ["methods", "inOrder"],
  abilities: ["tables", "modifiers"],
  checks: ["rollUnder", "difficulty"],
  load: ["weight", "slots"],
  dying: ["bleeding", "timer"],

  morale: ["rating", "difficulty"],
  rest: ["slow", "night"],
  light: ["gameTime", "realTime"],

  damage: ["atOnce", "approval", "byHand"],
  movement: ["enforce", "warn", "off"],
} as const;

/** All are off in the house rules. */
export const OPTION_FLAGS = [
  "dexterityInSurprise",
  "weaponAgainstArmor",
  "attackPerLevel",
  "facing",
  "randomTargets",
  "hasteShock",
  "naturalOneFailsSaves",
] as const;

export const OPTION_NUMBERS = {
  roundSeconds: { initial: 60, min: 6, max: 60 },
  promptSeconds: { initial: 30, min: 5, max: 120 },
} as const;

/** Everything that a table may vary. */
export type RuleOptions = {
  -readonly [Key in keyof typeof OPTION_CHOICES]: (typeof OPTION_CHOICES)[Key][number];
} & Record<(typeof OPTION_FLAGS)[number], boolean> &
  Record<keyof typeof OPTION_NUMBERS, number>;

export type Option = keyof RuleOptions;

export const HOUSE_RULES = Object.fromEntries<unknown>([
  ...Object.entries(OPTION_CHOICES).map(([key, [first]]) => [key, first] as const),
  ...OPTION_FLAGS.map((key) => [key, false] as const),
  ...Object.entries(OPTION_NUMBERS).map(([key, { initial }]) => [key, initial] as const),
]) as RuleOptions;

/** These say how the table is run and not what the rules are, so a preset leaves them and a fight does not hold them. */
const TABLE_OPTIONS = ["damage", "movement", "promptSeconds"] as const satisfies Option[];

export function isTableOption(key: Option): boolean {
  return TABLE_OPTIONS.some((each) => each === key);
}

export const OPTIONS = Object.keys(HOUSE_RULES) as Option[];

export function isOption(key: string): key is Option {
  return Object.hasOwn(HOUSE_RULES, key);
}

export function rangeOf(key: Option): { min: number; max: number } | undefined {
  const ranges: Partial<Record<Option, { min: number; max: number }>> = OPTION_NUMBERS;
  return ranges[key];
}

/** For any option but a number. */
export function choicesFor(key: Option): readonly (string | boolean)[] {
  const choices: Partial<Record<Option, readonly string[]>> = OPTION_CHOICES;
  return choices[key] ?? [false, true];
}

export function isChoiceOf(key: Option, value: unknown): boolean {
  const range = rangeOf(key);
  if (!range) return choicesFor(key).some((choice) => choice === value);
  return Number.isInteger(value) && Number(value) >= range.min && Number(value) <= range.max;
}

/** A macro can store anything. What is not a choice gives way to the house rule. */
export function soundOptions(stored: object): RuleOptions {
  const sound = Object.entries(stored).filter(([key, value]) => isOption(key) && isChoiceOf(key, value));
  return { ...HOUSE_RULES, ...Object.fromEntries(sound) };
}

export function pickOptions(options: RuleOptions, keep: (key: Option) => boolean): Partial<RuleOptions> {
  return Object.fromEntries(OPTIONS.filter(keep).map((key) => [key, options[key]]));
}

/** The rules that are not the house's. */
export function departures(options: RuleOptions): Partial<RuleOptions> {
  return pickOptions(options, (key) => !isTableOption(key) && options[key] !== HOUSE_RULES[key]);
}

/** The rules that these departures make, run in the way that the table has chosen. */
export function withRules(chosen: RuleOptions, rules: Partial<RuleOptions>): RuleOptions {
  return { ...HOUSE_RULES, ...rules, ...pickOptions(chosen, isTableOption) };
}

/** Each option under its topic, with the supplement's section that sets its default. Blank where the default is ours. */
export const OPTION_TOPICS = {
  round: { initiative: "6.1", declarations: "4.1", surprise: "7", dexterityInSurprise: "", roundSeconds: "" },
  moving: { distances: "3", leaving: "5", withdraw: "", charge: "", casterMovement: "" },
  attacks: {
    attackRoll: "12.1",
    facing: "3.5",
    weaponAgainstArmor: "",
    attackPerLevel: "",
    conditions: "",
    cover: "",
    ranges: "",
    movingFire: "",
    randomTargets: "",
  },
  magic: { casting: "13", spoiling: "6.3", magicResistance: "", hasteShock: "10.2" },
  characters: { creation: "", abilities: "", checks: "10", naturalOneFailsSaves: "", load: "3.1", dying: "14.2" },
  expedition: { morale: "", rest: "0", light: "" },
  table: { damage: "", movement: "", promptSeconds: "" },
} satisfies Record<string, Partial<Record<Option, string>>>;
