import { afterThisBatch } from "../../commands/busy.ts";
import { perform } from "../../commands/perform.ts";
import { showRefusal } from "../../commands/result.ts";
import { actorOf, tokenOf } from "../../documents/creatures.ts";
import { readState } from "../../documents/game-view.ts";
import type { Meeting } from "../../rules/campaign/encounters/encounter.ts";
import { refuse, Refused } from "../../rules/core/refusal.ts";
import type { Answering } from "../../rules/state/offers.ts";
import type { Card } from "../../rules/state/report.ts";
import { errorText } from "../common/format.ts";
import { showForm } from "../dialogs/form-dialog.ts";
import { SurpriseDialog } from "../dialogs/surprise.ts";
import { bringMonsters } from "./bring-monsters.ts";
import { partyTokens } from "./company.ts";

type Token = TokenDocument.Implementation;

const combatId = (stem: string): string => `${stem}zz`;

/**
 * Every GM's client works out the same ids for one card, so two that try at once make only one fight. They change
 * after an undo. They come from the card's request, since its own id comes round again once the chat is cleared.
 */
function stemFor(card: string): string {
  const undone = game.messages.filter((each) => each.card?.report.parent === card && each.card.undone).length;
  return (undone % 36).toString(36) + (game.messages.get(card)?.model?.request ?? card).slice(0, 13);
}

const isIn = ({ combatants }: Combat.Implementation, token: Token): boolean =>
  combatants.some((combatant) => combatant.token === token);

/** Newcomers join a fight that the party is in already. */
async function enlist(scene: Scene, party: Token[], foes: Token[], stem: string): Promise<Combat.Implementation> {
  const joined = game.combats.find((combat) => party.some((token) => isIn(combat, token)));
  const joining = [...party, ...foes].filter((token) => !joined || !isIn(joined, token));
  const combatants = joining.map(({ id, actorId, hidden }) => ({
    _id: id,
    tokenId: id,
    sceneId: scene.id,
    actorId,
    hidden,
  }));
  if (joined) await joined.createEmbeddedDocuments("Combatant", combatants, { keepId: true });
  else await Combat.create({ _id: combatId(stem), scene: scene.id, combatants }, { keepId: true });
  const combat = joined ?? game.combats.get(combatId(stem)) ?? refuse("cancelled");
  if (!combat.active) await combat.activate();

  // A token's disposition suggests its side, but here it is known who is with whom.
  const draft = readState(combat);
  for (const [side, tokens, right] of [
    ["party", party, ["party"]],
    ["foes", foes, ["foes", "secret"]],
  ] as const) {
    const members = tokens
      .filter(
        (token) => joining.includes(token) && !right.some((each) => each === draft.listedCombatant(token.uuid)?.side),
      )
      .map(({ uuid }) => uuid);
    if (members.length > 0) await perform({ command: "editSide", side, members }, combat);
  }
  return combat;
}

async function setUp(meeting: Meeting, answers: Answering, stem: string): Promise<void> {
  const { name, number, tokens } = meeting;
  const present = tokens.flatMap((id) => tokenOf(id) ?? []);
  if (tokens.length > 0 && present.length === 0) refuse("monsterGone", { name });
  const scene = present[0]?.parent ?? game.scenes.current ?? refuse("noScene");
  // A body left from an earlier fight would count as this one's first loss.
  const living = partyTokens(scene, meeting.party).filter(({ actor }) => !actor?.statuses.has("dead"));
  const [first = refuse("noPartyTokens", { scene: scene.name }), ...rest] = living;
  const foes = tokens.length > 0 ? present : await bringMonsters(scene, [first, ...rest], meeting, stem);
  if (foes.length === 0) refuse("noRoom", { name });

  const combat = await enlist(scene, [first, ...rest], foes, stem);
  const placed = Math.min(foes.length, number);
  await perform({ command: "engage", answers, stem, name, placed, number: tokens.length > 0 ? placed : number }, null);
  ui.combat.activate();
  // The party's sheet would hide the map and the tracker. Looting opens it again.
  await actorOf(meeting.party)?.sheet?.close();
  if (!combat.hasBegun) await showForm(new SurpriseDialog(combat, "normal"));
}

/** From an encounter's card to the surprise dialog. */
export async function engage(meeting: Meeting, answers: Answering): Promise<void> {
  const card = game.messages.get(answers.card)?.card;
  try {
    if (!card || card.undone || card.settled[answers.line]) refuse("encounterTaken");
    await setUp(meeting, answers, stemFor(card.id));
  } catch (error) {
    // A write fails when another GM has made the same token a moment before. That GM's client finishes the work.
    showRefusal(error instanceof Refused ? error.refusal : { reason: "notEngaged", data: { error: errorText(error) } });
  }
}

/** Undo takes the monsters off the map again, unless the fight has begun. */
export async function disengage({ report }: Card): Promise<void> {
  const [line] = report.lines;
  const stem = line?.kind === "note" ? line.data?.stem : undefined;
  if (typeof stem !== "string" || stem.length !== 14) return;
  await afterThisBatch();
  const isBrought = (id: string | null): boolean => id?.startsWith(stem) ?? false;
  const combat = game.combats.find(
    ({ id, combatants }) => isBrought(id) || combatants.some((each) => isBrought(each.id)),
  );
  if (combat?.hasBegun) return;
  if (combat && isBrought(combat.id)) await combat.delete();
  else await combat?.deleteEmbeddedDocuments("Combatant", [...combat.combatants.keys()].filter(isBrought));
  for (const scene of game.scenes) {
    const ids = [...scene.tokens.keys()].filter(isBrought);
    if (ids.length > 0) await scene.deleteEmbeddedDocuments("Token", ids);
  }
}
