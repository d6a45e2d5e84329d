import { perform } from "../../commands/perform.ts";
import { readState } from "../../documents/game-view.ts";
import type { RuleOptions } from "../../rules/core/options.ts";
import { actionOf } from "../../rules/resolve/turn/allowance.ts";
import { countOf, initiativeMethodOf } from "../../rules/resolve/turn/order-of-play.ts";
import { creaturesInFight } from "../../rules/state/combatants.ts";
import {
  END_OF_ROUND,
  READIED_ACTIONS,
  sidesInPlay,
  SITUATIONS,
  type Fight,
  type Readied,
} from "../../rules/state/fight.ts";
import { countHeading, wordingOf } from "../common/count-text.ts";
import { say, sideName } from "../common/format.ts";
import { choicesOf, factorChoice, flag, openForm, type Choice, type DialogField } from "./form-dialog.ts";

function sideChoices(fight: Fight, chosen: string[]): Choice[] {
  return Object.entries(fight.sides).map(([value, { name }]) => ({
    value,
    label: sideName(value, name),
    selected: chosen.includes(value),
  }));
}

/** Without an id, makes a new side. */
export async function sideDialog(combat: Combat.Implementation, id: string = foundry.utils.randomID()): Promise<void> {
  const draft = readState(combat);
  const { fight } = draft;
  if (!fight) return;
  const side = fight.sides[id];
  const situations = Object.entries(SITUATIONS).map(([value, modifier]) => ({
    ...factorChoice(value, modifier),
    selected: side?.situations.some((situation) => situation === value),
  }));
  const { weighsSpeed } = initiativeMethodOf(draft.options);
  const others = creaturesInFight(draft).filter(({ combatant }) => combatant.side !== id);
  await openForm({
    title: side ? "side" : "newSide",
    fields: [
      { name: "name", label: say("Dialog.name"), text: { value: side ? sideName(id, side.name) : "", required: true } },
      {
        name: "enemies",
        label: say("Dialog.enemies"),
        boxes: sideChoices(fight, side?.enemies ?? Object.keys(fight.sides)).filter(({ value }) => value !== id),
      },
      ...(weighsSpeed ? [{ name: "situations", label: say("Dialog.situations"), boxes: situations }] : []),
      {
        name: "members",
        label: say("Dialog.members"),
        boxes: others.map(({ creature }) => ({ value: creature.id, label: creature.name })),
      },
      ...(side && !sidesInPlay(fight).includes(id) ? [flag("disband")] : []),
    ],
    button: say("Dialog.save"),
    submit: (answers) =>
      perform(
        {
          command: "editSide",
          side: id,
          name: answers.text("name"),
          enemies: answers.list("enemies"),
          situations: weighsSpeed ? answers.list("situations") : undefined,
          members: answers.list("members"),
          remove: answers.flag("disband"),
        },
        combat,
      ),
  });
}

function countField(options: RuleOptions, count: number): DialogField {
  const choices = wordingOf(options).choices?.();
  const value = count === END_OF_ROUND ? null : count;
  if (!choices) return { name: "count", label: say("Dialog.count"), number: { value, min: -99, max: 99 } };
  const select = [...new Set([...choices, count])]
    .sort((a, b) => a - b)
    .map((each) => ({
      value: each === END_OF_ROUND ? "" : String(each),
      label: countHeading(options, each),
      selected: each === count,
    }));
  return { name: "count", label: say("Dialog.place"), select };
}

export async function correctionDialog(combat: Combat.Implementation, who: string): Promise<void> {
  const draft = readState(combat);
  const [combatant, { fight }] = [draft.listedCombatant(who), draft];
  if (!fight || !combatant) return;
  const { turn } = combatant;
  const count = countOf(fight, combatant)?.value;
  const numbers = { count: count === END_OF_ROUND ? undefined : count, moved: turn.moved };
  const flags = { acted: actionOf(turn) !== null, interacted: turn.interacted, reacted: turn.reacted, done: turn.done };
  const spent: DialogField[] = [
    ...(count === undefined ? [] : [countField(draft.options, count)]),
    { name: "moved", label: say("Dialog.moved"), number: { value: turn.moved, min: 0, max: 999, step: 0.01 } },
    ...Object.entries(flags).map(([name, checked]) => flag(name, checked)),
  ];
  await openForm({
    title: "correct",
    intro: draft.creature(who).name,
    fields: [
      { name: "side", label: say("Dialog.side"), select: sideChoices(fight, [combatant.side]) },
      ...(combat.hasBegun ? spent : []),
    ],
    button: say("Dialog.save"),
    submit: async (answers) => {
      const moved = await perform(
        { command: "editSide", side: answers.text("side") ?? combatant.side, members: [who] },
        combat,
      );
      if (!moved.ok || !combat.hasBegun) return moved;
      // Only what the GM changed is sent, so that play while the dialog was open is kept.
      const edits = [
        ...Object.entries(numbers).map(([name, was]) => [name, answers.number(name), was] as const),
        ...Object.entries(flags).map(([name, was]) => [name, answers.flag(name), was] as const),
      ].filter(([, now, was]) => now !== was);
      return perform({ command: "correct", who, ...Object.fromEntries(edits.map(([name, now]) => [name, now])) });
    },
  });
}

export function readyDialog(who: string): Promise<void> {
  return openForm({
    title: "ready",
    intro: say("Dialog.readyIntro"),
    fields: [
      { name: "trigger", label: say("Dialog.trigger"), text: { value: "", required: true } },
      { name: "deed", label: say("Dialog.deed"), select: choicesOf("Deed", READIED_ACTIONS) },
    ],
    button: say("Action.ready"),
    submit: (answers) =>
      perform({
        command: "act",
        action: "ready",
        who,
        trigger: answers.text("trigger") ?? "",
        deed: answers.text<Readied["deed"]>("deed") ?? "attack",
      }),
  });
}
