import { perform } from "../../commands/perform.ts";
import { showRefusal, type Result } from "../../commands/result.ts";
import { characterOf, creatureOf, targeted } from "../../documents/creatures.ts";
import type { GiveRequest } from "../../rules/campaign/party/give.ts";
import { refusal } from "../../rules/core/refusal.ts";
import { COINS } from "../../rules/model/schema/coins.ts";
import { say } from "../common/format.ts";
import { openForm, type Answers, type DialogField } from "../dialogs/form-dialog.ts";

type Gift = Omit<GiveRequest, "who" | "target">;

/** The party, and any other character that this user knows of. */
function recipients(giver: Actor.Implementation): Actor.Implementation[] {
  const known = game.actors.filter(
    (actor) => actor !== giver && actor.type === "character" && (actor.hasPlayerOwner || actor.visible),
  );
  return known.sort((a, b) => a.name.localeCompare(b.name));
}

async function ask(
  giver: Actor.Implementation,
  intro: string,
  fields: DialogField[],
  gift: (answers: Answers) => Gift,
): Promise<unknown> {
  const select = recipients(giver).map((actor) => {
    const value = creatureOf(actor);
    return { value, label: actor.name, selected: targeted().includes(value) };
  });
  if (select.length === 0) return showRefusal(refusal("noRecipient"));
  const submit = (answers: Answers): Promise<Result> =>
    perform({ command: "give", who: creatureOf(giver), target: answers.text("target") ?? "", ...gift(answers) });
  return openForm({
    title: "give",
    intro,
    fields: [{ name: "target", label: say("Inventory.to"), select }, ...fields],
    button: say("Inventory.give"),
    submit,
  });
}

export async function giveItem(giver: Actor.Implementation, id: string): Promise<void> {
  const item = giver.items.get(id)?.toRules();
  if (!item || !("quantity" in item)) return;
  const number = { value: item.quantity, min: 1, max: item.quantity };
  const fields = item.quantity > 1 ? [{ name: "quantity", label: say("Field.quantity.label"), number }] : [];
  await ask(giver, item.name, fields, (answers) => ({ item: id, quantity: answers.number("quantity") }));
}

export async function giveCoins(giver: Actor.Implementation): Promise<void> {
  const purse = characterOf(giver)?.coins;
  if (!purse) return;
  const fields = COINS.map((name) => ({
    name,
    label: say(`Coin.${name}`),
    number: { value: null, min: 0, max: purse[name] },
  }));
  const held = fields.filter(({ number }) => number.max > 0);
  await ask(giver, "", held, (answers) => ({
    coins: Object.fromEntries(held.map(({ name }) => [name, answers.number(name) ?? 0])),
  }));
}
