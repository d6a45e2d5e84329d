import { perform } from "../../commands/perform.ts";
import { showRefusal, type Result } from "../../commands/result.ts";
import { MOST_CREATURES, type RollTreasureRequest } from "../../rules/campaign/spoils/hoard.ts";
import { refusal } from "../../rules/core/refusal.ts";
import { say } from "../common/format.ts";
import { openForm } from "../dialogs/form-dialog.ts";
import { loadTables } from "./tables.ts";

/** The command, with the tables fetched for it. */
export async function rollTreasure(details: Omit<RollTreasureRequest, "tables">): Promise<Result> {
  if (!game.user.isGM) return showRefusal(refusal("gmOnly"));
  return perform({ ...details, command: "rollTreasure", tables: await loadTables() }, null);
}

export function treasureDialog({ uuid: party }: Actor.Implementation): Promise<void> {
  return openForm({
    title: "rollTreasure",
    intro: say("Spoils.lettersIntro"),
    fields: [
      { name: "letters", label: say("Spoils.letters"), hint: say("Spoils.lettersHint"), text: { value: "" } },
      { name: "creatures", label: say("Spoils.creatures"), number: { value: 1, min: 1, max: MOST_CREATURES } },
      { name: "electrum", label: say("Spoils.electrum"), flag: { checked: false } },
    ],
    button: say("Spoils.roll"),
    submit: (answers) =>
      rollTreasure({
        party,
        letters: answers.text("letters") ?? "",
        creatures: answers.number("creatures"),
        electrum: answers.flag("electrum"),
      }),
  });
}
