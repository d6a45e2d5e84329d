import { packDocuments } from "../../documents/packs.ts";
import type { TreasureResult, TreasureTables } from "../../rules/campaign/spoils/records.ts";
import { TABLE_NAMES } from "../../rules/campaign/spoils/treasure-tables.ts";
import { isPossession } from "../../rules/model/inventory/containers.ts";
import type { Possession } from "../../rules/model/schema/items.ts";
import { disguised } from "../common/identifying.ts";

const ITEM_PACKS = ["valuables", "magic-items", "magic-arms"];

function asFound(item: Possession, { img }: RollTable): Possession {
  if (item.type === "gear" && item.valuable) return item;
  return { ...disguised(item, img ?? undefined), carry: "carried" };
}

/** A table that a result links to joins those that are `known`. */
async function prizesOf(table: RollTable, known: RollTable[]): Promise<TreasureResult[]> {
  const prizes = table.results.map(async ({ documentUuid, range }): Promise<TreasureResult[]> => {
    const linked: unknown = documentUuid ? await fromUuid(documentUuid) : null;
    const weight = Math.max(Number(range[1]) - Number(range[0]) + 1, 1);
    if (linked instanceof RollTable) {
      known.push(linked);
      return [{ weight, table: linked.name }];
    }
    const item = linked instanceof CONFIG.Item.documentClass ? linked.toRules() : null;
    return item && isPossession(item) ? [{ weight, item: asFound(item, table) }] : [];
  });
  return (await Promise.all(prizes)).flat();
}

/** The tables that treasure is drawn from, and those that they lead to. One of the world's replaces its namesake. */
export async function loadTables(): Promise<TreasureTables> {
  // Whole packs come in one request each, and the links are then found in the cache.
  const [packed = []] = await Promise.all(["treasure", ...ITEM_PACKS].map(packDocuments));
  const known = [...game.tables, ...(packed as RollTable[])];
  const tables = new Map<string, TreasureResult[]>();
  const wanted = new Set(Object.values(TABLE_NAMES));
  for (const name of wanted) {
    const table = known.find((each) => each.name === name);
    const prizes = table ? await prizesOf(table, known) : [];
    tables.set(name, prizes);
    for (const prize of prizes) if (prize.table) wanted.add(prize.table);
  }
  return Object.fromEntries(tables);
}
