import { perform } from "../../commands/perform.ts";
import { showRefusal, type Result } from "../../commands/result.ts";
import { canBeGiven } from "../../rules/campaign/party/belongings.ts";
import { grouped, listed } from "../../rules/campaign/party/item-lists.ts";
import { isValuable } from "../../rules/campaign/party/stash.ts";
import { foesText, kindOf } from "../../rules/campaign/spoils/foes.ts";
import { byTreasure } from "../../rules/campaign/spoils/loot.ts";
import type { Foe, Spoils } from "../../rules/campaign/spoils/records.ts";
import { readTreasure, type Lot } from "../../rules/campaign/spoils/treasure-text.ts";
import { refusal } from "../../rules/core/refusal.ts";
import { coinsText } from "../../rules/model/schema/coins.ts";
import { say } from "../common/format.ts";
import { openForm, type Answers, type Choice } from "../dialogs/form-dialog.ts";
import { openParty, theParty } from "../party-members/open.ts";
import { loadTables } from "./tables.ts";

const lettersOf = (lots: Lot[]): string => lots.map(({ label }) => label).join(", ");

/** Those who ran took theirs with them, unless the GM says otherwise. */
function carriedChoices(foes: Foe[]): Choice[] {
  const unpaid = foes.filter(({ paid }) => !paid.treasure);
  const purses = unpaid.filter(({ coins }) => coins).map((foe): [Foe] => [foe]);
  return [...byTreasure(unpaid).flatMap((kind) => grouped(kind, ({ fate }) => fate)), ...purses].flatMap((group) => {
    const [{ fate, treasure, coins }] = group;
    const letters = coins ? coinsText(coins) : lettersOf(readTreasure(treasure).carried);
    const label = say("Spoils.lotOf", { name: foesText(group), fate: say(`Spoils.Fate.${fate}`), letters });
    const value = group.map((foe) => foes.indexOf(foe)).join();
    return letters ? [{ value, label, selected: fate === "defeated" }] : [];
  });
}

function lairChoices(foes: Foe[]): Choice[] {
  return byTreasure(foes.filter(({ paid }) => !paid.lair)).flatMap(([foe]) => {
    const letters = lettersOf(readTreasure(foe.treasure).lair);
    const label = say("Spoils.lot", { name: kindOf(foe), letters });
    return letters ? [{ value: String(foes.indexOf(foe)), label }] : [];
  });
}

/** Only magic and valuables are ticked, so that the stash does not fill with rusty spears. */
function gearChoices(foes: Foe[]): Choice[] {
  const gear = foes
    .flatMap(({ fate, gear }) => (fate === "defeated" ? gear.filter(canBeGiven) : []))
    .map((item) => ({ ...item, name: item.trueName || item.name }));
  return grouped(gear, ({ name }) => name).map((group) => ({
    value: group[0].name,
    label: listed(group),
    selected: group.some((item) => item.trueName !== "" || isValuable(item)),
  }));
}

async function loot(theirs: Actor.Implementation | undefined, offer: string, answers: Answers): Promise<Result> {
  const [party, tables] = await Promise.all([theirs ?? theParty(), loadTables()]);
  if (!party) return showRefusal(refusal("noParty"));
  const places = (name: string): number[] => answers.list(name).flatMap((value) => value.split(",").map(Number));
  const chosen = { carried: places("carried"), lairs: places("lairs"), gear: answers.list("gear") };
  const result = await perform({ command: "loot", party: party.uuid, offer, ...chosen, tables }, null);
  if (result.ok) await openParty(party, "stash");
  return result;
}

export function lootDialog(
  party: Actor.Implementation | undefined,
  { offer, foes }: Spoils & { offer: string },
): Promise<void> {
  const fields = Object.entries({ carried: carriedChoices, lairs: lairChoices, gear: gearChoices })
    .map(([name, choices]) => ({ name, label: say(`Spoils.${name}`), boxes: choices(foes) }))
    .filter(({ boxes }) => boxes.length > 0);
  const unread = byTreasure(foes).flatMap(([foe]) => {
    const letters = readTreasure(foe.treasure).unread.join(", ");
    return letters ? say("Spoils.lot", { name: kindOf(foe), letters }) : [];
  });
  const nothing = fields.length === 0 ? say("Spoils.nothingToLoot") : "";
  return openForm({
    title: "loot",
    intro: unread.length > 0 ? say("Spoils.unread", { list: unread.join("; ") }) : nothing,
    fields,
    button: say("Offer.loot"),
    submit: (answers) => loot(party, offer, answers),
  });
}
