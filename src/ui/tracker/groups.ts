import { whyNoDeclaring } from "../../rules/round/intents.ts";
import { fighters } from "../../rules/state/combatants.ts";
import type { World } from "../../rules/state/draft.ts";
import type { Fight } from "../../rules/state/fight.ts";
import { say } from "../format.ts";
import { deed, type Deed } from "./actions.ts";
import { intentChoices, type DeclareButton } from "./declarations.ts";
import { countHeading } from "./explain.ts";
import type { Row } from "./row.ts";

interface Group {
  label: string;
  current: boolean;
  tied: boolean;
  rows: Row[];
  attackAll?: Deed;
  declarations?: DeclareButton[];
}

function groupOf(label: string, rows: Row[], counted: boolean): Group {
  const crowd = rows.filter(({ attacks, monster }) => attacks && monster).map(({ who }) => who);
  const attackAll =
    crowd.length > 1
      ? deed(say("Tracker.attackAll"), {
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
function sideDeclarations(world: World, fight: Fight, side: string): DeclareButton[] {
  const own = fighters(world).filter(
    ({ member, creature }) =>
      member.side === side &&
      world.table.sender.owns(creature.id) &&
      !member.turn.declaration &&
      !whyNoDeclaring(world, fight, member),
  );
  return own.length > (world.table.sender.isGM ? 0 : 1) ? intentChoices(world, own) : [];
}

/** Each arrow takes the place of the neighbor on that side, the fallen being out of sight. */
function withArrows(rows: Row[]): Row[] {
  const places = rows.flatMap(({ count, dead }) => (dead ? [] : (count ?? []))).sort((a, b) => a - b);
  return rows.map((row) => {
    const place = places.indexOf(row.count ?? 0);
    const to = (label: string, count: number | undefined): Deed | undefined =>
      place < 0 || count === undefined ? undefined : deed(label, { command: "correct", who: row.who, count });
    return {
      ...row,
      earlier: to(say("Tracker.earlier"), places[place - 1]),
      later: to(say("Tracker.later"), places[place + 1]),
    };
  });
}

/** By count once there are counts, and by side for any who have none. The dead who have no turn left go last. */
export function groups(world: World, fight: Fight, all: Row[], sides: { id: string; name: string }[]): Group[] {
  const rows = world.table.sender.isGM && fight.order ? withArrows(all) : all;
  const fallen = rows.filter(({ dead, acting }) => dead && !acting);
  const standing = rows.filter(({ dead, acting }) => !dead || acting);
  const counts = [...new Set(standing.flatMap(({ count }) => count ?? []))].sort((a, b) => a - b);
  return [
    ...counts.map((each, index) =>
      groupOf(
        countHeading(world.options, each, index + 1),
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
      declarations: sideDeclarations(world, fight, id),
    })),
    groupOf(say("Tracker.fallen"), fallen, false),
  ].filter((group) => group.rows.length > 0);
}
