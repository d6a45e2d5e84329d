import { perform } from "../../commands/perform.ts";
import { showRefusal, type Result } from "../../commands/result.ts";
import { actorOf } from "../../documents/creatures.ts";
import { readState } from "../../documents/game-view.ts";
import { FARTHEST, type EncounterRequest, type Meeting } from "../../rules/campaign/encounters/encounter.ts";
import { MOST_APPEARING } from "../../rules/campaign/encounters/number-appearing.ts";
import { STANCES, type Stance } from "../../rules/campaign/encounters/reaction.ts";
import { refusal } from "../../rules/core/refusal.ts";
import type { Answering } from "../../rules/state/offers.ts";
import { companions } from "../../rules/state/party.ts";
import { say } from "../common/format.ts";
import { choicesOf, modifierField, openForm, type DialogField } from "../dialogs/form-dialog.ts";
import { partyHere, partyTokens } from "./company.ts";
import { drawFrom, monsterMet } from "./tables.ts";

const companyHere = (): string[] => partyTokens(canvas.scene, "").map(({ uuid }) => uuid);

function meet(party: string, request: EncounterRequest): Promise<Result> {
  return perform({ command: "encounter", ...request, ...(party ? { party } : { company: companyHere() }) }, null);
}

export async function meetWanderers(party: string, answers?: Answering): Promise<Result> {
  const wandering = actorOf(party)?.toParty()?.wandering;
  const drawn = wandering ? await drawFrom(wandering.table) : refusal("noParty");
  return "reason" in drawn ? showRefusal(drawn) : meet(party, { ...drawn, answers });
}

/** Any of the party that were selected with them are left out. */
export async function meetTokens(selected: TokenDocument[], party = partyHere()): Promise<Result> {
  const own = new Set<TokenDocument>(partyTokens(canvas.scene, party));
  const foes = selected.filter((token) => !own.has(token) && token.actor?.toRules());
  if (foes.length === 0) return showRefusal(refusal("nobodyMet"));
  const name = [...new Set(foes.map((token) => token.name.replace(/ \(\d+\)$/, "")))].join(", ");
  return meet(party, { name, tokens: foes.map(({ uuid }) => uuid) });
}

export function selectedTokens(): TokenDocument[] {
  return canvas.scene ? (canvas.tokens?.controlled.map(({ document }) => document) ?? []) : [];
}

/** A token's own sheet means that token, and any other a fresh band. */
export function meetMonster(_event: Event, actor: Actor.Implementation): Promise<Result> {
  return actor.token ? meetTokens([actor.token]) : meet(partyHere(), monsterMet(actor));
}

/** Rolls the reaction again, for another approach or speaker, and lets the GM correct the rest. */
export function parleyDialog(meeting: Meeting, answers: Answering): Promise<void> {
  const { party, name, monster, tokens } = meeting;
  const draft = readState(null);
  const held = draft.party(party);
  const speakers = held
    ? companions(draft, held).map(({ creature }) => creature)
    : companyHere().flatMap((id) => draft.find(id) ?? []);
  const select = [...speakers, { id: "", name: say("Encounter.nobody") }].map(({ id, name }) => ({
    value: id,
    label: name,
    selected: id === meeting.speaker,
  }));
  const figure = (key: "number" | "distance", min: number, max: number): DialogField => ({
    name: key,
    label: say(`Encounter.${key}`),
    number: { value: meeting[key], min, max },
  });
  const yetToCome = tokens.length === 0;
  return openForm({
    title: "parley",
    intro: say("Encounter.parleyIntro"),
    fields: [
      { name: "stance", label: say("Encounter.stance"), select: choicesOf("Stance", STANCES, [meeting.stance]) },
      { name: "speaker", label: say("Encounter.speaker"), select },
      modifierField(),
      ...(yetToCome ? [figure("number", 1, MOST_APPEARING), figure("distance", 0, FARTHEST)] : []),
    ],
    button: say("Dialog.roll"),
    submit: (form) =>
      meet(held ? party : "", {
        name,
        monster,
        tokens,
        answers,
        number: String(form.number("number") ?? meeting.number),
        distance: form.number("distance") ?? Math.min(meeting.distance, FARTHEST),
        stance: form.text<Stance>("stance"),
        speaker: form.text("speaker") ?? "",
        modifier: form.number("modifier"),
      }),
  });
}
