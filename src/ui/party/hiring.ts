import { perform } from "../../commands/perform.ts";
import { showRefusal, type Result } from "../../commands/result.ts";
import { packDocuments } from "../../documents/packs.ts";
import { refusal } from "../../rules/core/refusal.ts";
import { openRandomCharacter, playerField } from "../character/random-dialog.ts";
import { say } from "../common/format.ts";
import { openForm, type Answers } from "../dialogs/form-dialog.ts";
import type { PartyAction } from "../party-members/action.ts";
import { roleFields, roleIn } from "./roster.ts";

type Party = Actor.Implementation;

const MOST_HIRED = 12;

function freeName(stem: string, taken: Set<string>): string {
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  taken.add(name);
  return name;
}

/** A monster is a pattern for tokens. A member has to be someone, so each is a linked copy with a name of its own. */
async function copiesOf(pattern: Actor.Implementation, count: number, player?: string): Promise<string[]> {
  const taken = new Set(game.actors.map(({ name }) => name));
  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership = { default: NONE, ...(player && { [player]: OWNER }) };
  const token = { actorLink: true, appendNumber: false, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY };
  const data = Array.from({ length: count }, () => {
    const [source, name] = [pattern.toObject(), freeName(pattern.name, taken)];
    const sight = { ...source.prototypeToken.sight, enabled: true };
    const prototypeToken = { ...source.prototypeToken, ...token, name, sight };
    return { ...source, _id: null, folder: null, name, ownership, prototypeToken };
  });
  // A weapon names its rider by id.
  const made = await CONFIG.Actor.documentClass.createDocuments(data, { keepEmbeddedIds: true });
  return made.map(({ uuid }) => uuid);
}

function enlist(party: Party, actors: string[], answers?: Answers): Promise<Result> {
  return perform({ command: "joinParty", party: party.uuid, actors, ...(answers && roleIn(answers)) }, null);
}

/** For an actor that has been dropped on the sheet. */
export async function admit(party: Party, actor: Actor.Implementation): Promise<Result> {
  if (!game.user.isGM) return showRefusal(refusal("gmOnly"));
  if (!actor.toRules()) return showRefusal(refusal("cannotJoin"));
  const isPattern =
    Boolean(actor.pack) || actor.isToken || (actor.type === "monster" && !actor.prototypeToken.actorLink);
  return enlist(party, isPattern ? await copiesOf(actor, 1) : [actor.uuid]);
}

async function hire(party: Party): Promise<void> {
  const kinds = (await packDocuments("hirelings")) as Actor.Implementation[];
  const select = kinds
    .sort((a, b) => b.name.localeCompare(a.name))
    .map(({ uuid, name }) => ({ value: uuid, label: name }));
  await openForm({
    title: "hire",
    fields: [
      { name: "kind", label: say("Party.kind"), select },
      { name: "count", label: say("Party.howMany"), number: { value: 1, min: 1, max: MOST_HIRED } },
      ...roleFields(party, "hireling"),
      playerField(),
    ],
    button: say("Party.hireThem"),
    submit: async (answers) => {
      const [kind, count = 0] = [kinds.find(({ uuid }) => uuid === answers.text("kind")), answers.number("count")];
      if (!kind || !Number.isInteger(count) || count < 1 || count > MOST_HIRED)
        return showRefusal(refusal("howManyHired", { most: MOST_HIRED }));
      return enlist(party, await copiesOf(kind, count, answers.text("player")), answers);
    },
  });
}

export const HIRING_ACTIONS: Record<string, PartyAction> = {
  hire,
  recruit: (party) =>
    openRandomCharacter(null, {
      fields: roleFields(party, "adventurer"),
      made: ({ uuid }, answers) => enlist(party, [uuid], answers),
    }),
};
