import { perform } from "../../commands/perform.ts";
import { showRefusal } from "../../commands/result.ts";
import { creatureOf } from "../../documents/creatures.ts";
import { packDocuments } from "../../documents/packs.ts";
import { refusal } from "../../rules/core/refusal.ts";
import { ABILITIES } from "../../rules/model/schema/abilities.ts";
import { FEATS, type Check } from "../../rules/model/schema/checks.ts";
import { SAVES } from "../../rules/model/schema/saves.ts";
import { THIEF_SKILLS } from "../../rules/model/schema/thief-skills.ts";
import { checkName, say } from "../common/format.ts";
import { difficultyFields, withDifficulty } from "./difficulty.ts";
import { flag, modifierField, openForm, type Answers, type DialogField } from "./form-dialog.ts";

/** The proficiencies of the pack and of the world's own items. */
async function proficiencyChecks(): Promise<Check[]> {
  const packed = (await packDocuments("proficiencies")) as Item.Implementation[];
  return [...packed, ...game.items]
    .flatMap((item) => {
      const rules = item.toRules();
      if (rules?.type !== "proficiency" || !rules.ability) return [];
      return [{ kind: "proficiency", name: rules.name, ability: rules.ability, modifier: rules.modifier } as const];
    })
    .sort((a, b) => a.name.localeCompare(b.name));
}

function checkField(checks: Check[]): DialogField {
  return {
    name: "check",
    label: say("Dialog.check"),
    select: checks.map((check) => ({ value: JSON.stringify(check), label: checkName(check) })),
  };
}

function chosenCheck(answers: Answers): Check {
  return withDifficulty(JSON.parse(answers.text("check") ?? "null") as Check, answers);
}

export async function untrainedDialog(who: string): Promise<void> {
  await openForm({
    title: "untrained",
    intro: say("Dialog.untrainedIntro"),
    fields: [checkField(await proficiencyChecks()), ...difficultyFields(), modifierField()],
    button: say("Dialog.roll"),
    submit: (answers) =>
      perform({
        command: "check",
        who,
        check: chosenCheck(answers),
        modifier: answers.number("modifier"),
      }),
  });
}

export async function askPartyDialog(members?: Actor.Implementation[]): Promise<void> {
  const checks: Check[] = [
    ...SAVES.map((save) => ({ kind: "save", save }) as const),
    ...ABILITIES.map((ability) => ({ kind: "ability", ability }) as const),
    ...THIEF_SKILLS.map((skill) => ({ kind: "skill", skill }) as const),
    ...FEATS.map((kind) => ({ kind })),
    ...(await proficiencyChecks()),
  ];
  const party = members ?? game.actors.filter((actor) => actor.type === "character" && actor.hasPlayerOwner);
  const boxes = party.map((actor) => ({ value: creatureOf(actor), label: actor.name, selected: true }));
  await openForm({
    title: "ask",
    intro: party.length > 0 ? undefined : say("Dialog.noParty"),
    fields: [
      checkField(checks),
      ...difficultyFields(),
      modifierField(),
      flag("blind"),
      { name: "who", label: say("Dialog.who"), boxes },
    ],
    button: say("Dialog.ask"),
    submit: async (answers) =>
      answers.list("who").length === 0
        ? showRefusal(refusal("nobodyAsked"))
        : perform({
            command: "askForCheck",
            who: answers.list("who"),
            check: chosenCheck(answers),
            modifier: answers.number("modifier"),
            blind: answers.flag("blind"),
          }),
  });
}
