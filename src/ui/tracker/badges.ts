import { distanceText } from "../../canvas/distance.ts";
import { hasCondition, hasTrait } from "../../rules/model/statistics/conditions.ts";
import { isSinking } from "../../rules/resolve/damage/vitality.ts";
import { whyMovedTooFar } from "../../rules/resolve/turn/action.ts";
import { actionOf, allowance, allowanceWith, turnRate } from "../../rules/resolve/turn/allowance.ts";
import { routineLeft } from "../../rules/resolve/turn/routine.ts";
import type { Fighter } from "../../rules/state/combatants.ts";
import type { Creature, World } from "../../rules/state/draft.ts";
import { isCasting, type Fight } from "../../rules/state/fight.ts";
import { asCountOpened } from "../../rules/state/ties.ts";
import { timerText } from "../clock/death-timer.ts";
import { say } from "../format.ts";
import { lostSpellsText } from "../magic/views/readiness.ts";
import { canAttack } from "./actions.ts";

export interface Mark {
  icon: string;
  text: string;
  tone?: "bad" | "warn";
}

function castingMarks(fight: Fight, { member }: Fighter, known: boolean): Mark[] {
  const { declaration } = member.turn;
  // A stranger's declaration stays secret until the dice have closed everyone's.
  if (!declaration || (!known && fight.group === null)) return [];
  if (declaration.state === "lost") return [{ icon: "ban", text: say("Mark.spellLost"), tone: "bad" }];
  if (!isCasting(member)) return [];
  const key = !known ? "casting" : declaration.roundsLeft > 0 ? "castingLong" : "castingNamed";
  return [
    { icon: "wand-sparkles", text: say(`Mark.${key}`, { name: declaration.name, rounds: declaration.roundsLeft }) },
  ];
}

function leftMarks(world: World, fighter: Fighter): Mark[] {
  const { member, creature } = fighter;
  const [{ turn }, { options }] = [member, world];
  const sheet = asCountOpened(world, creature);
  if (hasTrait(sheet, "noActions")) return [];
  const rate = turnRate(sheet, turn);
  const left = (limit: number): string => distanceText(options, Math.max(limit - turn.moved, 0));
  const full = left(allowance(sheet, member, rate, options));
  const tooFar = whyMovedTooFar(world, creature, member, "attack") !== null;
  const open = actionOf(turn) === null && !isCasting(member);
  const attacks = tooFar || !canAttack(world, fighter) ? 0 : routineLeft(world, sheet, turn);
  const movement =
    open && !tooFar
      ? say(`Mark.open.${options.distances}`, { half: left(allowanceWith("attack", rate, options)), full })
      : say(open ? `Mark.full.${options.distances}` : "Mark.left", { full });
  return [
    { icon: "shoe-prints", text: movement },
    ...(attacks > 0 ? [{ icon: "hand-fist", text: say("Mark.attacks", { attacks }) }] : []),
  ];
}

function stateMarks(
  { options }: World,
  { sides }: Fight,
  { member, creature }: Fighter,
  known: boolean,
  acting: boolean,
): Mark[] {
  const { turn, stance, readied, tied } = member;
  const marks: (Mark | false | null)[] = [
    turn.postponed && !turn.done && !acting && { icon: "hourglass-half", text: say("Mark.postponed"), tone: "warn" },
    turn.done &&
      !turn.begun &&
      turn.initiative &&
      sides[member.side]?.surprise !== "caught" &&
      !hasCondition(creature.sheet, "dead") && {
        icon: "hourglass-start",
        text: say("Mark.waits"),
      },
    turn.reacted && { icon: "bolt", text: say("Mark.reacted") },
    turn.action === "withdraw" && !turn.done && { icon: "person-walking-arrow-right", text: say("Mark.withdrawing") },
    stance && { icon: stance === "charged" ? "person-running" : "shield-halved", text: say(`Mark.${stance}`) },
    readied &&
      known && {
        icon: "crosshairs",
        text: say(readied.set ? "Mark.set" : "Mark.readied", { trigger: readied.trigger }),
      },
    tied.readiedMove > 0 &&
      known && { icon: "shoe-prints", text: say("Mark.left", { full: distanceText(options, tied.readiedMove) }) },
  ];
  return marks.filter((mark): mark is Mark => Boolean(mark));
}

function surpriseMarks({ member: { segments }, creature: { sheet } }: Fighter): Mark[] {
  if (segments === 0) return [{ icon: "eye", text: say("Mark.recovered") }];
  if (!segments && !hasCondition(sheet, "surprised")) return [];
  const text = segments ? say("Mark.segments", { segments }) : say("Condition.surprised");
  return [{ icon: "triangle-exclamation", text, tone: "warn" }];
}

function dyingMarks(creature: Creature): Mark[] {
  const { sheet } = creature;
  if (isSinking(creature))
    return [{ icon: "heart-pulse", text: timerText(sheet) || say("Mark.bleeding"), tone: "bad" }];
  const tended = sheet.type === "character" && sheet.wounds === "tended";
  return tended ? [{ icon: "bandage", text: timerText(sheet) || say("Mark.tended") }] : [];
}

function privateMarks({ member: { turn }, creature }: Fighter): Mark[] {
  const lost = lostSpellsText(creature.sheet);
  const intent = turn.intent && !turn.declaration && !turn.done && say(`Intent.${turn.intent}`);
  return [
    ...(intent ? [{ icon: "comment", text: say("Mark.intent", { intent }) }] : []),
    ...(lost ? [{ icon: "wand-sparkles", text: lost, tone: "warn" as const }] : []),
    ...dyingMarks(creature),
  ];
}

/** The short notes on a row. `known` is for a viewer from whom the combatant has no secrets. */
export function marksOf(world: World, fight: Fight, fighter: Fighter, known: boolean, acting: boolean): Mark[] {
  return [
    ...(known ? privateMarks(fighter) : []),
    ...castingMarks(fight, fighter, known),
    ...stateMarks(world, fight, fighter, known, acting),
    ...(acting && known ? leftMarks(world, fighter) : []),
    ...surpriseMarks(fighter),
  ];
}
