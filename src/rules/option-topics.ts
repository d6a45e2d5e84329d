import type { Option } from "./core/options.ts";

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
