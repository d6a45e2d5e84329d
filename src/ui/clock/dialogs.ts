import { perform } from "../../commands/perform.ts";
import { readState } from "../../documents/game-view.ts";
import type { MemorizeRequest } from "../../rules/campaign/memorization/memorize.ts";
import { foodOf } from "../../rules/campaign/time/meals.ts";
import { sleepersOf } from "../../rules/campaign/time/rest.ts";
import { restMethodOf, type RestKind } from "../../rules/campaign/time/rest-methods.ts";
import { DAY, HOUR, MINUTE, MOST_DAYS, TURN } from "../../rules/core/time.ts";
import type { Character } from "../../rules/model/schema/actor.ts";
import type { Loadout } from "../../rules/model/schema/spellcasting.ts";
import { castingMethodOf } from "../../rules/resolve/casting/casting-methods.ts";
import type { Creature } from "../../rules/state/draft.ts";
import { say } from "../common/format.ts";
import { choicesOf, flag, openForm, type Answers, type DialogField } from "../dialogs/form-dialog.ts";
import { additionsFor } from "../magic/study.ts";
import { whyWaiting } from "./waiting.ts";

const UNITS = { turns: TURN, hours: HOUR, days: DAY };

const countField: DialogField = { name: "count", label: "", number: { value: 1, min: 1, max: MOST_DAYS } };

/** The override is offered only where there may be something to override. */
function commonFields(party: Actor.Implementation): DialogField[] {
  const checked = party.toParty()?.wandering.table ? [flag("safe")] : [];
  return [...checked, ...(whyWaiting(party, DAY) ? [flag("regardless")] : [])];
}

function commonAnswers(party: Actor.Implementation, answers: Answers): { party: string; safe: boolean } {
  return { party: party.uuid, safe: answers.flag("safe"), ...(answers.flag("regardless") && { override: true }) };
}

export function skipDialog(party: Actor.Implementation): Promise<void> {
  return openForm({
    title: "skipTime",
    fields: [
      { ...countField, label: say("Clock.howMany") },
      { name: "unit", label: say("Clock.unit"), select: choicesOf("TimeUnit", Object.keys(UNITS), ["hours"]) },
      ...commonFields(party),
    ],
    button: say("Clock.skipButton"),
    submit: (answers) => {
      const seconds = (answers.number("count") ?? 0) * UNITS[answers.text<keyof typeof UNITS>("unit") ?? "hours"];
      return perform({ command: "passTime", minutes: seconds / MINUTE, ...commonAnswers(party, answers) });
    },
  });
}

interface Student {
  who: string;
  name: string;
  character: Character;
  lists: Loadout[];
}

function studentsAmong(creatures: Creature[]): Student[] {
  return creatures.flatMap(({ id, name, actorData }) => {
    if (actorData.type !== "character" || !castingMethodOf(actorData.options).memorizes) return [];
    const lists = [{ name: say("Clock.lastList"), spells: actorData.lastMemorized }, ...actorData.loadouts];
    const usable = lists.filter(({ spells }) => spells.length > 0);
    return usable.length > 0 ? { who: id, name, character: actorData, lists: usable } : [];
  });
}

function studyField({ name, lists }: Student, index: number): DialogField {
  const select = lists.map((list, place) => ({ value: String(place), label: list.name }));
  return { name: `study${index}`, label: name, select: [...select, { value: "", label: say("Clock.noStudy") }] };
}

async function studiesChosen(students: Student[], answers: Answers): Promise<MemorizeRequest[]> {
  const studies: MemorizeRequest[] = [];
  for (const [index, { who, character, lists }] of students.entries()) {
    const spells = lists[answers.number(`study${index}`) ?? -1]?.spells;
    if (spells) studies.push({ who, spells, additions: await additionsFor(character, spells) });
  }
  return studies;
}

export async function restDialog(actor: Actor.Implementation): Promise<void> {
  const [draft, party] = [readState(null), actor.toParty()];
  if (!party) return;
  const [sleepers, { kinds, fragile }] = [sleepersOf(draft, party), restMethodOf(draft.options)];
  const students = studentsAmong(sleepers);
  const food = { food: foodOf(party, sleepers), mouths: sleepers.length };
  await openForm({
    title: "rest",
    intro: `${say(`Clock.resting.${draft.options.rest}`)} ${say("Clock.food", food)}`,
    fields: [
      { name: "kind", label: say("Clock.kind"), select: choicesOf("RestKind", kinds) },
      { ...countField, label: say("Clock.howMany") },
      ...students.map(studyField),
      flag("board"),
      ...(fragile ? [flag("disturbed")] : []),
      ...commonFields(actor),
    ],
    button: say("Clock.restButton"),
    submit: async (answers) =>
      perform({
        command: "rest",
        kind: answers.text<RestKind>("kind"),
        count: answers.number("count") ?? 1,
        board: answers.flag("board"),
        disturbed: answers.flag("disturbed"),
        studies: await studiesChosen(students, answers),
        ...commonAnswers(actor, answers),
      }),
  });
}
