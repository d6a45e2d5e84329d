import { readState } from "../../documents/game-view.ts";
import { initiativeMethodOf } from "../../rules/resolve/turn/order-of-play.ts";
import { rollingSides } from "../../rules/round/initiative-rolls.ts";
import { isUsualSide } from "../../rules/round/roster.ts";
import { creaturesInFight } from "../../rules/state/combatants.ts";
import type { Draft } from "../../rules/state/draft.ts";
import { actingMembers, SITUATIONS, type Fight } from "../../rules/state/fight.ts";
import { say, sideName, signed } from "../common/format.ts";
import { promptView } from "../dialogs/prompt.ts";
import { moraleView } from "../encounter/morale.ts";
import { groups } from "./groups.ts";
import { nextStep } from "./next-step.ts";
import { rowOf, type CombatantRow } from "./row.ts";

function heading({ options }: Draft, { phase, round, segment }: Fight): { title: string; phase: string } {
  if (phase === "declare" || phase === "turns")
    return { title: say("Tracker.round", { round }), phase: say(`Order.${options.initiative}.${phase}`) };
  return { title: segment ? say("Tracker.segment", { segment }) : say(`Phase.${phase}`), phase: "" };
}

/** A player sees only the sides that have someone to be seen. */
function sideViews(draft: Draft, fight: Fight, rows: CombatantRow[]): { id: string; name: string; empty: boolean }[] {
  const [{ isGM }, { weighsSpeed }] = [draft.gameView.sender, initiativeMethodOf(draft.options)];
  const rolling = fight.phase === "muster" ? [] : rollingSides(fight);
  const manned = new Set(rows.map(({ side }) => side));
  const shown = Object.entries(fight.sides).filter(([id]) => manned.has(id) || (isGM && !isUsualSide(id)));
  const label = (id: string): string => sideName(id, fight.sides[id]?.name);
  return shown
    .sort(([, a], [, b]) => a.order - b.order)
    .map(([id, { order, die, situations, enemies }]) => {
      const hostile = enemies.filter((enemy) => manned.has(enemy)).map(label);
      return {
        id,
        name: label(id),
        color: order % 6,
        empty: !manned.has(id),
        rolls: rolling.includes(id),
        die,
        hint:
          hostile.length > 0 ? say("Tracker.hostileTo", { sides: hostile.join(", ") }) : say("Tracker.hostileToNone"),
        situations: (weighsSpeed ? situations : [])
          .map((situation) => `${say(`Part.${situation}`)} ${signed(SITUATIONS[situation])}`)
          .join(", "),
      };
    });
}

function warningFor(fight: Fight, sides: ReturnType<typeof sideViews>): string | undefined {
  const empty = sides.find((side) => side.empty);
  if (empty) return say("Tracker.emptySide", { side: empty.name });
  const opposed = sides.some(({ id }) => sides.some((other) => fight.sides[id]?.enemies.includes(other.id)));
  return opposed || sides.length === 0 ? undefined : say("Tracker.unopposed");
}

/** All that the tracker shows to this user. `menu` is the combatant whose menu is open. */
export function trackerView(combat: Combat.Implementation, menu: string | null): object {
  const draft = readState(combat);
  const { fight } = draft;
  if (!fight) return {};
  const { isGM } = draft.gameView.sender;
  const acting = new Set(actingMembers(fight));
  const rows = creaturesInFight(draft).flatMap(
    (inFight) => rowOf(draft, fight, inFight, acting.has(inFight.combatant), inFight.id === menu) ?? [],
  );
  const sides = sideViews(draft, fight, rows);
  return {
    ...heading(draft, fight),
    faces: initiativeMethodOf(draft.options).faces,
    begun: fight.phase !== "muster",
    sides,
    warning: isGM ? warningFor(fight, sides) : undefined,
    prompt: promptView(draft),
    morale: moraleView(draft),
    groups: groups(draft, fight, rows, sides),
    next: nextStep(draft, fight, rows),
  };
}
