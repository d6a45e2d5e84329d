import { perform } from "../../commands/perform.ts";
import { showRefusal, type Result } from "../../commands/result.ts";
import { creatureOf } from "../../documents/creatures.ts";
import { refusal } from "../../rules/core/refusal.ts";
import { ROLES, type Role } from "../../rules/model/schema/party.ts";
import { openSheet } from "../common/core-sheet.ts";
import { say } from "../common/format.ts";
import { correctLight, toggleLight } from "../controls/light.ts";
import { choicesOf, openForm, type Answers, type DialogField } from "../dialogs/form-dialog.ts";
import { hazardDialog } from "../dialogs/hazards.ts";
import { hitPointsDialog } from "../dialogs/hit-points.ts";
import { marchingOrderIn, onMember, theLiving, type PartyAction } from "../party-members/action.ts";
import { absentees, placeIn } from "../party-members/members.ts";

type Party = Actor.Implementation;

export function march(party: Party, actor: string, other: string | undefined): Promise<Result> {
  const place = other ? placeIn(party, other) : (party.toParty()?.members.length ?? 0);
  return perform({ command: "march", party: party.uuid, actor, place }, null);
}

export function roleFields(party: Party, role: Role, employer = "", self = ""): DialogField[] {
  const masters = marchingOrderIn(party)
    .filter(({ actor, actorData }) => actorData.type === "character" && actor.uuid !== self)
    .map(({ actor: { uuid, name } }) => ({ value: uuid, label: name, selected: uuid === employer }));
  return [
    { name: "standing", label: say("Party.role"), select: choicesOf("Role", ROLES, [role]) },
    {
      name: "employer",
      label: say("Party.employer"),
      hint: say("Party.employerHint"),
      select: [{ value: "", label: say("Party.noEmployer") }, ...masters],
    },
  ];
}

export function roleIn(answers: Answers): { role: Role; employer?: string } {
  return { role: answers.text<Role>("standing") ?? "adventurer", employer: answers.text("employer") };
}

async function editRole(party: Party, { uuid: actor, name }: Actor.Implementation): Promise<unknown> {
  const member = party.toParty()?.members[placeIn(party, actor)];
  if (!member) return showRefusal(refusal("notInParty"));
  return openForm({
    title: "role",
    intro: name,
    fields: roleFields(party, member.role, member.employer, actor),
    button: say("Party.save"),
    submit: (answers) => perform({ command: "setRole", party: party.uuid, actor, ...roleIn(answers) }, null),
  });
}

export const ROSTER_ACTIONS: Record<string, PartyAction> = {
  addPlayers: (party) => perform({ command: "joinParty", party: party.uuid, actors: absentees(party) }, null),
  hazard: (party) => hazardDialog(theLiving(party)),
  openMember: onMember((_party, member) => openSheet(member)),
  editRole: onMember(editRole),
  removeMember: onMember((party, { uuid }) => perform({ command: "leaveParty", party: party.uuid, actor: uuid }, null)),
  march: onMember(async (party, member, _event, step) => {
    const line = marchingOrderIn(party).map(({ actor }) => actor);
    const other = line[line.indexOf(member) + Number(step)];
    return other && march(party, member.uuid, other.uuid);
  }),
  memberHitPoints: onMember((_party, member) => hitPointsDialog(creatureOf(member))),
  memberLoyalty: onMember((_party, member) =>
    perform({ command: "check", who: creatureOf(member), check: { kind: "morale" }, blind: true }),
  ),
  toggleLight: onMember((_party, member, event, item) => toggleLight(event, member, item)),
  correctLight: onMember((_party, member, _event, item) => correctLight(member, item)),
};
