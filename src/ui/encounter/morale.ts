import { perform } from "../../commands/perform.ts";
import { glance } from "../../documents/game-view.ts";
import { bandsOf, type Band } from "../../rules/resolve/checks/morale-losses.ts";
import { MORALE_FACTORS, type MoraleFactor } from "../../rules/resolve/checks/morale-modifiers.ts";
import { checksDue, waverers } from "../../rules/round/morale.ts";
import type { World } from "../../rules/state/draft.ts";
import { factorChoice, modifierField, openForm } from "../dialogs/form-dialog.ts";
import { isMouse } from "../dom.ts";
import { say, sideName } from "../format.ts";

type Tracker = { viewed: Combat.Implementation | null };

const bandName = ({ fight }: World, { side }: Band): string => sideName(side, fight?.sides[side]?.name);

/** The context of `templates/encounter/morale.hbs`: a prompt for each side that owes a check. */
export function moraleView(world: World): { side: string; title: string; text: string }[] {
  if (!world.table.sender.isGM) return [];
  return checksDue(world).map(({ band, setbacks }) => ({
    side: band.side,
    title: say("Morale.title", { side: bandName(world, band) }),
    text: setbacks.map((setback) => say(`Morale.${band.size === 1 ? "wounded" : setback}`)).join(" "),
  }));
}

/** With no side given, the GM picks one, whether or not it owes a check. */
function moraleDialog(combat: Combat.Implementation, side?: string): Promise<void> {
  const world = glance(combat);
  const bands = bandsOf(world, combat.fight).sort((a, b) => waverers(world, b).length - waverers(world, a).length);
  const select = bands.map((band) => ({ value: band.side, label: bandName(world, band) }));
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
  const world = glance(combat);
  const bands = world.fight ? bandsOf(world, world.fight) : [];
  const leaderOf = ({ members, leader }: Band): string => members.find(({ id }) => id === leader)?.creature.id ?? "";
  return openForm({
    title: "leaders",
    intro: say("Morale.leadersIntro"),
    fields: bands.map((band) => ({
      name: `leader-${band.side}`,
      label: bandName(world, band),
      select: [{ id: "", name: say("Encounter.nobody") }, ...band.members.map(({ creature }) => creature)].map(
        ({ id, name }) => ({ value: id, label: name, selected: id === leaderOf(band) }),
      ),
    })),
    button: say("Morale.appoint"),
    async submit(answers) {
      for (const band of bands) {
        const leader = answers.text(`leader-${band.side}`) ?? null;
        if ((leader ?? "") === leaderOf(band)) continue;
        const result = await perform({ command: "appointLeader", side: band.side, leader }, combat);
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
