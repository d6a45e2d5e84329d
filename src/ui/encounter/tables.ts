import { warn } from "../../commands/result.ts";
import { MonsterModel } from "../../data/actors.ts";
import { SYSTEM_ID } from "../../data/settings.ts";
import { isActor } from "../../documents/creatures.ts";
import { LONGEST_NAME, type EncounterRequest } from "../../rules/campaign/encounters/encounter.ts";
import { numberIn, readResult, usualNumber } from "../../rules/campaign/encounters/number-appearing.ts";
import { refusal, type Refusal } from "../../rules/core/refusal.ts";
import { say } from "../common/format.ts";

type Draws = NonNullable<EncounterRequest["draws"]>;

/** Tables may lead to one another, even in a circle. */
const DEEPEST = 10;
/** A roll that falls in a gap, or on a result already drawn, is made again. */
const MOST_ROLLS = 200;

const isTable = (value: unknown): value is RollTable.Implementation => value instanceof RollTable;

export async function fetchLinked(uuid: string): Promise<unknown> {
  try {
    return await fromUuid(uuid);
  } catch {
    return null;
  }
}

/** Every roll table, by where it is kept. */
export function tableGroups(): { label: string; tables: { uuid: string; name: string }[] }[] {
  const packs = game.packs.filter(({ documentName }) => documentName === "RollTable");
  const shelves = [
    { label: say("Encounter.worldTables"), tables: game.tables.contents },
    ...packs.map(({ title, index }) => ({ label: title, tables: index.contents })),
  ];
  return shelves
    .filter(({ tables }) => tables.length > 0)
    .map(({ label, tables }) => ({
      label,
      tables: tables
        .map(({ uuid, name = "" }) => ({ uuid, name }))
        .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })),
    }));
}

export function monsterMet(actor: Actor.Implementation, number?: string): EncounterRequest {
  const system: unknown = actor.system;
  const printed = system instanceof MonsterModel ? system.numberAppearing : "";
  return { name: actor.name, monster: actor.uuid, number: number ?? usualNumber(printed) };
}

/** A table with no formula goes by its results' weights. */
async function pick(table: RollTable.Implementation, draws: Draws): Promise<TableResult.Implementation | Refusal> {
  let weight = 0;
  const rows = table.results.contents
    .filter(({ drawn }) => !drawn)
    .map((result) => ({
      result,
      range: table.formula ? (result.range as unknown as number[]) : [weight + 1, (weight += result.weight)],
    }));
  const formula = table.formula || `1d${weight}`;
  for (let tries = 0; rows.length > 0 && tries < MOST_ROLLS; tries++) {
    let roll: number;
    try {
      roll = (await new Roll(formula).evaluate({ allowInteractive: false })).total;
    } catch {
      return refusal("badFormula", { formula });
    }
    const row = rows.find(({ range: [low = 0, high = 0] }) => roll >= low && roll <= high);
    if (!row) continue;
    draws.push({ table: table.name.slice(0, 200), formula: formula.slice(0, 200), roll });
    return row.result;
  }
  return refusal("emptyTable", { name: table.name });
}

async function follow(table: RollTable.Implementation, draws: Draws): Promise<EncounterRequest | Refusal> {
  if (draws.length >= DEEPEST) return refusal("endlessTable", { name: table.name });
  const result = await pick(table, draws);
  if ("reason" in result) return result;
  const [title, details] = [readResult(result.name), readResult(result.description)];
  const link = (result.type === "document" ? result.documentUuid : null) ?? title.link ?? details.link;
  const linked = link ? await fetchLinked(link) : null;
  if (isTable(linked)) return follow(linked, draws);

  const number = numberIn(title.words) ?? numberIn(details.words);
  const outdoors = foundry.utils.getProperty(table, `flags.${SYSTEM_ID}.outdoors`) === true;
  if (isActor(linked) && linked.toRules()) return { ...monsterMet(linked, number), outdoors, draws };
  const name = [title.words, details.words].filter(Boolean).join(": ").slice(0, LONGEST_NAME) || table.name;
  if (link && !linked) warn(say("Encounter.brokenLink", { name, table: table.name }));
  return { name, number, outdoors, draws };
}

/** Draws from a table and from any that it leads to. The table itself is left as it is. */
export async function drawFrom(uuid: string): Promise<EncounterRequest | Refusal> {
  const table = uuid ? await fetchLinked(uuid) : null;
  return isTable(table) ? follow(table, []) : refusal(uuid ? "tableGone" : "noTable");
}
