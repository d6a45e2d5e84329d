import type { Audience, Write } from "../data/version-14.ts";
import { say } from "../data/words.ts";
import { tokenOf } from "../documents/creatures.ts";
import { unlessDeleted } from "../documents/deleted.ts";
import { placeOf, toPixels } from "../documents/geometry.ts";
import { samePosition, type Position } from "../rules/movement/space.ts";
import type { Change } from "../rules/play/changes.ts";
import type { Outcome } from "../rules/play/play.ts";
import { project } from "../rules/play/secrets.ts";
import { refusal } from "../rules/refusal.ts";
import { combatWrite, countsOf, initiativeWrites, pointerTo } from "./fight-writes.ts";
import { announceStep } from "./hooks.ts";
import { refusalText, warn, type Reply } from "./result.ts";
import { cardWrites, OWN_WRITE, sheetWrites, writeBatch, zoneWrites } from "./writes.ts";

export interface Commit {
  outcome: Outcome;
  cardId: string;
  requestId: string;
  sender: User.Implementation;
  /** Null for a command that has no part in a fight's history. */
  combat: Combat.Implementation | null;
  rolls: string[];
  audience: Audience;
}

function cardData({
  outcome: { report, settled },
  cardId,
  requestId,
  sender,
  combat,
  rolls,
  audience,
}: Commit): object {
  const open = project(report, {
    isGM: false,
    owns: (id) => report.faces.some((face) => face.id === id && face.friendly),
  });
  const speaker = open.faces.find(({ id, hidden }) => id === open.title.who && !hidden);
  // Dice modules would otherwise show players the rolls on a card that they cannot see.
  const gmOnly = { whisper: game.users.filter(({ isGM }) => isGM).map(({ id }) => id) };
  const partlySecret = open.lines.length > 0 && report.lines.some(({ gmOnly }) => gmOnly);
  return {
    _id: cardId,
    type: "card",
    // An author can edit a message, and a card with nothing to show is only a record.
    author: report.lines.length > 0 ? sender.id : game.user.id,
    speaker: { alias: speaker?.name || say("Card.speaker") },
    rolls: partlySecret ? [] : rolls,
    ...(rolls.length > 0 && open.lines.length > 0 && !partlySecret && { sound: CONFIG.sounds.dice }),
    ...(open.lines.length > 0 ? audience : gmOnly),
    system: { request: requestId, combat: combat?.id ?? "", report: JSON.stringify(report), settled },
  };
}

/** Only undo displaces tokens. A move that a command merely records has been made already. */
async function displace({ id, after }: Change): Promise<void> {
  const token = tokenOf(id);
  const space = token && placeOf(token)?.space;
  if (!token?.parent || !space || samePosition(space, after as Position)) return;
  const options = { [OWN_WRITE]: true, showRuler: false };
  const moving = token.move({ ...toPixels(token.parent, after as Position), action: "displace" }, options);
  if ((await unlessDeleted([token], moving)) === false) throw new Error(`${token.uuid} was not put back.`);
}

async function clearTrails(combat: Combat.Implementation): Promise<void> {
  const tokens = combat.combatants.contents.flatMap(({ token }) => token ?? []);
  const clearing = combat.clearMovementHistories().then(() => true);
  if (!(await unlessDeleted(tokens, clearing))) await clearTrails(combat);
}

/** What a batch cannot hold. The clock is set and not advanced, so that doing it twice would do no harm. */
async function followUp({ outcome: { report }, combat }: Commit): Promise<void> {
  for (const change of report.changes) {
    if (change.subject === "clock") await game.time.set(Number(change.after));
    if (change.subject === "place" && report.command !== "moved") await displace(change);
    if (combat && change.subject === "fight" && change.path[0] === "elapsed") await clearTrails(combat);
  }
}

/** Writes the changes, the fight and the card as one batch. It throws only if nothing has been written. */
export async function commit(details: Commit): Promise<Reply> {
  const { outcome, combat, cardId, sender } = details;
  const { changes } = outcome.report;
  const writes: Write[] = [
    { action: "create", documentName: "ChatMessage", data: [cardData(details)], keepId: true },
    ...sheetWrites(changes),
    ...cardWrites(changes),
    ...zoneWrites(changes),
  ];
  if (combat?.model && outcome.fight) {
    const counts = countsOf(combat, outcome.fight);
    // First, so that a batch that stops at a deleted combatant has written nothing.
    writes.unshift(...initiativeWrites(combat, counts));
    const pointer = pointerTo(outcome.fight, counts);
    writes.push(combatWrite(combat, pointer, outcome.fight, combat.model.revision + 1));
    announceStep(combat, pointer);
  }
  const written = await writeBatch(writes.map((write) => ({ ...write, [OWN_WRITE]: true })));
  if (written === "none") return refusal("notWritten");
  if (written === "some") warn(say("Card.partlyWritten"));

  try {
    await followUp(details);
    return { card: game.messages.has(cardId) ? cardId : null };
  } catch (error) {
    console.error("Speed Factor | A command was saved only in part.", error);
    const unfinished = refusal("unfinished");
    // The GM is the one who can put it right.
    if (!sender.isSelf) warn(refusalText(unfinished));
    return unfinished;
  }
}
