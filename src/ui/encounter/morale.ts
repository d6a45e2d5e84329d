import { perform } from "../../commands/perform.ts";
import { readState } from "../../documents/game-view.ts";
import { moraleGroupsOf, type MoraleGroup } from "../../rules/resolve/checks/morale-losses.ts";
import { MORALE_FACTORS, type MoraleFactor } from "../../rules/resolve/checks/morale-modifiers.ts";
import { checksDue, dueForMorale } from "../../rules/round/morale.ts";
import type { Draft } from "../../rules/state/draft.ts";
import { isMouse } from "../common/dom.ts";
import { say, sideName } from "../common/format.ts";
import { factorChoice, modifierField, openForm } from "../dialogs/form-dialog.ts";

type Tracker = { viewed: Combat.Implementation | null };

const bandName = ({ fight }: Draft, { side }: MoraleGroup): string => sideName(side, fight?.sides[side]?.name);

/** The context of `templates/encounter/morale.hbs`: a prompt for each side that owes a check. */
export function moraleView(draft: Draft): { side: string; title: string; text: string }[] {
  if (!draft.gameView.sender.isGM) return [];
  return checksDue(draft).map(({ group, setbacks }) => ({
    side: group.side,
    title: say("Morale.title", { side: bandName(draft, group) }),
    text: setbacks.map((setback) => say(`Morale.${group.size === 1 ? "wounded" : setback}`)).join(" "),
  }));
}

/** With no side given, the GM picks one, whether or not it owes a check. */
function moraleDialog(combat: Combat.Implementation, side?: string): Promise<void> {
  const draft = readState(combat);
  const bands = moraleGroupsOf(draft, combat.fight).sort(
    (a, b) => dueForMorale(draft, b).length - dueForMorale(draft, a).length,
  );
  const select = bands.map((group) => ({ value: group.side, label: bandName(draft, group) }));
  const boxes = Object.entries(MORALE_FACTORS).map(([value, modifier]) => factorChoice(value, modifier));
  return openForm({
    title: "morale",
    intro: say("Morale.intro"),
    fields: [
      ...(side ? [] : [{ name: "side", label: say("Morale.side"), select }]),
      { name: "factors", label: say("Morale.factors"), boxes },
      modifierField(),
    ],
    button: say("Dialog.roll"),
    submit: (answers) =>
      perform(
        {
          command: "morale",
          side: side ?? answers.text("side") ?? "",
          unprompted: !side,
          factors: answers.list<MoraleFactor>("factors"),
          modifier: answers.number("modifier"),
        },
        combat,
      ),
  });
}

function leadersDialog(combat: Combat.Implementation): Promise<void> {
  const draft = readState(combat);
  const bands = draft.fight ? moraleGroupsOf(draft, draft.fight) : [];
  const leaderOf = ({ members, leader }: MoraleGroup): string =>
    members.find(({ id }) => id === leader)?.creature.id ?? "";
  return openForm({
    title: "leaders",
    intro: say("Morale.leadersIntro"),
    fields: bands.map((group) => ({
      name: `leader-${group.side}`,
      label: bandName(draft, group),
      select: [{ id: "", name: say("Encounter.nobody") }, ...group.members.map(({ creature }) => creature)].map(
        ({ id, name }) => ({ value: id, label: name, selected: id === leaderOf(group) }),
      ),
    })),
    button: say("Morale.appoint"),
    async submit(answers) {
      for (const group of bands) {
        const leader = answers.text(`leader-${group.side}`) ?? null;
        if ((leader ?? "") === leaderOf(group)) continue;
        const result = await perform({ command: "appointLeader", side: group.side, leader }, combat);
        if (!result.ok) return result;
      }
      return { ok: true, card: null };
    },
  });
}

export const MORALE_ACTIONS = {
  morale(this: Tracker, event: Event, { dataset: { side, dismiss } }: HTMLElement): Promise<unknown> | undefined {
    const { viewed } = this;
    if (!viewed || !isMouse(event)) return undefined;
    if (!side || (event.shiftKey && !dismiss)) return moraleDialog(viewed, side);
    return perform({ command: "morale", side, dismiss: Boolean(dismiss) }, viewed);
  },
  leaders(this: Tracker): Promise<void> | null {
    return this.viewed && leadersDialog(this.viewed);
  },
};
