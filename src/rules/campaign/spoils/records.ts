import * as v from "valibot";
import { FORMAT, toStored, upgradeFrom } from "../../core/upgrade.ts";
import { COINS, type Purse } from "../../model/schema/coins.ts";
import { CARRIES, type Possession } from "../../model/schema/items.ts";
import { paidIn, REWARDS, type Paid } from "../../model/schema/rewards.ts";
import type { Offer } from "../../state/report.ts";

// Spoils are stored as text, which a macro or a module may have changed. Each `read` returns null for a bad record.

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const json = <Schema extends v.GenericSchema>(schema: Schema) => v.pipe(v.string(), v.parseJson(), schema);
const schemaVersion = v.pipe(count, v.maxValue(FORMAT));

/** What the rules read of an item on its way to the stash. The data model checks the rest as it is written. */
const carried = {
  ...v.entriesFromList(["id", "name", "img", "container", "trueName"], v.string()),
  carry: v.picklist(CARRIES),
  quantity: count,
};
const kit = v.array(
  v.variant("type", [
    v.looseObject({ ...carried, type: v.picklist(["weapon", "ammunition", "armor", "power"]) }),
    v.looseObject({ ...carried, type: v.literal("gear"), light: v.looseObject({}), flame: v.looseObject({}) }),
  ]),
);

const figures = {
  ...v.entriesFromList(["actor", "name", "treasure"], v.string()),
  ...v.entriesFromList(["hostile", "estimated"], v.boolean()),
  fate: v.picklist(FATES),
  xp: count,
  coins: v.optional(v.object(v.entriesFromList(COINS, count))),
  paid: v.optional(v.object(v.entriesFromList(REWARDS, v.boolean())), () => paidIn()),
};
/** Foes who were equipped alike share a kit, and `gear` is its place in the list. */
const listedFoe = v.object({ ...figures, gear: count });
const fought = v.array(v.string());

const STORED = json(v.object({ schemaVersion, foes: v.array(listedFoe), kits: v.array(kit), fought }));
const ON_CARD = v.object({ records: v.array(json(listedFoe)), kits: v.array(json(kit)), fought });
const DEPARTED = json(v.object({ schemaVersion, ...figures, gear: kit }));

const upgraded = (format: number, foe: Record<string, unknown>): Foe =>
  upgradeFrom(format, "foe", foe) as unknown as Foe;

function unpack({ schemaVersion: format, foes, kits, fought }: v.InferOutput<typeof STORED>): Spoils | null {
  if (foes.some(({ gear }) => gear >= kits.length)) return null;
  return { foes: foes.map((foe) => upgraded(format, { ...foe, gear: kits[foe.gear] })), fought };
}

export function writeSpoils({ foes, fought }: Spoils): string {
  const gear = foes.map((foe) => JSON.stringify(foe.gear));
  const kits = [...new Set(gear)];
  return toStored({
    foes: foes.map((foe, index) => ({ ...foe, gear: kits.indexOf(gear[index] ?? "") })),
    kits: kits.map((text): unknown => JSON.parse(text)),
    fought,
  });
}

export function readSpoils(stored: unknown): Spoils | null {
  const { success, output } = v.safeParse(STORED, stored);
  return success ? unpack(output) : null;
}

/** Release 0.1.0 kept the spoils in the Award button of the fight's last card. */
export function readSpoilsOnCard(data: Offer["data"]): Spoils | null {
  const { success, output } = v.safeParse(ON_CARD, data);
  return success ? unpack({ ...output, foes: output.records, schemaVersion: 1 }) : null;
}

/** Throws if the record is bad. */
export function parseFoe(stored: unknown): Foe {
  const foe = v.parse(DEPARTED, stored);
  return upgraded(foe.schemaVersion, foe);
}

/** A result of a weighted table: an item, or the name of another table. */
export interface TreasureResult {
  weight: number;
  item?: Possession;
  table?: string;
}

/** By name. */
export type TreasureTables = Record<string, TreasureResult[]>;

export const FATES = ["defeated", "routed", "standing"] as const;

/** A foe as the fight left it. The record outlasts its token. */
export interface Foe {
  /** The id of its sheet. */
  actor: string;
  name: string;
  fate: (typeof FATES)[number];
  /** On a side that fought the party's. */
  hostile: boolean;
  xp: number;
  /** Its sheet gave no figure, so `xp` is from the table. */
  estimated: boolean;
  treasure: string;
  /** With the riders of its weapons. */
  gear: Possession[];
  /** A character's, which are its carried treasure. */
  coins?: Purse;
  /** What it has yielded for another fight. */
  paid: Paid;
}

export interface Spoils {
  foes: Foe[];
  /** Actors' UUIDs. */
  fought: string[];
}

/** `party` and `sharers` are actors' UUIDs, and `offer` is the id of the card that a fight's end left. */
export interface SpoilsRequests {
  offerSpoils: Spoils & { party: string };
  dismissSpoils: { party: string; offer: string };
  /** `foes` are places in the offer's list. Left out, `sharers` are the living of the party, or those who fought. */
  award: { party?: string; offer?: string; foes?: number[]; story?: number; sharers?: string[] };
  /** `carried` are places in the offer's list, `lairs` name one foe for each lair, and `gear` is by name. */
  loot: { party: string; offer: string; carried: number[]; lairs: number[]; gear: string[]; tables: TreasureTables };
  rollTreasure: { party: string; letters: string; creatures?: number; electrum?: boolean; tables: TreasureTables };
  takeFromStash: { party: string; who: string; item: string; quantity?: number };
  putInStash: { party: string; who: string; item: string; quantity?: number };
  /** Left out, `item` is every gem and art object. */
  sell: { party: string; item?: string };
  discard: { party: string; item: string };
  splitCoins: { party: string; sharers?: string[] };
}
