import { abilityReading } from "../../character/abilities/lookup.ts";
import { toHundredths } from "../../core/numbers.ts";
import { part, total } from "../../core/parts.ts";
import { meleeWeapons, naturalWeapons, readyWeapons } from "../../model/inventory/equipment.ts";
import type { Sheet } from "../../model/schema/actor.ts";
import { hasTrait, pace } from "../../model/statistics/conditions.ts";
import { usualBlow } from "../../model/statistics/weapon-statistics.ts";
import { initiativeBonuses } from "../../round/order/bonuses.ts";
import type { Ordering } from "../../round/order/procedure.ts";
import { countAt, isPhase } from "../../round/order/stages.ts";
import type { World } from "../../state/draft.ts";
import { END_OF_ROUND, newTurn, type Initiative, type Intent, type Stage } from "../../state/fight.ts";
import { hasCasterAtHand } from "./disrupting.ts";
import { attacksLeft, routineLeft } from "./routine.ts";
import { spellPart } from "./speed.ts";

const PHASE_OF: Record<Intent, Stage> = {
  flee: "flee",
  missile: "discharge",
  item: "discharge",
  charge: "melee",
  melee: "melee",
  disrupt: "melee",
  other: "melee",
};

/** One who has said nothing is taken to fight with what it holds. */
function likelyIntent(sheet: Sheet): Intent {
  const [weapon] = [...readyWeapons(sheet), ...meleeWeapons(sheet), ...naturalWeapons(sheet)];
  return weapon?.reach === 0 ? "missile" : "melee";
}

/** Claws and a bite are one routine, and so are two weapons. */
function hasRoutines(world: World, sheet: Sheet): boolean {
  const weapon = readyWeapons(sheet).find(({ reach }) => reach > 0);
  return weapon !== undefined && attacksLeft(world, sheet, newTurn(), usualBlow(sheet, weapon)) > 1;
}

const isSpell = ({ own }: Initiative): boolean => own.label === "spell";

/** A d6 for each side, high first, each side going through the phases in turn. */
export const IN_PHASES: Ordering = {
  rollers: "sides",
  faces: 6,
  declares: true,
  disrupts: true,
  weighsSpeed: false,

  initiativeOf(world, sheet, member) {
    const { turn, side } = member;
    const spell = turn.declaration && sheet.items[turn.declaration.spell];
    const bonuses = initiativeBonuses(sheet);
    if (spell?.type === "spell") return { effects: total(bonuses).parts, own: spellPart(spell), correction: 0 };

    const [intent, speed] = [turn.intent ?? likelyIntent(sheet), pace(sheet)];
    const quick = intent === "missile" && sheet.type === "character" ? abilityReading(sheet).quickness(sheet) : 0;
    const strikes = intent === "melee" || intent === "disrupt";
    const usual = intent === "disrupt" && hasCasterAtHand(world, member) ? "disrupt" : PHASE_OF[intent];
    const stage = speed > 1 ? "hasted" : speed < 1 ? "slowed" : strikes && hasRoutines(world, sheet) ? "first" : usual;
    const early = stage === "first" || (stage === "hasted" && (strikes || intent === "missile"));
    return {
      effects: isPhase(stage) ? total([part("dexterity", quick), ...bonuses]).parts : [],
      own: part("weapon", 0),
      correction: 0,
      stage,
      // A side that acts alone in surprise has no first and last.
      splits: early && world.fight?.sides[side]?.die !== null,
    };
  },

  /** Where sides tie, their spells go off in order of casting time. */
  settle(fight) {
    const spells = Object.values(fight.members).flatMap(({ side, turn: { initiative } }) =>
      initiative && isSpell(initiative) && initiative.own.value !== END_OF_ROUND
        ? [{ side, initiative, score: (fight.sides[side]?.die ?? 0) + total(initiative.effects).value }]
        : [],
    );
    for (const { side, initiative, score } of spells) {
      const tied = spells.filter((other) => other.score === score);
      const quickest = Math.min(...tied.map((other) => other.initiative.own.value));
      initiative.lag = tied.some((other) => other.side !== side) ? initiative.own.value - quickest : 0;
    }
  },

  countOf(fight, member, initiative) {
    const die = fight.sides[member.side]?.die ?? null;
    if (die === null) return null;
    const { effects, own, correction, lag = 0 } = initiative;
    const stage = isSpell(initiative) ? "discharge" : (initiative.stage ?? "melee");
    const count = countAt(stage, die + total(effects).value) + lag / 100 + correction;
    return { value: own.value === END_OF_ROUND ? END_OF_ROUND : toHundredths(count), die, parts: effects };
  },

  putsOff(world, sheet, { turn }) {
    if (!turn.initiative?.splits) return false;
    turn.initiative.splits = false;
    if (hasTrait(sheet, "noActions") || routineLeft(world, sheet, turn) === 0) return false;
    Object.assign(turn.initiative, { stage: "last", correction: 0 });
    return true;
  },
};
