import { perform } from "../../commands/perform.ts";
import { creatureOf } from "../../documents/creatures.ts";
import { readState } from "../../documents/game-view.ts";
import { candidates } from "../../rules/campaign/party/shares.ts";
import { isPossession } from "../../rules/model/inventory/containers.ts";
import type { Possession } from "../../rules/model/schema/items.ts";
import { openSheet } from "../common/core-sheet.ts";
import { say } from "../common/format.ts";
import { toggleIdentified } from "../common/identifying.ts";
import { itemIdAt } from "../common/item-row.ts";
import { overriding, run } from "../controls/controls.ts";
import { copyWhole, isSomeone } from "../controls/item-drops.ts";
import { openForm, type DialogField } from "../dialogs/form-dialog.ts";
import type { PartyAction } from "../party-members/action.ts";
import { awardDialog, sharersField } from "./award-dialog.ts";
import { takersIn } from "./panel.ts";
import { treasureDialog } from "./treasure-dialog.ts";
import { UNCLAIMED_ACTIONS } from "./unclaimed.ts";

type Owner = Actor.Implementation;

function quantityField({ quantity }: Possession): DialogField {
  return { name: "quantity", label: say("Field.quantity.label"), number: { value: quantity, min: 1, max: quantity } };
}

async function takeDialog(party: Owner, id = ""): Promise<void> {
  const item = party.toParty()?.items[id];
  if (!item || !isPossession(item)) return;
  const others = game.user.isGM ? game.actors.filter(({ type }) => type === "character") : [];
  const select = [...new Set([...takersIn(party), ...others])].map(({ uuid, name }) => ({ value: uuid, label: name }));
  await openForm({
    title: "takeFromStash",
    intro: item.name,
    fields: [{ name: "who", label: say("Spoils.for"), select }, quantityField(item)],
    button: say("Spoils.take"),
    submit: (answers) => {
      const chosen = { who: answers.text("who") ?? "", quantity: answers.number("quantity") };
      return perform({ command: "takeFromStash", party: party.uuid, item: id, ...chosen }, null);
    },
  });
}

function splitCoins(party: Owner, event: PointerEvent): Promise<unknown> {
  const request = { command: "splitCoins", party: party.uuid } as const;
  if (!event.shiftKey || !game.user.isGM) return perform(request, null);
  return openForm({
    title: "splitCoins",
    fields: [sharersField(candidates(readState(null), party.toParty()))],
    button: say("Spoils.split"),
    submit: (answers) => perform({ ...request, sharers: answers.list("sharers") }, null),
  });
}

export const SPOILS_ACTIONS: Record<string, PartyAction> = {
  ...UNCLAIMED_ACTIONS,
  splitCoins,
  rollTreasure: treasureDialog,
  award: (party) => awardDialog(party),
  takeFromStash: ({ uuid: party }, event, target) => {
    const { who = "", quantity } = target.dataset;
    const taken = { item: itemIdAt(target) ?? "", quantity: quantity ? Number(quantity) : undefined };
    return run(event, { command: "takeFromStash", party, who, ...taken });
  },
  takeSome: (party, _event, target) => takeDialog(party, itemIdAt(target)),
  sell: ({ uuid: party }, _event, target) => perform({ command: "sell", party, item: itemIdAt(target) }, null),
  discard: ({ uuid: party }, _event, target) =>
    perform({ command: "discard", party, item: itemIdAt(target) ?? "" }, null),
  identifyFind: ({ items }, _event, target) => toggleIdentified(items.get(itemIdAt(target) ?? "")),
  openFind: ({ items }, _event, target) => openSheet(items.get(itemIdAt(target) ?? "")),
};

/** Moves what a creature holds into the stash; with Shift, part of a stack. Null where Foundry's own copying is right. */
export function dropOnParty(event: DragEvent, party: Owner, dropped: Item.Implementation): Promise<unknown> | null {
  const [item, giver] = [dropped.toRules(), dropped.actor];
  // Spells and classes have no place in a stash.
  if (!item || !isPossession(item) || giver === party) return Promise.resolve();
  if (!giver || !isSomeone(giver) || giver.toParty()) return copyWhole(party, dropped);
  const request = { command: "putInStash", party: party.uuid, who: creatureOf(giver), item: item.id } as const;
  if (!event.shiftKey || item.quantity < 2) return perform({ ...request, ...overriding(event) }, null);
  return openForm({
    title: "putInStash",
    intro: item.name,
    fields: [quantityField(item)],
    button: say("Spoils.put"),
    submit: (answers) => perform({ ...request, quantity: answers.number("quantity") }, null),
  });
}
