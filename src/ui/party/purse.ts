import { perform } from "../../commands/perform.ts";
import { showRefusal } from "../../commands/result.ts";
import { refusal } from "../../rules/core/refusal.ts";
import { COINS, MOST_COINS, purseValue } from "../../rules/model/schema/coins.ts";
import type { Party } from "../../rules/model/schema/party.ts";
import { moneyText } from "../common/character-text.ts";
import { say } from "../common/format.ts";
import { openForm } from "../dialogs/form-dialog.ts";
import type { FieldView } from "../forms/field-view.ts";
import { marchingOrderIn, type PartyAction } from "../party-members/action.ts";
import type { MarchingMember } from "../party-members/members.ts";

const mayPay = ({ actor, actorData }: MarchingMember): boolean => actor.isOwner && actorData.type === "character";

/** Only the GM types into the purse. */
export function purseView({ coins }: Party, marchers: MarchingMember[], field: (path: string) => FieldView): object {
  return {
    worth: moneyText(purseValue(coins)),
    mayPay: marchers.some(mayPay),
    coins: COINS.map((coin) => ({
      label: say(`Coin.${coin}`),
      count: coins[coin],
      field: game.user.isGM && field(`system.coins.${coin}`),
    })),
  };
}

function shiftCoins(command: "payIn" | "drawOut"): PartyAction {
  return async (party) => {
    const boxes = marchingOrderIn(party)
      .filter(mayPay)
      .map(({ actor, actorData }, index) => ({
        value: actor.uuid,
        selected: index === 0,
        label: say("Party.holding", {
          name: actor.name,
          money: "coins" in actorData ? moneyText(purseValue(actorData.coins)) : "",
        }),
      }));
    if (boxes.length === 0) return showRefusal(refusal("notInParty"));
    const number = { value: null, min: 0, max: MOST_COINS };
    return openForm({
      title: command,
      fields: [
        { name: "who", label: say("Party.member"), boxes, single: true },
        ...COINS.map((name) => ({ name, label: say(`Coin.${name}`), number })),
      ],
      button: say(`Party.${command}`),
      submit: (answers) => {
        const coins = Object.fromEntries(COINS.map((coin) => [coin, answers.number(coin) ?? 0]));
        return perform({ command, party: party.uuid, who: answers.text("who") ?? "", coins });
      },
    });
  };
}

export const PURSE_ACTIONS = { payIn: shiftCoins("payIn"), drawOut: shiftCoins("drawOut") };
