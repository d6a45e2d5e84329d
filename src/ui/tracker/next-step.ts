import { awaitsDice } from "../../rules/round/initiative.ts";
import { takesOwnRolls, unrolledSides } from "../../rules/round/initiative-rolls.ts";
import { intentsAsked } from "../../rules/round/intents.ts";
import type { Draft } from "../../rules/state/draft.ts";
import { isContested, type Fight } from "../../rules/state/fight.ts";
import { say, sideName } from "../common/format.ts";
import { actionButton } from "./actions.ts";
import type { CombatantRow } from "./row.ts";

/** The tracker's one main button; without an action, it only says what is awaited. */
interface NextStep {
  label: string;
  action?: string;
  request?: string;
  note?: string;
  /** A second button, for carrying on with a fight that could end. */
  otherwise?: NextStep;
}

const names = (rows: CombatantRow[]): string => rows.map(({ name }) => name).join(", ");

function beforeOwnDice({ gameView: { sender } }: Draft, rows: CombatantRow[]): NextStep {
  const unrolled = rows.filter(({ own }) => own?.die === undefined);
  const [mine, players] = [unrolled.filter(({ owned }) => owned), unrolled.filter(({ monster }) => !monster)];
  const note = players.length > 0 ? say("Tracker.notRolled", { names: names(players) }) : undefined;
  if (mine.length === 0) return { label: say("Tracker.awaitingDice"), note };
  // The GM's click rolls for the monsters first, and leaves the players their own dice.
  const monsters = mine.filter(({ monster }) => monster);
  const rolling = monsters.length > 0 ? monsters : mine;
  const label =
    sender.isGM && rolling === monsters ? say("Tracker.rollMonsters") : say("Tracker.rollMine", { names: names(mine) });
  const request = actionButton(label, { command: "initiative", who: rolling.map(({ who }) => who) });
  return { ...request, action: "send", note: sender.isGM ? note : undefined };
}

/** A round in a fixed order waits only while nobody can act. */
function idle({ gameView: { sender } }: Draft): NextStep {
  if (!sender.isGM) return { label: say("Tracker.awaitingGM") };
  return {
    ...actionButton(say("Tracker.passRound"), { command: "endRound" }),
    action: "send",
    note: say("Tracker.nobodyCanAct"),
  };
}

function beforeDice(draft: Draft, fight: Fight, rows: CombatantRow[]): NextStep {
  if (!awaitsDice(fight)) return idle(draft);
  if (takesOwnRolls(fight)) return beforeOwnDice(draft, rows);
  const undecided = rows.filter((row) => row.undecided);
  const note = undecided.length > 0 ? say("Tracker.notDeclared", { names: names(undecided) }) : undefined;
  if (draft.gameView.sender.isGM)
    return { ...actionButton(say("Tracker.rollInitiative"), { command: "initiative" }), action: "send", note };

  const side = unrolledSides(fight).find((id) => rows.some((row) => row.owned && row.side === id));
  if (side === undefined) return { label: say("Tracker.awaitingDice") };
  const awaited = intentsAsked(draft.options).length > 0 ? "awaitingIntents" : "awaitingDeclarations";
  if (undecided.some((row) => row.side === side)) return { label: say(`Tracker.${awaited}`), note };
  const label = say("Tracker.rollFor", { side: sideName(side, fight.sides[side]?.name) });
  return { ...actionButton(label, { command: "initiative", sides: [side] }), action: "send" };
}

function playOn(draft: Draft, fight: Fight, rows: CombatantRow[]): NextStep {
  const { isGM } = draft.gameView.sender;
  if (fight.group === null) return beforeDice(draft, fight, rows);
  if (fight.halt) return { label: say("Tracker.awaitingReaction") };

  const acting = rows.filter((row) => row.acting);
  // The GM's click ends the monsters' turns first, and leaves tied players theirs.
  const monsters = acting.filter(({ owned, monster }) => owned && monster);
  const mine = monsters.length > 0 ? monsters : acting.filter(({ owned }) => owned);
  if (isGM && acting.length === 0) return { label: say("Tracker.applyDamage"), action: "approve" };
  if (mine.length === 0)
    return { label: acting.length > 0 ? say("Tracker.awaiting", { names: names(acting) }) : say("Tracker.awaitingGM") };
  const label =
    mine.length === 1
      ? say("Tracker.endTurnOf", { name: names(mine) })
      : say("Tracker.endTurns", { number: mine.length });
  return { ...actionButton(label, { command: "endTurn", who: mine.map(({ who }) => who) }), action: "send" };
}

/** Someone is down or fleeing, nobody left has an enemy, and no dying character still needs the rounds counted. */
function isDecided(fight: Fight, rows: CombatantRow[]): boolean {
  const pending = Object.keys(fight.unsettled).length > 0 || rows.some(({ bleeding }) => bleeding);
  const lastAttack = rows.some(({ dead, acting }) => dead && acting);
  return !isContested(fight) && !pending && !lastAttack && !fight.halt && Object.keys(fight.morale.lost).length > 0;
}

function hasLivingEnemies(fight: Fight, rows: CombatantRow[]): boolean {
  const sides = new Set(rows.filter(({ dead }) => !dead).map(({ side }) => side));
  return [...sides].some((side) => fight.sides[side]?.enemies.some((enemy) => sides.has(enemy)));
}

export function nextStep(draft: Draft, fight: Fight, rows: CombatantRow[]): NextStep {
  const { isGM } = draft.gameView.sender;
  if (fight.phase === "muster")
    return isGM && rows.length > 0
      ? { label: say("Tracker.start"), action: "start" }
      : { label: say(isGM ? "Tracker.addCombatants" : "Tracker.awaitingStart") };
  if (!isGM || !isDecided(fight, rows)) return playOn(draft, fight, rows);
  const ending = { label: say("Tracker.endFight"), action: "finish" };
  // The party may want to chase those who flee, or finish off those who sleep.
  return hasLivingEnemies(fight, rows)
    ? { ...ending, note: say("Tracker.oneSideOut"), otherwise: playOn(draft, fight, rows) }
    : ending;
}
