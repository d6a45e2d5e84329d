import { belongingsOf } from "../character/belongings.ts";
import { conditionsOf, hasTrait } from "../creature/conditions.ts";
import type { Sheet } from "../creature/creature.ts";
import type { Possession } from "../creature/items.ts";
import { takeOffer } from "../play/offers.ts";
import type { World } from "../play/world.ts";
import { refuse } from "../refusal.ts";
import { areEnemies, type Member } from "../round/fight.ts";
import { estimatedExperience } from "./monster-xp.ts";
import type { Foe, SpoilsRequests } from "./requests.ts";
import { listed } from "./tally.ts";

/** The lines of the offer's card that carry its two buttons. */
const OFFER_LINES = { award: 0, loot: 1 } as const;

function fateOf(sheet: Sheet): Foe["fate"] {
  if (hasTrait(sheet, "helpless") || hasTrait(sheet, "inert")) return "defeated";
  return conditionsOf(sheet).some((each) => ["fleeing", "turned"].includes(each)) ? "routed" : "standing";
}

/** Without the number that Foundry gives to each token. */
export const kindOf = ({ name }: Foe): string => name.replace(/ \(\d+\)$| \d+$/, "");

export const foesText = (foes: Foe[]): string => listed(foes.map((foe) => ({ name: kindOf(foe) })));

/** The fight's members as they stand, parted into the players' side and the rest. A fight not yet begun has none. */
export function reckon(world: World): SpoilsRequests["offerSpoils"] {
  const { fight } = world;
  if (!fight || fight.phase === "muster") return { foes: [], fought: [] };
  const present = Object.values(fight.members).flatMap((member) => {
    const creature = world.find(member.creature);
    return creature ? [{ member, creature, ours: creature.friendly || member.side === "party" }] : [];
  });
  const allies = present.filter(({ ours }) => ours);
  const isHostile = (other: Member): boolean => allies.some(({ member }) => areEnemies(fight, member, other));
  const foes = present.flatMap(({ ours, member, creature: { name, sheet } }): Foe[] => {
    if (ours) return [];
    const { xp, treasure } = sheet.type === "monster" ? sheet : { xp: 0, treasure: "" };
    const goods = { treasure, gear: belongingsOf(sheet), ...(sheet.type === "character" && { coins: sheet.coins }) };
    const worth = { xp: xp || estimatedExperience(sheet), estimated: !xp };
    return [{ actor: sheet.id, name, fate: fateOf(sheet), hostile: isHostile(member), ...worth, ...goods }];
  });
  const fought = allies.flatMap(({ creature: { sheet } }) => (sheet.type === "character" ? sheet.id : []));
  return { foes, fought: [...new Set(fought)] };
}

/** The card holds all that the award and the looting need. Foes who were equipped alike share one record of it. */
export function offerSpoils(world: World, { foes, fought }: SpoilsRequests["offerSpoils"]): void {
  const overcome = foes.filter(({ fate }) => fate !== "standing");
  if (overcome.length === 0) return;
  const kits = [...new Set(foes.map(({ gear }) => JSON.stringify(gear)))];
  const records = foes.map((foe) => JSON.stringify({ ...foe, gear: kits.indexOf(JSON.stringify(foe.gear)) }));
  world.title = { key: "spoils" };
  world.note("overcome", {
    gmOnly: true,
    data: { list: foesText(overcome) },
    offers: [{ name: "award", data: { records, kits, fought } }],
  });
  world.note("leftBehind", { gmOnly: true, offers: [{ name: "loot", data: { fought } }] });
}

export function offered(world: World, card: string): SpoilsRequests["offerSpoils"] {
  const report = world.table.card(card)?.report;
  const line = report?.command === "offerSpoils" ? report.lines[OFFER_LINES.award] : undefined;
  const data = (line?.kind === "note" ? line.offers?.[0]?.data : undefined) ?? refuse("noCard");
  const { records, kits, fought } = data as Record<"records" | "kits" | "fought", string[]>;
  const foes = records.map((json) => {
    const record = JSON.parse(json) as Omit<Foe, "gear"> & { gear: number };
    return { ...record, gear: JSON.parse(kits[record.gear] ?? "[]") as Possession[] };
  });
  return { foes, fought };
}

/** Each half of an offer can be taken once, until the card that took it is undone. */
export function takeHalf(world: World, card: string, half: keyof typeof OFFER_LINES): void {
  takeOffer(world, { card, line: OFFER_LINES[half] }, "spoilsTaken");
}

export function picked(foes: Foe[], places: number[]): Foe[] {
  return [...new Set(places)].map((place) => foes[place] ?? refuse("badRequest", { field: "foes" }));
}
