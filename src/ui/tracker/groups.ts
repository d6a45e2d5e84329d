import { whyNoDeclaring } from "../../rules/round/intents.ts";
import { creaturesInFight } from "../../rules/state/combatants.ts";
import type { Draft } from "../../rules/state/draft.ts";
import type { Fight } from "../../rules/state/fight.ts";
import { countHeading } from "../common/count-text.ts";
import { say } from "../common/format.ts";
import { actionButton, type ActionButton } from "./actions.ts";
import { intentChoices, type DeclareButton } from "./declarations.ts";
import type { CombatantRow } from "./row.ts";

interface Group {
  label: string;
  current: boolean;
  tied: boolean;
  rows: CombatantRow[];
  attackAll?: ActionButton;
  declarations?: DeclareButton[];
}

function groupOf(label: string, rows: CombatantRow[], counted: boolean): Group {
  const crowd = rows.filter(({ attacks, monster }) => attacks && monster).map(({ who }) => who);
  const attackAll =
    crowd.length > 1
      ? actionButton(say("Tracker.attackAll"), {
          command: "attack",
          who: crowd,
          targets: [],
          routine: true,
          charge: "ifNeeded",
        })
      : undefined;
  return {
    label,
    rows,
    attackAll,
    current: rows.some(({ acting }) => acting),
    tied: counted && rows.filter(({ dead }) => !dead).length > 1,
  };
}

/** For all on a side who are the user's, but for those who have named a spell. */
function sideDeclarations(draft: Draft, fight: Fight, side: string): DeclareButton[] {
  const own = creaturesInFight(draft).filter(
    ({ combatant, creature }) =>
      combatant.side === side &&
      draft.gameView.sender.owns(creature.id) &&
      !combatant.turn.declaration &&
      !whyNoDeclaring(draft, fight, combatant),
  );
  return own.length > (draft.gameView.sender.isGM ? 0 : 1) ? intentChoices(draft, own) : [];
}

/** Each arrow takes the place of the neighbor on that side, the fallen being out of sight. */
function withArrows(rows: CombatantRow[]): CombatantRow[] {
  const places = rows.flatMap(({ count, dead }) => (dead ? [] : (count ?? []))).sort((a, b) => a - b);
  return rows.map((row) => {
    const place = places.indexOf(row.count ?? 0);
    const to = (label: string, count: number | undefined): ActionButton | undefined =>
      place < 0 || count === undefined ? undefined : actionButton(label, { command: "correct", who: row.who, count });
    return {
      ...row,
      earlier: to(say("Tracker.earlier"), places[place - 1]),
      later: to(say("Tracker.later"), places[place + 1]),
    };
  });
}

/** By count once there are counts, and by side for any who have none. The dead who have no turn left go last. */
export function groups(
  draft: Draft,
  fight: Fight,
  all: CombatantRow[],
  sides: { id: string; name: string }[],
): Group[] {
  const rows = draft.gameView.sender.isGM && fight.order ? withArrows(all) : all;
  const fallen = rows.filter(({ dead, acting }) => dead && !acting);
  const standing = rows.filter(({ dead, acting }) => !dead || acting);
  const counts = [...new Set(standing.flatMap(({ count }) => count ?? []))].sort((a, b) => a - b);
  return [
    ...counts.map((each, index) =>
      groupOf(
        countHeading(draft.options, each, index + 1),
        standing.filter(({ count }) => count === each),
        true,
      ),
    ),
    ...sides.map(({ id, name }) => ({
      ...groupOf(
        name,
        standing.filter(({ count, side }) => count === null && side === id),
        false,
      ),
      declarations: sideDeclarations(draft, fight, id),
    })),
    groupOf(say("Tracker.fallen"), fallen, false),
  ].filter((group) => group.rows.length > 0);
}
