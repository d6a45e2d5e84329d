import { perform } from "../../commands/perform.ts";
import { actorOf } from "../../documents/creatures.ts";
import { readState } from "../../documents/game-view.ts";
import { allShares, candidates, type Sharer } from "../../rules/campaign/party/shares.ts";
import { earned, earnsExperience, gainOf, MOST_EXPERIENCE } from "../../rules/campaign/spoils/award.ts";
import { picked } from "../../rules/campaign/spoils/foes.ts";
import type { Spoils } from "../../rules/campaign/spoils/records.ts";
import { thousandsText } from "../common/character-text.ts";
import { say } from "../common/format.ts";
import { Answers, FormDialog, showForm, type DialogField } from "../dialogs/form-dialog.ts";

function sharerName({ character, share }: Sharer): string {
  const name = actorOf(character.id)?.name ?? "";
  return share < 1 ? say("Spoils.henchman", { name }) : name;
}

export function sharersField(sharers: Sharer[]): DialogField {
  const boxes = sharers.map((each) => ({ value: each.character.id, label: sharerName(each), selected: each.expected }));
  return { name: "sharers", label: say("Spoils.sharers"), boxes };
}

/** Writes each gain beside its character's box. */
function preview(form: HTMLFormElement, amount: number, possible: Sharer[], ticked: string[]): void {
  const sharers = possible.filter(({ character }) => ticked.includes(character.id));
  const whole = say("Spoils.whole", { xp: thousandsText(amount), shares: allShares(sharers) });
  form.querySelector(".sf-intro")?.replaceChildren(whole);
  const labels = form.querySelectorAll('[name="sharers"] + span');
  for (const [index, sharer] of possible.entries()) {
    const name = sharerName(sharer);
    const gain = sharers.includes(sharer) && gainOf(amount, sharer, sharers);
    const key = gain && gain.parts.length > 1 ? "Spoils.gainWithBonus" : "Spoils.gain";
    labels[index]?.replaceChildren(gain ? say(key, { name, xp: thousandsText(gain.value) }) : name);
  }
}

/** For the foes of a fight's offer, or with none for a story award alone. */
export async function awardDialog(
  party: Actor.Implementation | undefined,
  { offer, foes, fought }: Spoils & { offer?: string } = { foes: [], fought: [] },
): Promise<void> {
  const possible = candidates(readState(null), party?.toParty() ?? null, fought);
  const boxes = foes.map((foe, index) => ({
    value: String(index),
    label: say(foe.paid.experience ? "Spoils.foePaid" : "Spoils.foe", {
      name: foe.name,
      xp: thousandsText(foe.xp),
      fate: say(`Spoils.Fate.${foe.fate}`),
    }),
    selected: earnsExperience(foe),
  }));
  const read = (answers: Answers): { foes: number[]; story: number; sharers: string[] } => ({
    foes: answers.list("foes").map(Number),
    story: answers.number("story") ?? 0,
    sharers: answers.list("sharers"),
  });
  const dialog = new FormDialog({
    title: "award",
    intro: " ",
    fields: [
      ...(boxes.length > 0 ? [{ name: "foes", label: say("Spoils.foes"), boxes }] : []),
      { name: "story", label: say("Spoils.story"), number: { value: null, min: 0, max: MOST_EXPERIENCE } },
      sharersField(possible),
    ],
    button: say("Spoils.give"),
    submit: (answers) => perform({ command: "award", party: party?.uuid, offer, ...read(answers) }, null),
  });
  await showForm(dialog);
  if (!dialog.rendered) return;
  const form = dialog.element as HTMLFormElement;
  const update = (): void => {
    const chosen = read(new Answers(new FormData(form)));
    preview(form, earned(picked(foes, chosen.foes), Math.max(chosen.story, 0)).value, possible, chosen.sharers);
  };
  form.addEventListener("input", update);
  update();
}
